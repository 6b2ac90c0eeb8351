import sys
from bisect import bisect_right

input = sys.stdin.readline
n = int(input())
points = list(map(int, input().split()))
after = []
for _ in range(n):
    a, b = map(int, input().split())
    low, high = sorted((points[a], points[b]))
    after.append(low)
    after.append(high + (high - low < 3))
after.sort()
print(*(1 + 2 * n - bisect_right(after, p + 3) for p in points))
