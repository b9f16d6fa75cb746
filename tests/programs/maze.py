import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
maze = [sys.stdin.readline().strip() for _ in range(n)]
steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
cells = [[0] * m for _ in range(n)]
cells[0][0] = 1
todo = deque([(0, 0)])
while todo:
    r, c = todo.popleft()
    for down, right in steps:
        nr, nc = r + down, c + right
        if nr < 0 or nr >= n or nc < 0 or nc >= m:
            continue
        if maze[nr][nc] == "1" and cells[nr][nc] == 0:
            cells[nr][nc] = cells[r][c] + 1
            todo.append((nr, nc))
print(cells[n - 1][m - 1])
