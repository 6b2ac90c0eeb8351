// Right. C in an old style.
#include <stdio.h>
#include <string.h>

number() {
  int c, x = 0;
  while ((c = getchar_unlocked()) < '0') {}
  for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
  return x;
}

main() {
  for (int t = number(); t--;) {
    int n = number(), seen[101] = {0}, repeated = 0;
    int label[n];
    for (int i = 0; i < n; i++) label[i] = ++seen[number()] == 2 && repeated < 2 ? 2 + repeated++ : 1;
    if (repeated < 2) puts("-1");
    else for (int i = 0; i < n; i++) printf("%lld%c", (long long)abs(label[i]), i + 1 < n ? ' ' : '\n');
  }
}
