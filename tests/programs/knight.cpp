#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-2, -2, -1, -1, 1, 1, 2, 2}, DC[] = {-1, 1, -2, 2, -2, 2, -1, 1};
int steps[300][300];

int main() {
  int cases, n, fromRow, fromCol, toRow, toCol;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d %d %d %d %d", &n, &fromRow, &fromCol, &toRow, &toCol);
    memset(steps, -1, sizeof steps);
    queue<pair<int, int>> todo;
    todo.push({fromRow, fromCol});
    steps[fromRow][fromCol] = 0;
    while (!todo.empty()) {
      auto [r, c] = todo.front();
      todo.pop();
      if (r == toRow && c == toCol) break;
      for (int d = 0; d < 8; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (steps[nr][nc] >= 0) continue;
        steps[nr][nc] = steps[r][c] + 1;
        todo.push({nr, nc});
      }
    }
    printf("%d\n", steps[toRow][toCol]);
  }
}
