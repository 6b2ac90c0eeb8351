# expect: wrong output format
n = int(input("How many? "))
print([1, 2, 3] + [-1] * (n - 3))
