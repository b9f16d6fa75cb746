#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, cheese[100][100];
bool seen[100][100];

int findAir(int row, int col) {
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
      if (seen[nr][nc] || cheese[nr][nc]) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) scanf("%d", &cheese[r][c]);
  int hours = 0;
  while (true) {
    memset(seen, 0, sizeof seen);
    if (findAir(0, 0) == n * m) break;
    hours++;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) {
        int sides = 0;
        for (int d = 0; d < 4 && cheese[r][c]; d++) sides += seen[r + DR[d]][c + DC[d]];
        if (sides >= 2) cheese[r][c] = 0;
      }
  }
  printf("%d\n", hours);
}
