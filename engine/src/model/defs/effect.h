#pragma once

#include "gaslab/explain.h"
#include "model/defs/rotation.h"
#include "model/defs/space.h"
#include "model/describe.h"

namespace gaslab::impl {

struct TriggerDef {
  Source source;
  TagList events;
  Condition condition;
  NumberExpr cooldown;
  int priority = 0;
  Routine actions;
  /// Holds the tick from which it may fire again.
  Variable readyAt;
  bool oncePerCast = false;
  /// Holds the ages of the latest casts that it has fired for.
  Variable answered;

  static void describe(Schema<TriggerDef>& s) {
    constexpr int kPriorityBound = 1'000'000;
    using T = TriggerDef;
    s.about("Trigger", "Actions that run when an event is raised on an ability's owner or an effect's holder.");
    s.field("Event", &T::events, "The event's name, or a parent of it.").required().use(TagUse::Listens);
    s.field("Condition", &T::condition, "It fires only if this holds.");
    s.field("Cooldown", &T::cooldown, "Seconds before it can fire again.").of(Quantity::Time);
    s.field("OncePerCast", &T::oncePerCast,
            "It fires once for all that one cast of its unit deals, kills or sends, however many it hits.");
    s.field("Priority", &T::priority, "The highest hears first; then the oldest.")
        .byDefault("0")
        .between(-kPriorityBound, kPriorityBound);
    s.field("Actions", &T::actions, "What it does.").required();
  }
};

template <>
inline constexpr std::array<std::string_view, 10> kChoices<Operation> = kWordsOfOperation;

/// Whether it is one of those that only Unreal's formula has.
inline bool isUnreals(Operation operation) { return operation >= Operation::AddBase; }

inline constexpr int kLastChannel = 9;

enum class GroupKeeps : std::uint8_t { Strongest, Highest, Lowest };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<GroupKeeps>{"Strongest", "Highest", "Lowest"};

inline constexpr std::string_view kOperationHelp =
    "How. A `Bonus` is a percentage. Unreal's formula is `(base + AddBase) × MultiplyAdditive ÷ DivideAdditive × "
    "MultiplyCompound + AddFinal`.";

struct ModifierDef {
  Source source;
  AttributeId attribute;
  Operation operation = Operation::Add;
  NumberExpr magnitude;
  TextId group;
  Condition condition;
  bool scaleWithStacks = true;
  GroupKeeps groupKeeps = GroupKeeps::Strongest;
  int channel = 0;

  template <class Owner>
  static void describeChange(Schema<Owner>& s) {
    s.field("Attribute", &ModifierDef::attribute, "What it changes.").required();
    s.field("Operation", &ModifierDef::operation, kOperationHelp).byDefault("Add");
    s.field("Magnitude", &ModifierDef::magnitude, "By how much.").of(Quantity::Magnitude).required();
  }
  static void describe(Schema<ModifierDef>& s);
};

/// The fields of an ability that an effect can modify.
enum class AbilityField : std::uint8_t { Cost, Cooldown, Range, Charges, Level, None };
inline constexpr std::array<std::string_view, 5> kAbilityFields{"Cost", "Cooldown", "Range", "Charges", "Level"};

/// An entry of `ModifyAbilities`.
struct AbilityModifierDef {
  Source source;
  TagQuery tags;
  Ref<AbilityDef> ability;
  TextId stat;
  Operation operation = Operation::Add;
  NumberExpr magnitude;
  AttributeId paidWith;
  /// The one that `stat` names, if it names any.
  AbilityField field = AbilityField::None;

  static void describe(Schema<AbilityModifierDef>& s);
};

enum class Followed : std::uint8_t { Period, Duration };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<Followed>{"Period", "Duration"};

enum class StackingType : std::uint8_t { None, AggregateBySource, AggregateByTarget, Refresh };
template <>
inline constexpr std::array<std::string_view, 4> kChoices<StackingType>{"None", "AggregateBySource",
                                                                        "AggregateByTarget", "Refresh"};

enum class DurationRefresh : std::uint8_t { OnApplication, Never, Extend };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<DurationRefresh>{"RefreshOnSuccessfulApplication",
                                                                           "NeverRefresh", "Extend"};

enum class PeriodReset : std::uint8_t { Never, OnApplication };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<PeriodReset>{"NeverReset", "ResetOnSuccessfulApplication"};

enum class Expiration : std::uint8_t { ClearEntireStack, RemoveSingleStack, RefreshDuration, Independent };
template <>
inline constexpr std::array<std::string_view, 4> kChoices<Expiration>{
    "ClearEntireStack", "RemoveSingleStackAndRefreshDuration", "RefreshDuration", "Independent"};

struct StackingDef {
  Source source;
  StackingType type = StackingType::None;
  TextId codeName;
  NumberExpr limit;
  DurationRefresh durationRefresh = DurationRefresh::OnApplication;
  NumberExpr maxDuration;
  PeriodReset periodReset = PeriodReset::Never;
  Expiration expiration = Expiration::ClearEntireStack;
  bool denyOverflow = false;
  bool clearOnOverflow = false;
  bool queuesOverflow = false;
  bool perLevel = false;
  bool stacksAtOnce = false;
  /// Derived: on one holder, every application joins the same instance.
  bool isSingle = false;
  std::vector<Ref<EffectDef>> overflowEffects;

  static void describe(Schema<StackingDef>& s);
};

enum class GrantActivation : std::uint8_t { None, WhenAdded, SyncWithEffect };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<GrantActivation>{"None", "WhenAdded", "SyncWithEffect"};

enum class GrantDeactivation : std::uint8_t { None, SyncWithEffect };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<GrantDeactivation>{"None", "SyncWithEffect"};

enum class GrantRemoval : std::uint8_t { SyncWithEffect, None, WhenEnd, WhenCancel, WhenCancelOrEnd };
template <>
inline constexpr std::array<std::string_view, 5> kChoices<GrantRemoval>{"SyncWithEffect", "None", "WhenEnd",
                                                                        "WhenCancel", "WhenCancelOrEnd"};

struct GrantDef {
  Source source;
  Ref<AbilityDef> ability;
  NumberExpr level;
  GrantActivation activation = GrantActivation::None;
  GrantDeactivation deactivation = GrantDeactivation::None;
  GrantRemoval removal = GrantRemoval::SyncWithEffect;
  bool onlyWhileActive = false;

  static void describe(Schema<GrantDef>& s);
};

enum class DurationPolicy : std::uint8_t { Instant, Duration, Infinite };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<DurationPolicy>{"Instant", "Duration", "Infinite"};

enum class PeriodMode : std::uint8_t { Hold, Execute, Accumulate };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<PeriodMode>{"Hold", "Execute", "Accumulate"};

enum class Inhibition : std::uint8_t { NeverReset, ResetPeriod, ExecuteAndResetPeriod };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<Inhibition>{"NeverReset", "ResetPeriod",
                                                                      "ExecuteAndResetPeriod"};

using AttributeAmounts = Entries<AttributeId, NumberExpr>;
using CueList = std::vector<NameExpr>;

struct EffectDef : About {
  DurationPolicy durationPolicy = DurationPolicy::Instant;
  SpanExpr duration;

  std::vector<ModifierDef> modifiers;
  /// The short forms, which loading moves into `modifiers`.
  AttributeAmounts added, bonuses, multiplied, overridden;
  bool scaleWithStacks = true;
  NumberExpr shield;
  std::vector<AbilityModifierDef> abilityModifiers;
  std::vector<RotationDef> rotation;

  NumberExpr period;
  Ref<EffectDef> periodExecution;
  PeriodMode periodMode = PeriodMode::Hold;
  bool executeOnApply = false;
  bool partialBeat = false;
  std::vector<Followed> follow;
  Inhibition inhibition = Inhibition::NeverReset;

  TagList assetTags, grantedTags;
  TagQuery applicationRequiredTags, applicationImmunityTags, sourceRequiredTags, sourceBlockedTags;
  Condition condition;
  NumberExpr chance;
  TagQuery ongoingRequiredTags, ongoingBlockedTags, removalTags;
  Condition ongoingCondition;
  /// Which of its variables, a nameless one, says whether that held when it was last tested.
  std::uint32_t conditionSlot = 0;
  TagQuery removeEffectsWithTags, grantsImmunityTo;

  StackingDef stacking;
  std::vector<GrantDef> grantedAbilities;
  CueList cueOnExecute, cueOnAdd, cueOnRemove, cueOnActivate, cueOnDeactivate, cueDurational;
  Routine onExecute, onAdd, onStack, onActivate, onDeactivate, onPeriod, onExpire, onRemove;
  std::vector<TriggerDef> triggers;
  bool persistOnDeath = false;
  bool hidden = false;
  std::optional<AuraDef> aura;

  // The rest is derived while loading.
  ScopeId scope;
  /// The arguments of its `snapshot()` calls.
  std::vector<Expr> snapshots;
  /// Whether an instance has variables, sequences or cues to keep track of.
  bool needsFrame = false;
  /// Whether it reads the variables of whatever it was written in.
  bool isNested = false;
  /// Whether a held modifier rolls dice.
  bool rolls = false;
  /// Whether an application has anything to keep from the moment that it was made.
  bool needsPayload = false;
  /// Whether a beat does nothing but execute modifiers that read nothing.
  bool hasFixedBeat = false;
  bool watchesTags = false;
  /// Whether one of the rules' `DurationScales` is for it.
  bool isScaled = false;
  /// Whether it changes the rate of its holder's clock, and so runs on the world's.
  bool setsClock = false;
  /// A snapshot of its own may read what it modifies.
  bool feedsOwnSnapshots = false;
  /// Whether an application has anything to pass before it lands.
  bool hasRequirements = false;
  /// Whether it is only times, modifiers, granted tags and stacks of its own, with nothing to check, keep or play.
  bool isSimple = false;
  /// Whether it is simple, and all of those are constants, so that applying it needs no context.
  bool isConstant = false;

  /// How many times a modifier of its counts.
  int timesOf(const ModifierDef& modifier, int stacks) const {
    return scaleWithStacks && modifier.scaleWithStacks ? stacks : 1;
  }
  bool follows(Followed what) const { return std::ranges::count(follow, what) > 0; }
  bool isInstant() const { return durationPolicy == DurationPolicy::Instant; }
  bool holdsModifiers() const { return !isInstant() && periodMode != PeriodMode::Execute; }
  static void describe(Schema<EffectDef>& s);
};

}  // namespace gaslab::impl
