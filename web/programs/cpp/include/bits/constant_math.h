// GCC works out calls such as sqrt(N) while it compiles, so they can size an array. Clang does not,
// and repair.ts sends the calls that it refuses here. The sums are wider than a double, so a
// result that is a whole number comes out exactly.
#ifndef PODIUM_CONSTANT_MATH_H
#define PODIUM_CONSTANT_MATH_H

namespace __podium {

constexpr long double logarithm(long double x) {
  if (x > 2) return logarithm(x / 2) + logarithm(2);
  long double ratio = (x - 1) / (x + 1), power = ratio, sum = 0;
  for (int n = 1; n < 200; n += 2) {
    sum += power / n;
    power *= ratio * ratio;
  }
  return 2 * sum;
}

constexpr long double exponential(long double x) {
  long double term = 1, sum = 0;
  for (int n = 1; n < 300; n++) {
    sum += term;
    term *= x / n;
  }
  return sum;
}

constexpr double log(double x) { return logarithm(x); }
constexpr double log2(double x) { return logarithm(x) / logarithm(2); }
constexpr double log10(double x) { return logarithm(x) / logarithm(10); }
constexpr double pow(double x, double y) { return exponential(logarithm(x) * y); }
constexpr double sqrt(double x) { return pow(x, 0.5); }
constexpr double floor(double x) { return (long long)x - (x < (long long)x); }
constexpr double ceil(double x) { return -floor(-x); }

// Only the ways to write pi are constants: for another argument these call the library.
constexpr double acos(double x) { return x == -1 ? M_PI : x == 0 ? M_PI_2 : ::acos(x); }
constexpr double atan(double x) { return x == 1 ? M_PI_4 : ::atan(x); }

}  // namespace __podium

#endif
