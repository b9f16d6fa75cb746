#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, town[21][21], steps[21][21];
struct Ride { int r, c, toRow, toCol; };

void measureFrom(int row, int col) {
  memset(steps, -1, sizeof steps);
  queue<pair<int, int>> todo;
  todo.push({row, col});
  steps[row][col] = 0;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 1 || nr > n || nc < 1 || nc > n) continue;
      if (town[nr][nc] || steps[nr][nc] >= 0) continue;
      steps[nr][nc] = steps[r][c] + 1;
      todo.push({nr, nc});
    }
  }
}

int drive(int fuel, int row, int col, vector<Ride> rides) {
  while (!rides.empty()) {
    measureFrom(row, col);
    auto rank = [](Ride ride) { return make_pair((unsigned)steps[ride.r][ride.c], ride.r * 32 + ride.c); };
    auto next = min_element(rides.begin(), rides.end(), [&](Ride a, Ride b) { return rank(a) < rank(b); });
    int fetch = steps[next->r][next->c];
    measureFrom(next->r, next->c);
    row = next->toRow;
    col = next->toCol;
    int carry = steps[row][col];
    if (fetch < 0 || carry < 0 || fetch + carry > fuel) return -1;
    fuel += carry - fetch;
    rides.erase(next);
  }
  return fuel;
}

int main() {
  int m, fuel, row, col;
  scanf("%d %d %d", &n, &m, &fuel);
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= n; c++) scanf("%d", &town[r][c]);
  scanf("%d %d", &row, &col);
  vector<Ride> rides(m);
  for (Ride &ride : rides) scanf("%d %d %d %d", &ride.r, &ride.c, &ride.toRow, &ride.toCol);
  printf("%d\n", drive(fuel, row, col, rides));
}
