# expect: crash
import sys

for _ in range(int(input())):
    n = int(input())
    a = input().split()
    if len(set(a)) == n:
        print(-1)
        sys.exit(-1)
    print(*[1] * n)
