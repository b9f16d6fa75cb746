#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m;
bool field[50][50], seen[50][50];

int fill(int row, int col) {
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
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (seen[nr][nc] || !field[nr][nc]) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  int cases, k, x, y;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d %d %d", &m, &n, &k);
    memset(field, 0, sizeof field);
    memset(seen, 0, sizeof seen);
    while (k--) {
      scanf("%d %d", &x, &y);
      field[y][x] = true;
    }
    int worms = 0;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (field[r][c] && !seen[r][c]) worms += fill(r, c) > 0;
    printf("%d\n", worms);
  }
}
