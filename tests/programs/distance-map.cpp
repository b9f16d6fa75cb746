#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, land[1000][1000], steps[1000][1000];

int main() {
  scanf("%d %d", &n, &m);
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      scanf("%d", &land[r][c]);
      steps[r][c] = land[r][c] == 1 ? -1 : 0;
      if (land[r][c] == 2) todo.push({r, c});
    }
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (land[nr][nc] != 1 || steps[nr][nc] > 0) continue;
      steps[nr][nc] = steps[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) printf("%d ", steps[r][c]);
    printf("\n");
  }
}
