import sys
from bisect import bisect_right

n, *data = map(int, sys.stdin.read().split())
points, teams = data[: 2 * n], data[2 * n :]

numbers = []
for a, b in zip(teams[::2], teams[1::2]):  # each game alone
    low, high = sorted((points[a], points[b]))
    if high - low < 3:
        high += 1  # every result lifts one team past high
    numbers += [low, high]
numbers.sort()

places = []
for before in points:
    total = before + 3  # the team wins
    above = len(numbers) - bisect_right(numbers, total)
    places.append(1 + above)
print(*places)
