# expect: pass
import os
import sys
from collections import Counter
from io import BytesIO, IOBase


class FastIO(IOBase):
    def __init__(self, file):
        self.fd = file.fileno()
        self.buffer = BytesIO()
        self.writable = "r" not in file.mode
        self.lines = 0

    def readline(self):
        while self.lines == 0:
            chunk = os.read(self.fd, max(os.fstat(self.fd).st_size, 8192))
            self.lines = chunk.count(b"\n") + (not chunk)
            at = self.buffer.tell()
            self.buffer.seek(0, 2)
            self.buffer.write(chunk)
            self.buffer.seek(at)
        self.lines -= 1
        return self.buffer.readline().decode("ascii")

    def write(self, text):
        self.buffer.write(text.encode("ascii"))

    def flush(self):
        if self.writable:
            os.write(self.fd, self.buffer.getvalue())
            self.buffer.truncate(0)
            self.buffer.seek(0)


sys.stdin, sys.stdout = FastIO(sys.stdin), FastIO(sys.stdout)
input = lambda: sys.stdin.readline().rstrip("\r\n")

for _ in range(int(input())):
    input()
    a = input().split()
    repeated = [value for value, count in Counter(a).items() if count > 1]
    if len(repeated) < 2:
        print(-1)
        continue
    b = [1] * len(a)
    b[a.index(repeated[0])] = 2
    b[a.index(repeated[1])] = 3
    print(*b)
