// One read and one write, with no checks. For the benchmark only.
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

static char *in, *out, *outStart;

// readAll returns the size of the input.
static size_t readAll() {
  struct stat file;
  fstat(0, &file);
  in = static_cast<char *>(malloc(file.st_size + 1));
  in[read(0, in, file.st_size)] = 0;
  return file.st_size;
}

static inline int next() {
  int n = 0;
  for (; *in >= '0'; in++) n = n * 10 + (*in - '0');
  in++;
  return n;
}

static void reserve(size_t bytes) { out = outStart = static_cast<char *>(malloc(bytes + 16)); }

static inline void put(unsigned n) {
  char digits[16];
  char *first = digits + 8;
  do *--first = '0' + n % 10;
  while (n /= 10);
  memcpy(out, first, 8);
  out += digits + 8 - first;
  *out++ = ' ';
}

static int writeAll() {
  out[-1] = '\n';
  return write(1, outStart, out - outStart) < 0;
}
