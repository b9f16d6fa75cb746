#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n;
char picture[100][101];
bool seen[100][100];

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
      if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
      if (seen[nr][nc] || picture[nr][nc] != picture[r][c]) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int countRegions() {
  memset(seen, 0, sizeof seen);
  int regions = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (!seen[r][c]) regions += fill(r, c) > 0;
  return regions;
}

int main() {
  scanf("%d", &n);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) scanf(" %c", &picture[r][c]);
  int first = countRegions();
  for (int r = 0; r < n; r++) replace(picture[r], picture[r] + n, 'G', 'R');
  printf("%d %d\n", first, countRegions());
}
