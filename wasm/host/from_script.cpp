#include "from_script.h"

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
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

void read(const val& value, const char* what, StartingValue& into) {
  Fields(value, what)("attribute", into.attribute)("value", into.value);
}

void read(const val& value, const char* what, FieldDef& into) {
  constexpr std::array<std::string_view, 6> kTypes{"Number", "Flag", "Text", "Point", "Units", "Effect"};
  std::string type = "Number";
  Fields(value, what)("name", into.name)("type", type)("help", into.help)("byDefault", into.byDefault);
  const auto* found = std::ranges::find(kTypes, type);
  if (found == kTypes.end()) refuse("type", "Number, Flag, Text, Point, Units or Effect");
  into.type = static_cast<FieldType>(found - kTypes.begin());
}

/// The wrapper passes a live handle, or nothing.
void read(const val& value, const char* /*what*/, Snapshot& into) {
  if (isGiven(value)) into = value.as<Snapshot>();
}

void read(const val& value, const char* what, WorldDef& into) {
  Fields(value, what)("seed", into.seed)("scenario", into.scenario)("keepsLog", into.keepsLog);
}

void read(const val& value, const char* what, UnitDef& into) {
  const Fields field(value, what);
  field("preset", into.preset)("team", into.team)("level", into.level)("position", into.position);
  field("facing", into.facing)("attributeSets", into.attributeSets)("attributes", into.attributes);
}

void read(const val& value, const char* what, CastDef& into) {
  Fields(value, what)("target", into.target)("point", into.point)("arguments", into.arguments);
}

void read(const val& value, const char* what, EffectDef& into) {
  const Fields field(value, what);
  field("effect", into.effect)("source", into.source)("level", into.level)("duration", into.duration);
  field("stacks", into.stacks)("setByCaller", into.setByCaller);
}

}  // namespace gaslab::host::script
