// GCC works out calls such as sqrt(N) while it compiles, so they can size an array. Clang does not,
// and repair.ts sends the calls that it refuses here. The sums are wider than a double, so a
// result that is a whole number comes out exactly.
#ifndef PODIUM_CONSTANT_MATH_H
#define PODIUM_CONSTANT_MATH_H

namespace __podium {

constexpr long double logarithm(long double x) {
  if (x < 1) return -logarithm(1 / x);
  if (x > 2) return logarithm(x / 2) + logarithm(2);
  long double ratio = (x - 1) / (x + 1), power = ratio, sum = 0;
  for (int n = 1; n < 200; n += 2) {
    sum += power / n;
    power *= ratio * ratio;
  }
  return 2 * sum;
}

constexpr long double exponential(long double x) {
  if (x < 0) return 1 / exponential(-x);
  if (x > 64) return exponential(x - 64) * exponential(64);
  long double term = 1, sum = 0;
  for (int n = 1; n < 300; n++) {
    sum += term;
    term *= x / n;
  }
  return sum;
}

// A call that runs with the program goes to the library.
constexpr bool folds(double x) { return std::is_constant_evaluated() && x > 0 && x < 9e18; }

constexpr double log(double x) { return folds(x) ? logarithm(x) : ::log(x); }
constexpr double log2(double x) { return folds(x) ? logarithm(x) / logarithm(2) : ::log2(x); }
constexpr double log10(double x) { return folds(x) ? logarithm(x) / logarithm(10) : ::log10(x); }
constexpr double pow(double x, double y) { return folds(x) ? exponential(logarithm(x) * y) : ::pow(x, y); }
constexpr double sqrt(double x) { return folds(x) ? pow(x, 0.5) : ::sqrt(x); }
constexpr double floor(double x) { return folds(x) ? (long long)x : ::floor(x); }
constexpr double ceil(double x) { return folds(x) ? floor(x) + (floor(x) < x) : ::ceil(x); }

// Only the ways to write pi are constants: for another argument these call the library.
constexpr double acos(double x) { return x == -1 ? M_PI : x == 0 ? M_PI_2 : ::acos(x); }
constexpr double atan(double x) { return x == 1 ? M_PI_4 : ::atan(x); }

}  // namespace __podium

#endif
