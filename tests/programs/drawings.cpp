#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, paint[500][500];
bool seen[500][500];

int fill(int row, int col) {
  queue<pair<int, int>> todo;
  todo.push({row, col});
  seen[row][col] = true;
  int size = 0;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    size++;
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (seen[nr][nc] || !paint[nr][nc]) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) scanf("%d", &paint[r][c]);
  int count = 0, largest = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      if (!paint[r][c] || seen[r][c]) continue;
      count++;
      largest = max(largest, fill(r, c));
    }
  printf("%d\n%d\n", count, largest);
}
