// Two Out of Three by a counting table over the contest's range of values.
#include "io.h"

int main() {
  reserve(2 * readAll());
  for (int cases = next(); cases--;) {
    int n = next(), repeats = 0, copies[101] = {};
    char *line = out;
    while (n--) {
      char label = '1';
      if (++copies[next()] == 2 && repeats < 2) label = '2' + repeats++;
      *out++ = label;
      *out++ = ' ';
    }
    if (repeats < 2) {
      memcpy(line, "-1", 2);
      out = line + 3;
    }
    out[-1] = '\n';
  }
  return writeAll();
}
