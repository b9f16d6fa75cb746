#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m;
bool covered[101][101], seen[100][100];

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
      if (seen[nr][nc] || covered[nr][nc]) continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  int k, x1, y1, x2, y2;
  scanf("%d %d %d", &n, &m, &k);
  while (k--) {
    scanf("%d %d %d %d", &x1, &y1, &x2, &y2);
    for (int y = y1; y < y2; y++)
      for (int x = x1; x < x2; x++) covered[y][x] = true;
  }
  vector<int> sizes;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (!covered[r][c] && !seen[r][c]) sizes.push_back(fill(r, c));
  sort(sizes.begin(), sizes.end());
  printf("%d\n", (int)sizes.size());
  for (int size : sizes) printf("%d ", size);
}
