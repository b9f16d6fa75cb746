#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
char board[10][11];
bool seen[10][10][10][10];
struct Marble { int r, c; };
struct State { Marble red, blue; int tilts; };

bool isDropped(Marble marble) { return board[marble.r][marble.c] == 'O'; }

// Moves a marble by one cell, if it can.
bool nudge(Marble &marble, Marble other, int d) {
  int nr = marble.r + DR[d], nc = marble.c + DC[d];
  if (isDropped(marble) || board[nr][nc] == '#') return false;
  if (nr == other.r && nc == other.c && !isDropped(other)) return false;
  marble = {nr, nc};
  return true;
}

int fewestTilts(State start) {
  queue<State> todo;
  for (todo.push(start); !todo.empty(); todo.pop()) {
    for (int d = 0; d < 4 && todo.front().tilts < 10; d++) {
      auto [red, blue, tilts] = todo.front();
      while (nudge(red, blue, d) || nudge(blue, red, d)) {}
      if (isDropped(blue)) continue;
      if (isDropped(red)) return tilts + 1;
      if (seen[red.r][red.c][blue.r][blue.c]) continue;
      seen[red.r][red.c][blue.r][blue.c] = true;
      todo.push({red, blue, tilts + 1});
    }
  }
  return -1;
}

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  State start = {};
  for (int r = 0; r < n; r++) {
    scanf("%s", board[r]);
    for (int c = 0; c < m; c++) {
      if (board[r][c] == 'R') start.red = {r, c};
      if (board[r][c] == 'B') start.blue = {r, c};
    }
  }
  printf("%d\n", fewestTilts(start));
}
