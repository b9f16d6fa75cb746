class Solution {
 public:
  int shortestPath(vector<vector<int>>& grid, int k) {
    int rows = grid.size(), cols = grid[0].size();
    int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    vector<vector<vector<bool>>> seen(rows, vector<vector<bool>>(cols, vector<bool>(k + 1)));
    queue<array<int, 4>> q;
    q.push({0, 0, 0, 0});
    while (!q.empty()) {
      auto [row, col, used, moves] = q.front();
      q.pop();
      if (row == rows - 1 && col == cols - 1) return moves;
      for (int i = 0; i < 4; i++) {
        int r = row + down[i], c = col + right[i];
        if (r < 0 || c < 0 || r >= rows || c >= cols) continue;
        int now = used + grid[r][c];
        if (now > k || seen[r][c][now]) continue;
        seen[r][c][now] = true;
        q.push({r, c, now, moves + 1});
      }
    }
    return -1;
  }
};
