# expect: pass
import sys
import threading


def label(a, i, seen, spare):
    if i == len(a):
        return []
    seen[a[i]] = seen.get(a[i], 0) + 1
    own = spare.pop() if seen[a[i]] == 2 and spare else 1
    return [own] + label(a, i + 1, seen, spare)


def main():
    for _ in range(int(sys.stdin.readline())):
        sys.stdin.readline()
        spare = [3, 2]
        labels = label(sys.stdin.readline().split(), 0, {}, spare)
        sys.stdout.write("-1\n" if spare else " ".join(map(str, labels)) + "\n")
    sys.exit()


sys.setrecursionlimit(1 << 30)
threading.stack_size(1 << 27)
thread = threading.Thread(target=main)
thread.start()
thread.join()
