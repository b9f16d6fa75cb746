#include <stdio.h>
#include <string.h>

int n, sea[400], far[400], queue[400];

int main(void) {
  const int down[] = {-1, 0, 0, 1}, right[] = {0, -1, 1, 0};
  int shark = 0, size = 2, eaten = 0, seconds = 0;
  scanf("%d", &n);
  for (int i = 0; i < n * n; i++) {
    scanf("%d", &sea[i]);
    if (sea[i] == 9) shark = i, sea[i] = 0;
  }
  for (;;) {
    int head = 0, tail = 0, prey = -1;
    memset(far, -1, sizeof far);
    far[queue[tail++] = shark] = 0;
    while (head < tail) {
      int at = queue[head++];
      if (sea[at] && sea[at] < size && (prey < 0 || (far[at] == far[prey] && at < prey))) prey = at;
      for (int i = 0; i < 4; i++) {
        int row = at / n + down[i], col = at % n + right[i], to = row * n + col;
        if (row < 0 || row >= n || col < 0 || col >= n || far[to] >= 0 || sea[to] > size) continue;
        far[queue[tail++] = to] = far[at] + 1;
      }
    }
    if (prey < 0) break;
    seconds += far[prey];
    sea[shark = prey] = 0;
    if (++eaten == size) size++, eaten = 0;
  }
  printf("%d \n\n", seconds);
}
