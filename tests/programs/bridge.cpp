#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, land[100][100], island[100][100], steps[100][100];

void number(int r, int c, int id) {
  if (r < 0 || r >= n || c < 0 || c >= n || !land[r][c] || island[r][c]) return;
  island[r][c] = id;
  for (int d = 0; d < 4; d++) number(r + DR[d], c + DC[d], id);
}

int bridgeFrom(int id) {
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      steps[r][c] = island[r][c] == id ? 0 : -1;
      if (island[r][c] == id) todo.push({r, c});
    }
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (steps[nr][nc] >= 0) continue;
      if (land[nr][nc]) return steps[r][c];
      steps[nr][nc] = steps[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  return n * n;
}

int main() {
  scanf("%d", &n);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) scanf("%d", &land[r][c]);
  int islands = 0, best = n * n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (land[r][c] && !island[r][c]) number(r, c, ++islands);
  for (int id = 1; id <= islands; id++) best = min(best, bridgeFrom(id));
  printf("%d\n", best);
}
