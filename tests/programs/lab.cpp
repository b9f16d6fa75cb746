#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, room[8][8], trial[8][8];

int countSafe() {
  memcpy(trial, room, sizeof room);
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (trial[r][c] == 2) todo.push({r, c});
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (trial[nr][nc] != 0) continue;
      trial[nr][nc] = 2;
      todo.push({nr, nc});
    }
  }
  int safe = 0;
  for (int r = 0; r < n; r++) safe += count(trial[r], trial[r] + m, 0);
  return safe;
}

int build(int first, int walls) {
  if (walls == 3) return countSafe();
  int best = 0;
  for (int at = first; at < n * m; at++) {
    int &cell = room[at / m][at % m];
    if (cell != 0) continue;
    cell = 1;
    best = max(best, build(at + 1, walls + 1));
    cell = 0;
  }
  return best;
}

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) scanf("%d", &room[r][c]);
  printf("%d\n", build(0, 0));
}
