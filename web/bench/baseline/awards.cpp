// Awards by a counting sort over the contest's range of scores, and the linear
// search of solver/awards/solve.go.
#include "io.h"

static int start[5002];

int main() {
  readAll();
  int n = next();
  std::vector<int> score(n), sorted(n + 1), tied;
  for (int &s : score) start[s = next()]++;
  for (int s = 5000, place = 0; s >= 0; s--) {
    int count = start[s];
    std::fill_n(&sorted[place], count, s);
    start[s] = place;
    place += count;
  }
  auto gap = [&](int cut) { return sorted[cut - 1] - sorted[cut]; };

  for (int cut = 1, best = -1; cut + (cut + 1) / 2 * 2 <= n; cut++) {
    if (gap(cut) > best) best = gap(cut), tied.clear();
    if (gap(cut) == best) tied.push_back(cut);
  }
  int cuts[3] = {}, secondGap = -1, thirdGap = -1;
  for (int pass = 0; pass < 2; pass++) {
    size_t nearest = 0;
    for (int second = 2, third = 0; second < n; second++) {
      if (gap(second) < secondGap + !pass) continue;
      while (nearest + 1 < tied.size() && tied[nearest] + tied[nearest + 1] <= second) nearest++;
      int first = tied[nearest], small = std::min(first, second - first), large = second - small;
      int from = second + (large + 1) / 2, to = std::min(second + 2 * small, n);
      if (large > 2 * small || from > n) continue;
      secondGap = gap(second);
      for (third = std::max(third, from); pass && third <= to; third++) {
        if (gap(third) > thirdGap) thirdGap = gap(third), cuts[0] = first, cuts[1] = second, cuts[2] = third;
      }
      if (!pass) third = 0;
    }
  }

  reserve(3 * n);
  for (int s : score) {
    int place = start[s]++, group = (place >= cuts[0]) + (place >= cuts[1]) + (place >= cuts[2]);
    memcpy(out, &"1   2   3   -1  "[4 * group], 4);
    out += 2 + (group == 3);
  }
  return writeAll();
}
