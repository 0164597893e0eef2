// What a form should know of a field besides its shape: when it applies, and whether to offer it first.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "model/schema.h"

namespace gaslab::impl {

/// Those that a tracking projectile cannot have.
inline constexpr std::array<std::string_view, 5> kDirectionalFields{"Distance", "Radius", "Pierce", "Team", "Where"};

/// It passes if that field of the same record is given and is not `false`.
struct FieldTest {
  std::string_view field;
  /// If there are any, it must also be one of these words.
  std::vector<std::string_view> among;
  /// It passes as well for an effect that is written where it is held.
  bool orHeld = false;
};

/// The loader refuses a field unless one of `when` passes, if there are any, and none of `unless` does. This adds to
/// its record's constraints.
struct FieldAdvice {
  std::vector<FieldTest> when;
  std::vector<FieldTest> unless;
  /// Most definitions of its kind want it.
  bool isCommon = false;
};

FieldAdvice adviceFor(const Record& record, const Field& field);

}  // namespace gaslab::impl
