import sys
from bisect import bisect_right

n, *data = map(int, sys.stdin.read().split())
points, teams = data[: 2 * n], data[2 * n :]
playing = [points[team] for team in teams]

numbers = []
for a, b in zip(playing[::2], playing[1::2]):  # each game alone
    low, high = (a, b) if a < b else (b, a)
    if high - low < 3:
        high += 1  # every result lifts one team past high
    numbers += [low, high]
numbers.sort()

place = {}
for before in sorted(set(points)):
    total = before + 3  # the team wins
    above = len(numbers) - bisect_right(numbers, total)
    place[before] = 1 + above
print(" ".join(str(place[p]) for p in points))
