import java.io.*;
import java.util.*;

class Main {
  static int[] down = {1, -1, 0, 0};
  static int[] right = {0, 0, 1, -1};

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer header = new StringTokenizer(in.readLine());
    int n = Integer.parseInt(header.nextToken());
    int m = Integer.parseInt(header.nextToken());
    char[][] maze = new char[n][];
    for (int r = 0; r < n; r++) maze[r] = in.readLine().toCharArray();
    boolean[][] seen = new boolean[n][m];
    Queue<int[]> todo = new ArrayDeque<>();
    todo.add(new int[] {0, 0, 1});
    seen[0][0] = true;
    while (!todo.isEmpty()) {
      int[] at = todo.poll();
      if (at[0] == n - 1 && at[1] == m - 1) {
        System.out.println(at[2]);
        return;
      }
      for (int d = 0; d < 4; d++) {
        int r = at[0] + down[d];
        int c = at[1] + right[d];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        if (maze[r][c] == '1' && !seen[r][c]) {
          seen[r][c] = true;
          todo.add(new int[] {r, c, at[2] + 1});
        }
      }
    }
  }
}
