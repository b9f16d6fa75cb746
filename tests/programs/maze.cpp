#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, steps[100][100];
char maze[100][101];

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) scanf("%s", maze[r]);
  queue<pair<int, int>> todo;
  todo.push({0, 0});
  steps[0][0] = 1;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (maze[nr][nc] != '1' || steps[nr][nc] > 0) continue;
      steps[nr][nc] = steps[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  printf("%d\n", steps[n - 1][m - 1]);
}
