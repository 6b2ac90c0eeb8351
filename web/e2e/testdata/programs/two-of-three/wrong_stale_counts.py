# expect: wrong answer
from collections import defaultdict

count = defaultdict(int)
for _ in range(int(input())):
    n = int(input())
    b, following = [], 2
    for x in map(int, input().split()):
        count[x] += 1
        if count[x] == 2 and following < 4:
            b.append(following)
            following += 1
        else:
            b.append(1)
    print(*(b if following == 4 else [-1]))
