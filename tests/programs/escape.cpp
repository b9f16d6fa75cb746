#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m;
char land[50][51];
queue<pair<int, int>> hazard, runner;

void spread() {
  for (int left = hazard.size(); left > 0; left--) {
    auto [r, c] = hazard.front();
    hazard.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (land[nr][nc] != '.' && land[nr][nc] != 'S') continue;
      land[nr][nc] = '*';
      hazard.push({nr, nc});
    }
  }
}

bool arrives() {
  for (int left = runner.size(); left > 0; left--) {
    auto [r, c] = runner.front();
    runner.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
      if (land[nr][nc] == 'D') return true;
      if (land[nr][nc] != '.') continue;
      land[nr][nc] = 'S';
      runner.push({nr, nc});
    }
  }
  return false;
}

int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) {
    scanf("%s", land[r]);
    for (int c = 0; c < m; c++) {
      if (land[r][c] == '*') hazard.push({r, c});
      if (land[r][c] == 'S') runner.push({r, c});
    }
  }
  for (int minute = 1; !runner.empty(); minute++) {
    spread();
    if (!arrives()) continue;
    printf("%d\n", minute);
    return 0;
  }
  printf("KAKTUS\n");
}
