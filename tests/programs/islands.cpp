#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0, -1, -1, 1, 1}, DC[] = {0, 0, -1, 1, -1, 1, -1, 1};
int n, m, land[50][50];
bool seen[50][50];

int fill(int row, int col) {
  queue<pair<int, int>> todo;
  todo.push({row, col});
  seen[row][col] = true;
  int size = 0;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    size++;
    for (int d = 0; d < 8; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (seen[nr][nc] || !land[nr][nc]) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  while (scanf("%d %d", &m, &n) == 2 && n > 0) {
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) scanf("%d", &land[r][c]);
    int islands = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (land[r][c] && !seen[r][c]) islands += fill(r, c) > 0;
    printf("%d\n", islands);
  }
}
