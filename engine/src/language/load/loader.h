// One pass over some files' definitions. Structure comes first, and expressions once every variable is known.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "language/check/reviser.h"
#include "language/declarations.h"
#include "language/expr/linker.h"
#include "language/facts.h"

namespace gaslab::impl {

/// What a load may make, in units of about 100 bytes. `Extends`, aliases and tables multiply what is written, so a
/// few lines could otherwise stand for more than any machine holds.
inline constexpr std::int64_t kFreeLoadWork = 6'000'000;
inline constexpr std::int64_t kLoadWorkPerByte = 4;
inline constexpr std::int64_t kWorkOfAnExpression = 3;
inline constexpr std::int64_t kWorkOfARecord = 6;
inline constexpr std::int64_t kWorkOfADefinition = 24;

struct Loader;
struct RoutineState;

/// What the things inside one named definition share.
struct Home {
  const Declaration* declaration = nullptr;
  std::string name;
  AbilityId ability;
  std::uint32_t keys = 0;
  /// How many effects are written in place under each field, for naming them.
  std::map<std::string_view, int> inPlace;
  /// A scenario's commands often share their `Actions` through an alias.
  std::map<const Node*, std::pair<Routine, ScopeId>> commandActions;
  /// One of its expressions reads `$SKILL_TARGET`.
  bool readsSearch = false;
  /// It runs Lua, or actions that are written elsewhere, which may read or start anything.
  bool runsOtherCode = false;
  /// It starts `SubActions` whose `$TARGET` need not be the cast's.
  bool retargetsBranches = false;
  /// The same for an area that it places.
  bool retargetsAreas = false;
  /// It has a search whose finds are `$SKILL_TARGET`.
  bool searches = false;
  /// It moves a unit or puts something somewhere, so the point that it is aimed at may be for that.
  bool placesThings = false;
  /// One of its expressions reads `$POINT`, or the way that a unit faces.
  bool readsPoint = false;
  /// It launches, places or applies something, which may go on after its cast.
  bool leavesThings = false;
  /// How many levels each of its lists has, by place.
  std::map<Source, std::size_t> levels;

  /// For an instruction, a scope or an effect that has no name of its own.
  std::uint64_t newKey();
};

/// Whose `$TARGET` an action has: that of its cast, that of the sequence which started its `SubActions`, or another.
enum class Aim : std::uint8_t { Other, Cast, Starter };

/// Where something is being loaded.
struct Site {
  Loader* loader = nullptr;
  Facts* facts = nullptr;
  Home* home = nullptr;
  Setting setting;
  /// Where a trigger keeps its cooldown.
  ScopeId lastingScope;
  /// Inside an action.
  RoutineState* routine = nullptr;
  InstructionId instruction;
  const TriggerDef* trigger = nullptr;
  Aim aim = Aim::Other;
  /// The variable that a value here is for.
  const Variable* assigns = nullptr;
  /// An effect here must be a lasting one.
  bool needsLasting = false;
  /// That of a number here.
  Role role;
  /// For the actions of the `ForEach` that is being loaded.
  std::shared_ptr<const LoopSetting> loop;

  Model& model() const;
  Problems& problems() const { return facts->problems; }
  Reviser reviser() const;
  Notes* notes() const { return facts->notes.get(); }
  template <class... Arguments>
  void error(Source source, Msg code, const Arguments&... arguments) const {
    problems().error(source, code, arguments...);
  }
  /// The same, inside a new scope and outside any action.
  Site inNewScope() const;
  ScopeDef& scope() const;
  /// Runs once expressions are compiled, unless its file has errors.
  void afterwards(std::function<void()> finish) const;
};

/// An expression that waits to be compiled.
struct Deferred {
  /// Null for one that is only checked.
  Expr* target = nullptr;
  Syntax syntax;
  Expects expects = Expects::Any;
  Setting setting;
  Facts* facts = nullptr;
  Home* home = nullptr;
  const Variable* assigns = nullptr;
  Role role;
  /// It is a name, or else a spec.
  bool maybeSpec = false;
};

/// An action's mention of a variable that it sets, which declares it if nothing else does.
struct Assignment {
  /// Null for a script's.
  Variable* target = nullptr;
  std::string name;
  Source source;
  ScopeId scope;
  Facts* facts = nullptr;
  bool isOnUnit = false;
  /// Unknown if its action has a `Value`.
  ValueType keeps = ValueType::Unknown;
  /// Its name stands in brackets, so it is meant to hide whatever else has that name.
  bool isBracketed = false;
};

std::int64_t allowanceFor(const Sources& sources);

struct Loader {
  Model& model;
  const ParsedFiles& files;
  /// By file.
  AllFacts facts;
  /// The files to compile, whose facts are new. The prelude and the libraries come last, so that they add only what the
  /// project has not.
  std::vector<std::size_t> order;
  /// The schema's defaults, parsed.
  std::map<std::string_view, Tree> defaults;

  std::deque<Deferred> deferred;
  std::vector<Assignment> assignments;
  std::deque<Variable> variables;
  std::vector<std::pair<Facts*, std::function<void()>>> finishers;
  std::deque<Home> homes;
  /// The first instructions of the routines that may wait.
  std::set<InstructionId> waitingRoutines;
  std::int64_t workLeft = allowanceFor(model.sources);
  /// The files that have errors so far, and the one that was last turned to.
  std::set<const Facts*> flawed;
  Facts* current = nullptr;
  /// What the foundations add is no file's own, and lasts until the next whole load.
  bool isFounding = false;

  Facts& factsOf(std::size_t file) const { return *facts[file].facts; }
  Site siteIn(std::size_t file);
  /// What goes into the model from now on is its own.
  /// Hushes it if earlier files have more errors than are shown: each would cost a search for a suggestion.
  void turnTo(Facts& file);
  /// Those of the files that are compiled, but for the abilities' own.
  std::vector<const Declaration*> declarations() const;
  /// Throws a Refusal once there has been too much.
  void spend(std::int64_t amount, Source source);
  template <class Def>
  Def& edit(Id<Def> id) {
    return static_cast<Def&>(*model.at(kKindOf<Def>, id.index));
  }
};

/// Fills in what every definition has.
void nameDefinition(Model& model, About& about, const std::string& name, Source source);

}  // namespace gaslab::impl
