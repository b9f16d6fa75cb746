#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n;
char town[25][26];
bool seen[25][25];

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
      if (seen[nr][nc] || town[nr][nc] != '1') continue;
      seen[nr][nc] = true;
      todo.push({nr, nc});
    }
  }
  return size;
}

int main() {
  scanf("%d", &n);
  for (int r = 0; r < n; r++) scanf("%s", town[r]);
  vector<int> sizes;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (town[r][c] == '1' && !seen[r][c]) sizes.push_back(fill(r, c));
  sort(sizes.begin(), sizes.end());
  printf("%d\n", (int)sizes.size());
  for (int size : sizes) printf("%d\n", size);
}
