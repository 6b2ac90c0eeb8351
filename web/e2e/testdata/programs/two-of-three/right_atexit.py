# expect: pass
import atexit
import io
import sys

lines = iter(sys.stdin.read().splitlines())
input = lines.__next__
sys.stdout = collected = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(collected.getvalue()))

for _ in range(int(input())):
    n = int(input())
    a = input().split()
    seconds = [i for i in range(n) if a[:i].count(a[i]) == 1]
    b = [1] * n
    for label, i in zip((2, 3), seconds):
        b[i] = label
    print(*(b if len(seconds) > 1 else [-1]))
quit()
