class Solution {
  static final int[] DOWN = {1, 0, -1, 0}, RIGHT = {0, 1, 0, -1};
  int count = 0;

  public int numIslands(char[][] grid) {
    for (int row = 0; row < grid.length; row++) {
      for (int col = 0; col < grid[0].length; col++) {
        if (grid[row][col] != '1') continue;
        count++;
        grid[row][col] = '0';
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        while (!queue.isEmpty()) {
          int[] at = queue.poll();
          for (int i = 0; i < 4; i++) {
            int r = at[0] + DOWN[i], c = at[1] + RIGHT[i];
            if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c] != '1') continue;
            grid[r][c] = '0';
            queue.add(new int[] {r, c});
          }
        }
      }
    }
    return count;
  }
}
