// The tags that the rules themselves grant or raise. Every model has them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "gaslab/arena.h"
#include "gaslab/run.h"
#include "model/defs/callable.h"
#include "model/syntax.h"

namespace gaslab::impl {

enum class Known : std::uint8_t {
  Dead,
  DamageDealing,
  DamageTaking,
  DamageDealt,
  DamageTaken,
  HealDealing,
  HealTaking,
  HealDealt,
  HealTaken,
  Death,
  Kill,
  UnitDied,
  AbilityActivated,
  AbilityEnded,
  AbilityCancelled,
  AbilityRecast,
  AbilityTargeted,
  EffectApplied,
  EffectGiven,
  EffectRefused,
  EffectRemoved,
  TagAdded,
  TagRemoved,
  AttributeChanged,
  Moved,
  ProjectileLaunched,
  ProjectileArriving,
  InputReleased,
};

struct KnownTag {
  std::string_view name;
  /// For an event: whom it is raised on, and who `$OTHER` is.
  std::string_view raisedOn;
  std::string_view other;
};

inline constexpr std::array<KnownTag, 28> kKnownTags{{
    {"State.Dead", "", ""},
    {"Event.Damage.Dealing", "the source, before mitigation", "the target"},
    {"Event.Damage.Taking", "the target, after mitigation", "the source"},
    {"Event.Damage.Dealt", "the source, afterwards", "the target"},
    {"Event.Damage.Taken", "the target, afterwards", "the source"},
    {"Event.Heal.Dealing", "the source, beforehand", "the target"},
    {"Event.Heal.Taking", "the target, beforehand", "the source"},
    {"Event.Heal.Dealt", "the source, afterwards", "the target"},
    {"Event.Heal.Taken", "the target, afterwards", "the source"},
    {"Event.Death", "the dead", "the killer"},
    {"Event.Kill", "the killer", "the dead"},
    {"Event.UnitDied", "every living unit", "the dead"},
    {"Event.Ability.Activated", "the owner", "the target"},
    {"Event.Ability.Ended", "the owner, unless it was cancelled", "the target"},
    {"Event.Ability.Cancelled", "the owner", "the target"},
    {"Event.Ability.Recast", "the owner; only that cast hears it", "the target"},
    {"Event.Ability.Targeted", "the target of an `Enemy` or `Ally` cast, if that is another unit", "the caster"},
    {"Event.Effect.Applied", "the target", "the source"},
    {"Event.Effect.Given", "the source, if some trigger names this very event", "the target"},
    {"Event.Effect.Refused", "the target", "the source"},
    {"Event.Effect.Removed", "the target", "the source"},
    {"Event.Tag.Added", "the unit, with the tag's name appended", "itself"},
    {"Event.Tag.Removed", "the unit, with the tag's name appended", "itself"},
    {"Event.Attribute.Changed", "the unit, with the attribute's name appended; `$AMOUNT` is the change", "itself"},
    {"Event.Moved", "the unit, on each tick that its position changes; `$AMOUNT` is how far", "itself"},
    {"Event.Projectile.Launched", "the owner, unless it is a copy", "its target"},
    {"Event.Projectile.Arriving", "a unit that another's projectile is about to hit", "the projectile's owner"},
    {"Event.Input.Released", "the owner, when it lets go of an ability; only that cast hears it", "the target"},
}};

// The definitions that everything else is built on: rules, tags, attributes, damage types, calculations and cues.

template <>
inline constexpr std::array<std::string_view, 3> kChoices<Aggregation> = kWordsOfAggregation;

/// Finer than any game ticks, and coarse enough that a tick is many millionths of a second.
inline constexpr int kMaxTickRate = 10'000;

/// An entry of the rules' `BlockingTags`.
struct BlockingRule {
  TagQuery tags, only, except;

  static void describe(Schema<BlockingRule>& s);
};

/// An entry of the rules' `DurationScales`.
struct DurationRule {
  TagQuery tags;
  NumberExpr scale;

  static void describe(Schema<DurationRule>& s);
};

struct Rules {
  int tickRate = 60;
  Aggregation aggregation = Aggregation::Standard;
  /// Nothing in a project without death.
  AttributeId health;
  TagQuery disablingTags;
  TagQuery immobileTags;
  TagQuery unmovableTags, phasingTags, hiddenTags, untargetableTags;
  TagQuery missEvents;
  std::vector<BlockingRule> blockingTags;
  std::vector<DurationRule> durationScales;
  /// The rates of a unit's clock and of its cooldowns.
  AttributeId clock, cooldownClock;
  /// What multiplies a unit's radius.
  AttributeId size;
  bool prelude = true;

  static void describe(Schema<Rules>& s);
};

struct TagDef {
  std::string name;
  TagId parent;
  std::uint64_t key = 0;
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

struct CalculationDef : Callable {
  /// Or its stand-in.
  Syntax formula;
  InlineScript script;
  ScriptFile file;

  ScriptId lua() const { return script.id ? script.id : file.id; }
  static void describe(Schema<CalculationDef>& s);
};

template <>
inline constexpr std::array<std::string_view, kWordsOfCueLook.size()> kChoices<CueLook> = kWordsOfCueLook;

struct CueDef : About {
  TagQuery requiredTags;
  TagQuery immunityTags;
  std::string text;
  CueLook builtInLook = CueLook::Text;
  NumberExpr size;
  Entries<TextId, AnyExpr> parameters;

  static void describe(Schema<CueDef>& s);
};

/// One of a project's own `Actions`. Its parameters are the first variables of its scope.
struct ActionDef : Callable {
  ScopeId scope;
  /// Or its stand-in.
  Routine actions;

  static void describe(Schema<ActionDef>& s);
};

}  // namespace gaslab::impl
