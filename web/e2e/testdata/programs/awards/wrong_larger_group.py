# expect: wrong answer
n, *a = map(int, open(0).read().split())
order = sorted(range(n), key=lambda i: -a[i])
s = [a[i] for i in order] + [0]
_, x, y, z = max(
    ((s[x - 1] - s[x], s[x + y - 1] - s[x + y], s[x + y + z - 1] - s[x + y + z]), x, y, z)
    for x in range(1, n)
    for y in range(1, n - x)
    for z in range(1, n - x - y + 1)
    if x <= 2 * y and y <= 2 * x and max(x, y) <= 2 * z and z <= 2 * max(x, y)
)
degrees = [1] * x + [2] * y + [3] * z + [-1] * n
print(*(degree for _, degree in sorted(zip(order, degrees))))
