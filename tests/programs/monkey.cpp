#include <iostream>
#include <queue>
using namespace std;

struct State { int row, col, used, moves; };
const int DOWN[] = {-1, 0, 0, 1, -2, -2, -1, -1, 1, 1, 2, 2};
const int RIGHT[] = {0, -1, 1, 0, -1, 1, -2, 2, -2, 2, -1, 1};
int field[200][200];
bool seen[201][200][31];

int main() {
  int k, w, h;
  cin >> k >> w >> h;
  for (int row = 0; row < h; row++)
    for (int col = 0; col < w; col++) cin >> field[row][col];
  queue<State> q;
  q.push({0, 0, 0, 0});
  seen[0][0][0] = true;
  for (; !q.empty(); q.pop()) {
    State s = q.front();
    if (s.row == h - 1 && s.col == w - 1) return cout << s.moves << endl, 0;
    for (int i = 0; i < 12; i++) {
      int row = s.row + DOWN[i], col = s.col + RIGHT[i], used = s.used + (i >= 4);
      if (row < 0 || row >= h || col < 0 || col >= w || used > k || field[row][col]) continue;
      bool& flag = seen[row][col][used];
      if (!flag) flag = true, q.push({row, col, used, s.moves + 1});
    }
  }
  cout << -1 << endl;
}
