// Soccer by a counting table over the contest's range of points.
#include "io.h"

static int above[500005];

int main() {
  readAll();
  int games = next();
  std::vector<int> points(2 * games);
  for (int &p : points) p = next();
  while (games--) {
    int a = points[next()], b = points[next()];
    int low = std::min(a, b), high = std::max(a, b);
    above[low]++;
    above[high + (high - low < 3)]++;
  }
  for (int total = 500003; total >= 0; total--) above[total] += above[total + 1];
  reserve(8 * points.size());
  for (int p : points) put(1 + above[p + 4]);
  return writeAll();
}
