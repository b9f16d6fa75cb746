#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, steps[1000][1000][2];
char field[1000][1001];
struct State { int r, c, used; };

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) scanf("%s", field[r]);
  queue<State> todo;
  todo.push({0, 0, 0});
  steps[0][0][0] = 1;
  int answer = -1;
  while (!todo.empty() && answer < 0) {
    auto [r, c, used] = todo.front();
    todo.pop();
    if (r == n - 1 && c == m - 1) answer = steps[r][c][used];
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      int spent = used + (field[nr][nc] == '1');
      if (spent > 1 || steps[nr][nc][spent]) continue;
      steps[nr][nc][spent] = steps[r][c][used] + 1;
      todo.push({nr, nc, spent});
    }
  }
  printf("%d\n", answer);
}
