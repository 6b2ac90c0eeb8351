# expect: crash
import itertools

n = int(input())
a = [int(word) for word in input().split()]
s = sorted(a, reverse=True)
best = None
for cuts in itertools.combinations(range(1, n + 1), 3):
    gaps = [s[cut - 1] - s[cut] for cut in cuts]
    best = max(best or gaps, gaps)
print(best)
