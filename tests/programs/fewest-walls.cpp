#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, broken[100][100];
char maze[100][101];

int main() {
  scanf("%d %d", &m, &n);
  for (int r = 0; r < n; r++) scanf("%s", maze[r]);
  memset(broken, -1, sizeof broken);
  deque<pair<int, int>> todo = {{0, 0}};
  broken[0][0] = 0;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop_front();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (broken[nr][nc] >= 0) continue;
      broken[nr][nc] = broken[r][c] + (maze[nr][nc] == '1');
      if (maze[nr][nc] == '1') todo.push_back({nr, nc});
      else todo.push_front({nr, nc});
    }
  }
  printf("%d\n", broken[n - 1][m - 1]);
}
