#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, box[1000][1000];

int main() {
  scanf("%d %d", &m, &n);
  queue<pair<int, int>> todo;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      scanf("%d", &box[r][c]);
      if (box[r][c] == 1) todo.push({r, c});
    }
  while (!todo.empty()) {
    auto [r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (box[nr][nc] != 0) continue;
      box[nr][nc] = box[r][c] + 1;
      todo.push({nr, nc});
    }
  }
  int last = 1;
  bool isLeft = false;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      last = max(last, box[r][c]);
      isLeft |= box[r][c] == 0;
    }
  printf("%d\n", isLeft ? -1 : last - 1);
}
