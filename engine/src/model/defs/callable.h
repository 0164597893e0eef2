// What a project's actions and calculations have in common: parameters, and that they may be a game's.
#pragma once

#include "model/defs/about.h"

namespace gaslab::impl {

/// In the order of a game's `host::FieldType`. An effect is kept as the text of its name.
enum class ArgumentType : std::uint8_t { Number, Flag, Text, Point, Units, Effect };
template <>
inline constexpr std::array<std::string_view, 6> kChoices<ArgumentType>{"Number", "Flag",  "Text",
                                                                        "Point",  "Units", "Effect"};

ValueType heldAs(ArgumentType type);

struct ParameterDef {
  /// Without one, an action's has the type of its default.
  std::optional<ArgumentType> type;
  std::string description;
  /// Where its default is written.
  std::optional<Source> fallback;

  Expects expects() const;
  static void describe(Schema<ParameterDef>& s);
};

struct Callable : About {
  std::vector<std::string> parameters;
  /// By parameter.
  std::vector<ParameterDef> details;
  /// It is a game's, and what the project wrote is only a stand-in.
  bool isGames = false;
  /// The definition that the game registered under its name.
  const void* supplied = nullptr;

  bool standsIn() const { return isGames && !supplied; }
  /// Describes a parameter as a built-in action's field is.
  Field fieldFor(std::size_t parameter) const;
};

}  // namespace gaslab::impl
