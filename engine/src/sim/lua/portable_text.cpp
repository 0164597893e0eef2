// What Lua would ask of the C library about text, without its locale or its way with NaN.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "sim/lua/machine.h"

namespace gaslab::impl::lua {
namespace {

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
