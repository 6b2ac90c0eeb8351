# expect: pass
import sys
from collections import deque

input = sys.stdin.readline


def main():
    n = int(input())
    a = list(map(int, input().split()))
    order = sorted(range(n), key=lambda i: -a[i])
    s = [a[i] for i in order] + [0]
    gap = [0] + [s[i] - s[i + 1] for i in range(n)]
    top = max(gap[x] for x in range(1, n) if x + 2 * ((x + 1) // 2) <= n)
    best = (-1,)
    for x in range(1, n):
        if gap[x] != top:
            continue
        window, pushed = deque(), 0
        for y in range((x + 1) // 2, 2 * x + 1):
            low = x + y + (max(x, y) + 1) // 2
            high = min(n, x + y + 2 * min(x, y))
            if low > high:
                break
            while pushed < high:
                pushed = max(pushed + 1, low)
                while window and gap[window[-1]] <= gap[pushed]:
                    window.pop()
                window.append(pushed)
            while window[0] < low:
                window.popleft()
            best = max(best, (gap[x + y], gap[window[0]], x, x + y, window[0]))
    first, second, third = best[2:]
    result = [-1] * n
    for place in range(third):
        result[order[place]] = 1 + (place >= first) + (place >= second)
    print(*result)


if __name__ == "__main__":
    main()
