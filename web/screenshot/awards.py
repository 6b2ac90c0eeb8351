from itertools import combinations

n = int(input())
score = list(map(int, input().split()))
order = sorted(range(n), key=lambda i: -score[i])
a = [score[i] for i in order] + [0]

def legal(cuts):
    x, y, z = cuts
    sizes = x, y - x, z - y
    return max(sizes) <= 2 * min(sizes)

def gaps(cuts):
    return sum(a[c - 1] - a[c] for c in cuts)

splits = combinations(range(1, n + 1), 3)
cuts = max(filter(legal, splits), key=gaps)
degree = [-1] * n
for d in 3, 2, 1:
    for i in order[:cuts[d - 1]]: degree[i] = d
print(*degree)
