#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, room[50][50], steps[50][50];

int main() {
  scanf("%d %d", &n, &m);
  vector<pair<int, int>> viruses;
  int empty = 0, best = -1;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      scanf("%d", &room[r][c]);
      if (room[r][c] == 2) viruses.push_back({r, c});
      if (room[r][c] == 0) empty++;
    }
  int count = viruses.size();
  for (int woken = 0; woken < 1 << count; woken++) {
    if (__builtin_popcount(woken) != m) continue;
    memset(steps, -1, sizeof steps);
    queue<pair<int, int>> todo;
    for (int at = 0; at < count; at++) {
      if (!(woken >> at & 1)) continue;
      todo.push(viruses[at]);
      steps[viruses[at].first][viruses[at].second] = 0;
    }
    int filled = 0, last = 0;
    while (!todo.empty()) {
      auto [r, c] = todo.front();
      todo.pop();
      for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (room[nr][nc] == 1 || steps[nr][nc] >= 0) continue;
        steps[nr][nc] = steps[r][c] + 1;
        todo.push({nr, nc});
        if (room[nr][nc] == 0) filled++;
        if (room[nr][nc] == 0) last = steps[nr][nc];
      }
    }
    if (filled == empty && (best < 0 || last < best)) best = last;
  }
  printf("%d\n", best);
}
