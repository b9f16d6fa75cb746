# 아기 상어
n = int(input())
sea = {(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}
shark = next(cell for cell in sea if sea[cell] == 9)
size, eaten, seconds, far = 2, 0, 0, 0
sea[shark] = 0
level = seen = {shark}
while level:
    prey = [cell for cell in level if 0 < sea[cell] < size]
    if prey:
        shark = min(prey)
        sea[shark] = 0
        seconds, eaten, far = seconds + far, eaten + 1, 0
        if eaten == size:
            size, eaten = size + 1, 0
        level = seen = {shark}
        continue
    near = {to for r, c in level for to in [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]}
    level = {to for to in near - seen if to in sea and sea[to] <= size}
    seen, far = seen | level, far + 1
print(seconds)
