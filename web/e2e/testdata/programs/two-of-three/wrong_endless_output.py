# expect: endless output
t = int(input())
while t:
    print(-1)
