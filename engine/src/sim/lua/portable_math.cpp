#include "sim/lua/portable_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numbers>

#include "sim/lua/machine.h"

namespace gaslab::impl::lua {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// Enough for every series here to reach the last bit.
constexpr int kTerms = 24;

/// The same value in the simulation's numbers, if it has one.
std::optional<Number> exactNumber(double value) {
  const std::optional<Number> number = nearestNumber(value);
  return number && floatOf(*number) == value ? number : std::nullopt;
}

double toMillionths(double value) {
  const std::optional<Number> number = nearestNumber(value);
  return number ? floatOf(*number) : value;
}

double wholePower(double base, double exponent) {
  double result = 1;
  // Past this, every float is even, and every base but ±1 has gone to 0 or infinity.
  for (auto bits = static_cast<std::uint64_t>(std::min(std::fabs(exponent), 0x1p63)); bits != 0; bits /= 2) {
    if (bits % 2 == 1) result *= base;
    base *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

/// x + sign·x³/3 + x⁵/5 + ..., which is atanh for a sign of 1 and atan for -1.
double oddSeries(double x, double sign) {
  double sum = 0;
  for (int n = kTerms; n >= 0; --n) sum = 1.0 / (2 * n + 1) + sign * x * x * sum;
  return x * sum;
}

/// For 0 to 1. Halving the angle first makes the series short.
double smallArcTangent(double x) { return 2 * oddSeries(x / (1 + std::sqrt(1 + x * x)), -1); }

/// (cos, sin), both times a million.
std::pair<double, double> headingOf(double radians) {
  const std::optional<Number> degrees = nearestNumber(std::fmod(radians, 2 * pi) * 180 / pi);
  if (!degrees) return {kNotANumber, kNotANumber};
  const Point direction = directionOf(*degrees);
  return {floatOf(direction.x), floatOf(direction.y)};
}

}  // namespace

std::optional<Number> nearestNumber(double value) {
  const double millionths = std::round(value * Number::kScale);
  if (std::fabs(millionths) < 0x1p63) return Number{static_cast<std::int64_t>(millionths)};
  return std::nullopt;
}

double power(double base, double exponent) {
  constexpr std::int64_t kCostOfRoots = 3000;
  if (exponent == std::floor(exponent)) return wholePower(base, exponent);
  if (Machine* machine = Machine::running()) machine->owe(exponent == 0.5 ? kCostOfEngineCall : kCostOfRoots);
  const std::optional<Number> x = exactNumber(base);
  const std::optional<Number> y = exactNumber(exponent);
  Arithmetic math;
  if (x && y) {
    const Number result = math.power(*x, *y);
    if (math.fault == Fault::None) return floatOf(result);
  }
  return toMillionths(exponential(exponent * logarithm(base)));
}

double squareRoot(double value) {
  const std::optional<Number> exact = exactNumber(value);
  return exact && value >= 0 ? floatOf(Arithmetic{}.squareRoot(*exact)) : toMillionths(std::sqrt(value));
}

double exponential(double value) {
  constexpr double kOutOfRange = 700;
  if (std::isnan(value)) return kNotANumber;
  if (std::fabs(value) > kOutOfRange) return value > 0 ? kInfinity : 0;
  const double doublings = std::round(value / ln2);
  const double rest = value - doublings * ln2;
  double sum = 1;
  for (int n = kTerms; n > 0; --n) sum = 1 + sum * rest / n;
  return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double value) {
  if (value == 0) return -kInfinity;
  if (value < 0 || !std::isfinite(value)) return value == kInfinity ? kInfinity : kNotANumber;
  int doublings = 0;
  double rest = std::frexp(value, &doublings);
  if (rest * std::numbers::sqrt2 < 1) {
    rest *= 2;
    --doublings;
  }
  return doublings * ln2 + 2 * oddSeries((rest - 1) / (rest + 1), 1);
}

double logarithm(double value, double base) {
  const double result = logarithm(value) / logarithm(base);
  const double whole = std::round(result);
  return std::isfinite(whole) && wholePower(base, whole) == value ? whole : result;
}

double sine(double radians) { return toMillionths(headingOf(radians).second / Number::kScale); }

double cosine(double radians) { return toMillionths(headingOf(radians).first / Number::kScale); }

double tangent(double radians) {
  const auto [x, y] = headingOf(radians);
  return toMillionths(y / x);
}

double arcSine(double value) { return arcTangent(value, std::sqrt(1 - value * value)); }

double arcCosine(double value) { return arcTangent(std::sqrt(1 - value * value), value); }

double arcTangent(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return kNotANumber;
  if (y < 0) return -arcTangent(-y, x);
  if (x < 0) return pi - arcTangent(y, -x);
  if (x == y) return x == 0 ? 0 : pi / 4;
  return y < x ? smallArcTangent(y / x) : pi / 2 - smallArcTangent(x / y);
}

namespace {

// What Lua would ask of the C library about text, without its locale or its way with NaN.

/// Not from `localeconv`, which writes to memory that all threads share.
char localPoint() {
  std::array<char, 16> half{};
  std::snprintf(half.data(), half.size(), "%.1f", 0.5);
  return half[1];
}

}  // namespace

int compareText(const char* a, const char* b) {
  std::size_t same = 0;
  while (a[same] != '\0' && a[same] == b[same]) ++same;
  // Lua calls this again for each part between zero bytes, so even an empty one counts.
  if (Machine* machine = Machine::running())
    machine->charge(1 + static_cast<std::int64_t>(same) / kBytesPerInstruction);
  return static_cast<unsigned char>(a[same]) - static_cast<unsigned char>(b[same]);
}

int compareBytes(const void* a, const void* b, std::size_t size) {
  Machine* machine = Machine::running();
  if (machine && size > LUAI_MAXSHORTLEN) machine->owe(static_cast<std::int64_t>(size) / kBytesPerInstruction);
  return std::memcmp(a, b, size);
}

int print(char* buffer, std::size_t size, const char* format, double value) {
  constexpr std::int64_t kCostOfDigit = 2;
  const int length = std::snprintf(buffer, size, format, std::isnan(value) ? std::fabs(value) : value);
  std::replace(buffer, buffer + length, localPoint(), '.');
  if (Machine* machine = Machine::running()) machine->owe(length * kCostOfDigit);
  return length;
}

double readFloat(const char* text, char** end) {
  std::string local(text, std::strcspn(text, ","));
  std::ranges::replace(local, '.', localPoint());
  char* stop = nullptr;
  const double value = std::strtod(local.c_str(), &stop);
  *end = const_cast<char*>(text) + (stop - local.c_str());
  return value;
}

}  // namespace gaslab::impl::lua
