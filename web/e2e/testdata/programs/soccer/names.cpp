// Wrong: it misses that a game between two close teams must lift one of them.
// Single headers leave it free to use names that the whole library takes.
#include <cstdio>
#include <iostream>
using namespace std;
#define TEAMS (2 * games)
#define EACH(i) for (int i = 0; i < count; i++)

int games, count, y1, lcm, midpoint;
int sort[200005], index[500010];

main() {
  scanf("%d", &games);
  count = TEAMS;
  EACH(i) cin >> sort[i], index[sort[i]]++;
  for (y1 = 500005; y1 >= 0; y1--) index[y1] += index[y1 + 1];
  EACH(i) lcm = midpoint = index[sort[i] + 4], printf("%d", lcm + 1), cout << " ";
}
