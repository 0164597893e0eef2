#include "from_script.h"

#include <emscripten/bind.h>

#include <cmath>
#include <limits>

namespace gaslab::host::script {
namespace {

using bindings::refuse;

/// NaN for what is no number, so that it fails every test of range.
double doubleIn(const val& value) {
  return value.isNumber() ? value.as<double>() : std::numeric_limits<double>::quiet_NaN();
}

bool isWholeWithin(double number, double least, double most) {
  return number >= least && number <= most && number == std::floor(number);
}

Value valueIn(const val& value, const char* what) {
  if (value.isNumber()) return as<Number>(value, what);
  if (value.isString()) return value.as<std::string>();
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isArray()) return as<std::vector<UnitId>>(value, what);
  return as<Point>(value, what);
}

}  // namespace

Fields::Fields(const val& object, const char* what) : object_(isGiven(object) ? object : val::object()) {
  if (object_.typeOf().as<std::string>() != "object" || object_.isArray()) refuse(what, "an object");
}

void read(const val& value, const char* what, bool& into) { into = bindings::flagFrom(value, what); }

void read(const val& value, const char* what, int& into) {
  constexpr double kMost = std::numeric_limits<int>::max();
  if (!isWholeWithin(doubleIn(value), -kMost, kMost)) refuse(what, "a whole number");
  into = value.as<int>();
}

void read(const val& value, const char* what, std::uint64_t& into) {
  const double number = doubleIn(value);
  if (!isWholeWithin(number, 0, 0x1p53)) refuse(what, "an id or a whole number from 0");
  into = static_cast<std::uint64_t>(number);
}

void read(const val& value, const char* what, std::string& into) { into = bindings::textFrom(value, what); }

void read(const val& value, const char* what, Number& into) {
  constexpr double kMost = 9e12;
  const double number = doubleIn(value);
  if (std::isnan(number) || std::abs(number) > kMost) refuse(what, "a number from -9e12 to 9e12");
  into = Number::nearest(number);
}

void read(const val& value, const char* what, Point& into) {
  if (!isGiven(value) || !value["x"].isNumber() || !value["y"].isNumber()) refuse(what, "a point, {x, y}");
  Fields(value, what)("x", into.x)("y", into.y);
}

void read(const val& value, const char* what, Values& into) {
  const Fields checked(value, what);
  for (const val& entry : itemsOf(val::global("Object").call<val>("entries", value), what)) {
    const auto name = entry[0].as<std::string>();
    into.push_back({name, valueIn(entry[1], name.c_str())});
  }
}

void read(const val& value, const char* what, Bytes& into) { into = bindings::bytesFrom(value, what); }

void read(const val& value, const char* what, FieldType& into) {
  into = bindings::choiceFrom<FieldType>(value, what, "Number, Flag, Text, Point, Units or Effect");
}

/// The wrapper passes a live handle, or nothing.
void read(const val& value, const char* /*what*/, Snapshot& into) {
  if (isGiven(value)) into = value.as<Snapshot>();
}

}  // namespace gaslab::host::script
