// Right. Huge global and local arrays, arrays of variable length, and a reader over fread.
#include "bits/stdc++.h"
using namespace std;

int widest[3005][3005];
long long spare[15000000];
char buffer[1 << 16], *from, *to;
#define next_char() (from == to && (to = (from = buffer) + fread(buffer, 1, 1 << 16, stdin), from == to) ? EOF : *from++)

inline int read() {
  int x = 0, c = next_char();
  while (!isdigit(c)) c = next_char();
  while (isdigit(c)) x = x * 10 + (c ^ 48), c = next_char();
  return x;
}

struct Student {
  int score, id;
  bool operator<(const Student& other) { return score > other.score; }
};

signed main() {
  int n = read();
  volatile long long local[3001][3001];
  Student s[n + 2] = {};
  int gap[n + 1] = {0}, degree[n + 1] = {-1};
  for (register int i = 1; i <= n; i++) s[i] = {read(), i};
  sort(s + 1, s + n + 1);
  for (int i = 1; i <= n; i++) local[i][i] = spare[i * n] = s[i].score - s[i + 1].score;
  for (int i = 1; i <= n; i++) gap[i] = (local[i][i] + spare[i * n]) / 2;
  for (int l = 1; l <= n; l++) {
    widest[l][l] = l;
    for (int r = l + 1; r <= n; r++) widest[l][r] = gap[r] > gap[widest[l][r - 1]] ? r : widest[l][r - 1];
  }
  array<int, 6> best{-1};
  for (int x = 1; x <= n; x++)
    for (int y = (x + 1) / 2; y <= 2 * x; y++) {
      int low = x + y + (max(x, y) + 1) / 2, high = min(n, x + y + 2 * min(x, y));
      if (low > high) continue;
      int z = widest[low][high];
      best = max(best, {gap[x], gap[x + y], gap[z], x, x + y, z});
    }
  for (int i = 1; i <= n; i++) degree[s[i].id] = i <= best[3] ? 1 : i <= best[4] ? 2 : i <= best[5] ? 3 : degree[0];
  for (int i = 1; i <= n; i++) printf("%d%c", degree[i], " \n"[i == n]);
}
