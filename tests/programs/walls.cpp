#include <cstdio>
#include <queue>

struct State { int row, col, used, cells; };
const int DOWN[] = {-1, 0, 0, 1}, RIGHT[] = {0, -1, 1, 0};
char field[1000][1001];
bool seen[1000][1000][11];

int main() {
  int n, m, k;
  scanf("%d %d %d", &n, &m, &k);
  for (int row = 0; row < n; row++) scanf("%s", field[row]);
  std::queue<State> q;
  q.push({0, 0, 0, 1});
  seen[0][0][0] = true;
  for (; !q.empty(); q.pop()) {
    State s = q.front();
    if (s.row == n - 1 && s.col == m - 1) return printf("%d\n", s.cells), 0;
    for (int i = 0; i < 4; i++) {
      int row = s.row + DOWN[i], col = s.col + RIGHT[i];
      if (row < 0 || row >= n || col < 0 || col >= m) continue;
      int used = s.used + (field[row][col] == '1');
      if (used > k) continue;
      bool& flag = seen[row][col][used];
      if (!flag) flag = true, q.push({row, col, used, s.cells + 1});
    }
  }
  puts("-1");
}
