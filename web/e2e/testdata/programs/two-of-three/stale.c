// Wrong: it keeps its counters from the previous case.
#include <stdio.h>
#include <stdlib.h>

int seen[101];

int main(void) {
  int t, n, value;
  scanf("%d", &t);
  while (t--) {
    scanf("%d", &n);
    int *label = calloc(n, sizeof *label), repeated = 0;
    for (int i = 0; i < n; i++) {
      scanf("%d", &value);
      label[i] = ++seen[value] == 2 && repeated < 2 ? 2 + repeated++ : 1;
    }
    if (repeated < 2) printf("-1");
    else for (int i = 0; i < n; i++) printf("%d ", label[i]);
    putchar('\n');
    free(label);
  }
  return 0;
}
