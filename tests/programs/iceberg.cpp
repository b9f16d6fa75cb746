#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, ice[300][300], loss[300][300];
bool seen[300][300];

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
      if (seen[nr][nc] || ice[nr][nc] == 0) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) scanf("%d", &ice[r][c]);
  for (int year = 1;; year++) {
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) {
        loss[r][c] = 0;
        for (int d = 0; d < 4 && ice[r][c] > 0; d++) loss[r][c] += ice[r + DR[d]][c + DC[d]] == 0;
      }
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) ice[r][c] = max(0, ice[r][c] - loss[r][c]);
    memset(seen, 0, sizeof seen);
    int pieces = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (ice[r][c] > 0 && !seen[r][c]) pieces += fill(r, c) > 0;
    if (pieces == 1) continue;
    printf("%d\n", pieces == 0 ? 0 : year);
    return 0;
  }
}
