# expect: pass
import io
import os
from bisect import bisect_right

input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
n = int(input())
p = list(map(int, input().split()))
games = [tuple(map(int, input().split())) for _ in range(n)]


def thresholds(a, b):
    """One team of a game must pass any total below the first; both, any below the second."""
    low, high = sorted((p[a], p[b]))
    return min(max(low + 3, high), high + 1), low


cuts = [thresholds(a, b) for a, b in games]
everything = sorted(cut for pair in cuts for cut in pair)
places = [0] * (2 * n)
for (a, b), own in zip(games, cuts):
    for team, rival in (a, b), (b, a):
        total = p[team] + 3
        above = 2 * n - bisect_right(everything, total) - (own[0] > total) - (own[1] > total)
        places[team] = 1 + above + (p[rival] > total)
os.write(1, " ".join(map(str, places)).encode() + b"\n")
