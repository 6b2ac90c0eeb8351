from bisect import bisect

n = int(input())
score = list(map(int, input().split()))
order = sorted(range(n), key=lambda s: -score[s])
top = [score[s] for s in order] + [0]
gap = {c: top[c - 1] - top[c] for c in range(1, n + 1)}

def best(cuts):  # all that share the largest gap
    largest = max(gap[c] for c in cuts)
    return [c for c in cuts if gap[c] == largest]

def cut1(j):  # the kept cut 1 that is nearest to j / 2
    at = max(bisect(firsts, j / 2), 1)
    return min(firsts[at - 1:at + 1], key=lambda i: abs(2 * i - j))

def cuts3(j):  # where cut 3 may go if cut 2 is j
    small, large = sorted((cut1(j), j - cut1(j)))
    low, high = j + (large + 1) // 2, min(j + 2 * small, n)
    return range(low, high + 1) if large <= 2 * small else []

legal1 = [i for i in gap if i + (i + 1) // 2 * 2 <= n]
firsts = best(legal1)
legal2 = [j for j in gap if cuts3(j)]
seconds = best(legal2)
legal3 = {k: j for j in seconds for k in cuts3(j)}
k = max(best(legal3))
i, j = cut1(legal3[k]), legal3[k]
degrees = [1] * i + [2] * (j - i) + [3] * (k - j) + [-1] * (n - k)
print(*(d for _, d in sorted(zip(order, degrees))))
