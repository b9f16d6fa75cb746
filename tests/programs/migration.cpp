#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, low, high, people[50][50];
bool seen[50][50];

bool unite(int row, int col) {
  vector<pair<int, int>> members = {{row, col}};
  seen[row][col] = true;
  int total = 0, size = 1;
  for (int at = 0; at < size; at++) {
    auto [r, c] = members[at];
    total += people[r][c];
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      int gap = abs(people[nr][nc] - people[r][c]);
      if (seen[nr][nc] || gap < low || gap > high) continue;
      seen[nr][nc] = true;
      members.push_back({nr, nc});
      size++;
    }
  }
  for (auto [r, c] : members) people[r][c] = total / size;
  return size > 1;
}

int main() {
  scanf("%d %d %d", &n, &low, &high);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) scanf("%d", &people[r][c]);
  int days = 0;
  while (true) {
    memset(seen, 0, sizeof seen);
    int unions = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (!seen[r][c]) unions += unite(r, c);
    if (unions == 0) break;
    days++;
  }
  printf("%d\n", days);
}
