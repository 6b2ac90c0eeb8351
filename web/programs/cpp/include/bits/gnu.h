// Names from GCC's library that contest programs use.
#ifndef PODIUM_GNU_H
#define PODIUM_GNU_H

#include <sys/types.h>

_LIBCPP_BEGIN_NAMESPACE_STD

template <class T>
constexpr T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

template <class T>
constexpr T __lg(T n) {
  return T(63 - __builtin_clzll((unsigned long long)n));
}

// On a 64-bit judge each pair can be one type, as in min(0LL, last - first).
template <class A, class B>
concept __same_on_judge = (is_same_v<A, long> && is_same_v<B, long long>) ||
                          (is_same_v<A, unsigned long> && is_same_v<B, unsigned long long>);

template <class A, class B>
  requires __same_on_judge<A, B> || __same_on_judge<B, A>
constexpr auto min(A a, B b) { return b < a ? b : a; }

template <class A, class B>
  requires __same_on_judge<A, B> || __same_on_judge<B, A>
constexpr auto max(A a, B b) { return a < b ? b : a; }

// C++20 took away cin >> (text + 1).
template <class T>
  requires is_same_v<remove_reference_t<T>, char*>
istream& operator>>(istream& stream, T&& text) {
  string word;
  if (stream >> word) memcpy(text, word.c_str(), word.size() + 1);
  return stream;
}

// GCC lets a string hold any simple type, as in basic_string<int>.
template <class T>
struct char_traits {
  using char_type = T;
  using int_type = long long;
  using off_type = streamoff;
  using pos_type = streampos;
  using state_type = mbstate_t;

  static constexpr void assign(T& to, const T& from) { to = from; }
  static constexpr bool eq(const T& a, const T& b) { return a == b; }
  static constexpr bool lt(const T& a, const T& b) { return a < b; }
  static T* assign(T* to, size_t n, T value) { return std::fill_n(to, n, value) - n; }
  static T* move(T* to, const T* from, size_t n) { return (T*)memmove(to, from, n * sizeof(T)); }
  static T* copy(T* to, const T* from, size_t n) { return move(to, from, n); }

  static int compare(const T* a, const T* b, size_t n) {
    auto [left, right] = std::mismatch(a, a + n, b);
    if (left == a + n) return 0;
    return *left < *right ? -1 : 1;
  }

  static size_t length(const T* text) {
    size_t n = 0;
    while (!(text[n] == T())) n++;
    return n;
  }

  static const T* find(const T* text, size_t n, const T& value) {
    const T* found = std::find(text, text + n, value);
    return found == text + n ? nullptr : found;
  }
};

_LIBCPP_END_NAMESPACE_STD

constexpr __int128 abs(__int128 n) { return n < 0 ? -n : n; }
namespace std {
using ::abs;
}

namespace __gnu_cxx {}

namespace __podium {

// GCC lets an array of variable length start with = {0}, and repair.ts calls this in its place.
template <class T>
void clear(T* array, size_t bytes) {
  if constexpr (std::is_trivially_default_constructible_v<T>) memset((void*)array, 0, bytes);
  else std::fill_n(array, bytes / sizeof(T), T());
}

}  // namespace __podium

extern "C" char* gets(char*);

#endif
