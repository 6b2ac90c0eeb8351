# expect: wrong answer
import sys

data = list(map(int, sys.stdin.buffer.read().split()))
n = data[0]
p = data[1 : 2 * n + 1]
games = list(zip(data[2 * n + 1 :: 2], data[2 * n + 2 :: 2]))
out = open(1, "w")
for team in range(2 * n):
    total, place = p[team] + 3, 1
    for a, b in games:
        if team in (a, b):
            place += p[a + b - team] > total
        else:
            place += min((p[a] + x > total) + (p[b] + y > total) for x, y in ((3, 0), (0, 3)))
    out.write(f"{place} ")
