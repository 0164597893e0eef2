// A game's own actions, calculations and searches. Projects use them like the built-in ones, and they are checked and
// documented like them. An action or a calculation that the project declares with a `StandIn` needs only its `name` and
// `run`. If it lists fields too, their names, types and order must be the project's, whose help and defaults are used.
//
// Their functions are part of the rules: they must give the same results on every peer, keep no state of their own, and
// be safe to call from each world's thread. An exception is a run error at the line that called, and the run goes on.
#pragma once

#include "gaslab/editor.h"
#include "gaslab/fields.h"
#include "gaslab/host/world.h"

namespace gaslab::host {

/// In the order of `Value`'s alternatives.
enum class FieldType : std::uint8_t { Number, Flag, Text, Point, Units, Effect };
GASLAB_WORDS(FieldType, "Number", "Flag", "Text", "Point", "Units", "Effect")

struct FieldDef {
  std::string name;
  FieldType type = FieldType::Number;
  std::string help;
  /// As YAML, such as `2 * $ATK`. Without one the field is required, as a calculation's parameters always are.
  std::string byDefault;

  GASLAB_FIELDS(name, type, help, byDefault)
};

/// One use of an action or a search.
struct Call {
  /// A value for each field, in their order.
  Values arguments;
  UnitId self;
  /// For a search there may be none.
  UnitId target;
  Point point;
  Number level;
  /// That of the world; null in a `Run`.
  void* userData = nullptr;

  GASLAB_FIELDS(arguments, self, target, point, level, userData)
};

/// It also takes `Target`, and runs once for each unit of that. Its first field may be written alone.
struct ActionDef {
  std::string name;
  std::string help;
  std::vector<FieldDef> fields;
  std::function<void(Commands& world, const Call& call)> run;
};

/// A function for expressions. It cannot ask the world: what it is passed is what keeps a held modifier up to date.
struct CalculationDef {
  std::string name;
  std::string help;
  std::vector<FieldDef> parameters;
  std::function<Number(const Values& arguments, void* userData)> run;
};

/// An action like `FindSkillTarget`, with the game's own test in place of a shape. It returns candidates in any order;
/// `Team`, `Where`, `Exclude`, `Sort`, `MaxCount` and `As` then work as usual.
struct SearchDef {
  std::string name;
  std::string help;
  std::vector<FieldDef> fields;
  std::function<std::vector<UnitId>(const Queries& world, const Call& call)> run;
};

struct Extensions {
  static constexpr std::size_t kMaxFields = 12;

  std::vector<ActionDef> actions;
  std::vector<CalculationDef> calculations;
  std::vector<SearchDef> searches;
  /// Whether a declared one that is not among these runs its `StandIn`. Otherwise the project gets an error.
  bool allowsStandIns = false;
};

/// Its projects may use the extensions, in worlds and in runs. Throws UsageError for a name that is taken or malformed.
Workspace workspaceWith(const Extensions& extensions);
/// Completion, hover and fixes that know of the extensions.
Editor editorWith(const Extensions& extensions);
/// `gaslab::jsonSchema()` with the actions and searches, for completion in any editor of YAML.
std::string jsonSchemaWith(const Extensions& extensions);
/// `gaslab::reference()`, with the extensions in their places.
std::string referenceWith(const Extensions& extensions);

}  // namespace gaslab::host
