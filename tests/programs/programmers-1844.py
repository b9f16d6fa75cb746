from collections import deque


def solution(maps):
    rows, cols = len(maps), len(maps[0])
    far = [[0] * cols for _ in maps]
    far[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and maps[nr][nc] == 1 and far[nr][nc] == 0:
                far[nr][nc] = far[r][c] + 1
                queue.append((nr, nc))
    return far[-1][-1] or -1
