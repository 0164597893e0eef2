// The definitions that everything else is built on: rules, tags, attributes, damage types, calculations and cues.
#pragma once

#include "gaslab/run.h"
#include "model/about.h"
#include "model/syntax.h"

namespace gaslab::impl {

template <>
inline constexpr std::array<std::string_view, 3> kChoices<Aggregation>{"Standard", "Summed", "Sequential"};

/// Finer than any game ticks, and coarse enough that a tick is many millionths of a second.
inline constexpr int kMaxTickRate = 10'000;

struct Rules {
  int tickRate = 60;
  Aggregation aggregation = Aggregation::Standard;
  /// Nothing in a project without death.
  AttributeId health;
  TagQuery disablingTags;
  TagQuery immobileTags;
  bool prelude = true;

  static void describe(Schema<Rules>& s);
};

struct TagDef {
  std::string name;
  TagId parent;
  std::uint64_t nameHash = 0;
  /// Its entry under `Tags`, if it has one.
  std::shared_ptr<const About> declaration;
  /// Whether anything in the project listens for an event of this name.
  bool heard = false;
  /// The events for gaining and losing it, as exactly as anything in the project names them.
  TagId addedEvent;
  TagId removedEvent;
};

/// The body of a declared tag.
struct TagNote : About {
  static void describe(Schema<TagNote>& s);
};

struct AttributeSetDef : About {
  static void describe(Schema<AttributeSetDef>& s);
};

/// What an attribute's numbers are, as far as its definition and its uses show.
enum class AttributeKind : std::uint8_t {
  Unknown,
  /// Counted in points, so that a fraction of one is next to nothing.
  Amount,
  /// A part of a whole, such as a chance.
  Share,
  /// It multiplies something, and may well pass 100%.
  Factor,
};

struct AttributeDef : About {
  std::string bareName;
  SetId set;
  /// The project has not changed it.
  bool fromPrelude = false;
  /// If the project has changed it: as it was.
  std::shared_ptr<AttributeDef> inPrelude;
  /// That was in another set than `Core`. A unit that lacks that set has it as it was.
  bool isMoved = false;
  /// That gave it a `Base`, and did not say that its `Formula` is to go.
  bool dropsFormula = false;
  /// The sets that bring it along besides its own: `Core` if it began there, and any with an attribute that needs it.
  std::vector<SetId> otherSets;
  NumberExpr base;
  NumberExpr formula;
  NumberExpr min;
  NumberExpr max;
  bool keepRatio = false;
  TagId changedEvent;

  bool isPool() const { return !formula.given() && (!min.isConstant() || !max.isConstant()); }
  bool isIn(SetId any) const { return any == set || std::ranges::count(otherSets, any) > 0; }
  /// Whether its base or its bounds follow anything else.
  bool isDerived() const { return !formula.isConstant() || !min.isConstant() || !max.isConstant(); }
  static void describe(Schema<AttributeDef>& s);
};

struct UnitVariableDef {
  std::string name;
  Source source;
  AnyExpr initial;
};

struct DamageTypeDef : About {
  NumberExpr formula;
  /// `Damage.<TYPE>`
  TagId tag;

  static void describe(Schema<DamageTypeDef>& s);
};

struct CalculationDef : About {
  std::vector<std::string> parameters;
  Syntax formula;
  InlineScript script;
  ScriptFile file;

  ScriptId lua() const { return script.id ? script.id : file.id; }
  static void describe(Schema<CalculationDef>& s);
};

struct CueDef : About {
  TagQuery requiredTags;
  TagQuery immunityTags;
  std::string text;
  Entries<TextId, AnyExpr> parameters;

  static void describe(Schema<CueDef>& s);
};

/// One of a project's own `Actions`. Its parameters are the first variables of its scope.
struct ActionDef : About {
  ScopeId scope;
  std::vector<std::string> parameters;
  std::vector<bool> hasDefault;
  Routine actions;

  static void describe(Schema<ActionDef>& s);
};

}  // namespace gaslab::impl
