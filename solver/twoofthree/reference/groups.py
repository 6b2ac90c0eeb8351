for _ in range(int(input())):
    n = int(input())
    values = list(map(int, input().split()))

    groups = {}  # the positions of each value
    for i, value in enumerate(values):
        groups.setdefault(value, []).append(i)
    in_order = [groups[value] for value in sorted(groups)]
    repeats = [group for group in in_order if len(group) > 1]

    # One value meets 0, 1 or 3 conditions, never exactly 2.
    if len(repeats) < 2:
        print(-1)
        continue

    labels = [1] * n
    labels[repeats[0][1]] = 2  # now {1,2} holds
    labels[repeats[1][1]] = 3  # now {1,3} holds
    print(*labels)
