// Ids, and the values that pass between a game and its project.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "gaslab/fields.h"
#include "gaslab/number.h"

namespace gaslab::host {

/// By default it means nothing. It fits in 53 bits, and peers with the same files and commands get the same ids.
template <class Subject>
struct Id {
  std::uint64_t value = 0;

  constexpr explicit operator bool() const { return value != 0; }
  constexpr auto operator<=>(const Id&) const = default;
};

// These are good in every world of one project.
using AbilityId = Id<struct AbilitySubject>;
using AttributeId = Id<struct AttributeSubject>;
using AttributeSetId = Id<struct AttributeSetSubject>;
using EffectId = Id<struct EffectSubject>;
using PresetId = Id<struct PresetSubject>;
using TagId = Id<struct TagSubject>;

// These belong to one world and its snapshots.
using UnitId = Id<struct UnitSubject>;
/// A lasting effect on a unit.
using InstanceId = Id<struct InstanceSubject>;
using PreparedId = Id<struct PreparedSubject>;
using WallId = Id<struct WallSubject>;

/// Marks an id in a record that may mean nothing, which JavaScript has as null.
template <class AnId>
using OrNothing = AnId;

struct Point {
  Number x;
  Number y;

  bool operator==(const Point&) const = default;

  GASLAB_FIELDS(x, y)
};

/// Only a cue's parameter can be one of the lists after `EffectId`.
using Value = std::variant<Number, bool, std::string, Point, std::vector<UnitId>, EffectId, std::vector<Number>,
                           std::vector<bool>, std::vector<std::string>, std::vector<Point>>;

struct NamedValue {
  std::string name;
  Value value;
};

using Values = std::vector<NamedValue>;
/// Marks values that may be lists, which JavaScript has a type for.
using CueValues = Values;

/// Throws UsageError if there is none of that name.
const Value& valueNamed(const Values& values, std::string_view name);

/// Throws std::bad_variant_access if it is of another type.
template <class Type>
const Type& get(const Values& values, std::string_view name) {
  return std::get<Type>(valueNamed(values, name));
}

}  // namespace gaslab::host
