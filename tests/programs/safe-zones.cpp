#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, height[100][100];
bool seen[100][100];

int fill(int row, int col, int level) {
  queue<pair<int, int>> todo;
  todo.push({row, col});
  seen[row][col] = true;
  int size = 0;
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    size++;
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (seen[nr][nc] || height[nr][nc] <= level) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  scanf("%d", &n);
  int highest = 0, best = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      scanf("%d", &height[r][c]);
      highest = max(highest, height[r][c]);
    }
  for (int level = 0; level < highest; level++) {
    memset(seen, 0, sizeof seen);
    int zones = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (height[r][c] > level && !seen[r][c]) zones += fill(r, c, level) > 0;
    best = max(best, zones);
  }
  printf("%d\n", best);
}
