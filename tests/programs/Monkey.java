package boj.p1600;

import java.io.*;
import java.util.*;

// public class Main would be the judge's name.
class State {
  int row, col, used, moves;

  State(int row, int col, int used, int moves) {
    this.row = row; this.col = col; this.used = used; this.moves = moves;
  }
}

public class 원숭이_1600 {
  static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

  static int next() throws IOException {
    IN.nextToken();
    return (int) IN.nval;
  }

  public static void main(String[] args) throws IOException {
    int[] down = {-1, 0, 0, 1, -2, -2, -1, -1, 1, 1, 2, 2}, right = {0, -1, 1, 0, -1, 1, -2, 2, -2, 2, -1, 1};
    int k = next(), w = next(), h = next();
    int[][] field = new int[h][w];
    for (int[] row : field) for (int col = 0; col < w; col++) row[col] = next();
    boolean[][][] seen = new boolean[h][w][k + 1];
    Deque<State> queue = new ArrayDeque<>(List.of(new State(0, 0, 0, 0)));
    seen[0][0][0] = true;
    while (!queue.isEmpty()) {
      State s = queue.poll();
      if (s.row == h - 1 && s.col == w - 1) {
        System.out.println(s.moves);
        return;
      }
      for (int i = 0; i < (s.used < k ? 12 : 4); i++) {
        int row = s.row + down[i], col = s.col + right[i], used = s.used + (i < 4 ? 0 : 1);
        if (row < 0 || row >= h || col < 0 || col >= w || field[row][col] == 1 || seen[row][col][used]) continue;
        seen[row][col][used] = true;
        queue.add(new State(row, col, used, s.moves + 1));
      }
    }
    System.out.println(-1);
  }
}
