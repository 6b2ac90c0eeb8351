# expect: wrong output format
from threading import Thread


def main():
    n = int(input())
    p = [int(input()) for _ in range(2 * n)]
    print(*p)


Thread(target=main).start()
