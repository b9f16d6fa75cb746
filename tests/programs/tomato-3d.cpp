#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DL[] = {0, 0, 0, 0, -1, 1}, DR[] = {-1, 1, 0, 0, 0, 0}, DC[] = {0, 0, -1, 1, 0, 0};
int n, m, h, box[100][100][100];
struct Place { int l, r, c; };

int main() {
  scanf("%d %d %d", &m, &n, &h);
  queue<Place> todo;
  int unripe = 0, last = 1;
  for (int l = 0; l < h; l++)
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) {
        scanf("%d", &box[l][r][c]);
        if (box[l][r][c] == 1) todo.push({l, r, c});
        if (box[l][r][c] == 0) unripe++;
      }
  while (!todo.empty()) {
    auto [l, r, c] = todo.front();
    todo.pop();
    for (int d = 0; d < 6; d++) {
      int nl = l + DL[d], nr = r + DR[d], nc = c + DC[d];
      if (nl < 0 || nl >= h || nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (box[nl][nr][nc] != 0) continue;
      last = box[nl][nr][nc] = box[l][r][c] + 1;
      unripe--;
      todo.push({nl, nr, nc});
    }
  }
  printf("%d\n", unripe > 0 ? -1 : last - 1);
}
