// Fast cin and cout that behave as GCC's do. They share stdin and stdout with scanf and printf
// until sync_with_stdio(false), and have buffers of their own after it, so a program that mixes the
// two then goes wrong here as it does on a judge.
#include <bits/stdc++.h>
#include <unistd.h>

const bool __podium_checked = false;

namespace {

using std::ios_base;

struct Buffer : std::streambuf {
  bool in_step = true;
  bool plain_locale = true;
  char bytes[8191];

  void imbue(const std::locale&) override { plain_locale = false; }
};

struct Input final : Buffer {
  int last = EOF;

  int underflow() override {
    if (in_step) return ungetc(getc_unlocked(stdin), stdin);
    // The first byte keeps the last one read, for unget.
    if (gptr()) bytes[0] = gptr()[-1];
    ssize_t count = read(fileno(stdin), bytes + 1, sizeof bytes - 1);
    if (count <= 0) return EOF;
    setg(bytes, bytes + 1, bytes + 1 + count);
    return (unsigned char)*gptr();
  }

  int uflow() override {
    if (!in_step) return underflow() == EOF ? EOF : sbumpc();
    last = getc_unlocked(stdin);
    return last;
  }

  int pbackfail(int c) override {
    if (in_step) return ungetc(c == EOF ? std::exchange(last, EOF) : c, stdin);
    if (c == EOF || gptr() == eback()) return EOF;
    gbump(-1);
    *gptr() = c;
    return c;
  }
};

struct Output final : Buffer {
  int overflow(int c) override {
    if (c == EOF) return sync();
    if (in_step) return putc_unlocked(c, stdout);
    return sync() == 0 ? sputc(c) : EOF;
  }

  std::streamsize xsputn(const char* text, std::streamsize size) override {
    if (in_step) return fwrite(text, 1, size, stdout);
    std::streamsize done = 0;
    while (done < size && sputc(text[done]) != EOF) done++;
    return done;
  }

  int sync() override {
    if (in_step) return fflush(stdout);
    ssize_t size = pptr() - pbase();
    setp(bytes, bytes + sizeof bytes);
    return size == 0 || write(fileno(stdout), bytes, size) == size ? 0 : -1;
  }
};

// They outlive every object of the program, whose destructors may print.
[[clang::no_destroy]] __attribute__((init_priority(102))) Input input;
[[clang::no_destroy]] __attribute__((init_priority(102))) Output output;

__attribute__((constructor(103))) void install() {
  std::cin.rdbuf(&input);
  std::cout.rdbuf(&output);
  atexit([] { output.sync(); });
}

bool is_digit(int c) { return c >= '0' && c <= '9'; }
bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool reads_plainly(std::istream& stream) {
  auto flags = stream.flags() & (ios_base::basefield | ios_base::skipws);
  return stream.rdbuf() == &input && input.plain_locale && stream.good() && flags == (ios_base::dec | ios_base::skipws);
}

// No digits give 0, and too many give the nearest limit. Both fail the stream.
template <class T>
std::istream& read_integer(std::istream& stream, T& value) {
  if (stream.tie()) stream.tie()->flush();
  int c = input.sgetc();
  while (is_space(c)) c = input.snextc();
  if (c == EOF) {
    stream.setstate(ios_base::eofbit | ios_base::failbit);
    return stream;
  }

  bool negative = c == '-';
  if (negative || c == '+') c = input.snextc();
  bool failed = !is_digit(c);
  bool lowest = negative && std::is_signed_v<T>;
  unsigned long long limit = (unsigned long long)std::numeric_limits<T>::max() + lowest;
  unsigned long long size = 0;
  for (; is_digit(c); c = input.snextc()) {
    unsigned digit = c - '0';
    if (size >= std::numeric_limits<T>::max() / 10 && size > (limit - digit) / 10) failed = true;
    size = failed ? limit : size * 10 + digit;
  }

  value = T(negative && (lowest || !failed) ? -size : size);
  if (failed) stream.setstate(ios_base::failbit);
  if (c == EOF) stream.setstate(ios_base::eofbit);
  return stream;
}

bool writes_plainly(std::ostream& stream) {
  auto flags = stream.flags() & (ios_base::basefield | ios_base::showpos | ios_base::unitbuf);
  bool unadorned = flags == ios_base::dec && stream.width() == 0 && !stream.tie();
  return stream.rdbuf() == &output && output.plain_locale && stream.good() && unadorned;
}

template <class T>
std::ostream& write_integer(std::ostream& stream, T value) {
  char text[24];
  std::streamsize size = std::to_chars(text, std::end(text), value).ptr - text;
  if (output.xsputn(text, size) != size) stream.setstate(ios_base::badbit);
  return stream;
}

}  // namespace

bool ios_base::sync_with_stdio(bool wanted) {
  bool before = input.in_step;
  if (!wanted) input.in_step = output.in_step = false;
  return before;
}

// C++ cannot replace a member of a class that is already instantiated, so these take the members'
// names in the linker. The code is the type's letter in such a name.
#define INTEGER_OPERATORS(T, code, general_read, general_write)                                  \
  std::istream& extract(std::istream&, T&) asm("_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" code); \
  std::istream& extract(std::istream& stream, T& value) {                                        \
    return reads_plainly(stream) ? read_integer(stream, value) : std::general_read<T>(stream, value); \
  }                                                                                              \
  std::ostream& insert(std::ostream&, T) asm("_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" code); \
  std::ostream& insert(std::ostream& stream, T value) {                                          \
    return writes_plainly(stream) ? write_integer(stream, value) : stream.general_write(value);  \
  }

INTEGER_OPERATORS(short, "s", __input_arithmetic_with_numeric_limits, __put_num_integer_promote)
INTEGER_OPERATORS(int, "i", __input_arithmetic_with_numeric_limits, __put_num_integer_promote)
INTEGER_OPERATORS(unsigned, "j", __input_arithmetic, __put_num_integer_promote)
INTEGER_OPERATORS(long, "l", __input_arithmetic, __put_num)
INTEGER_OPERATORS(unsigned long, "m", __input_arithmetic, __put_num)
INTEGER_OPERATORS(long long, "x", __input_arithmetic, __put_num)
INTEGER_OPERATORS(unsigned long long, "y", __input_arithmetic, __put_num)
