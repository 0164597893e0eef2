#include "model/defs/effect.h"

namespace gaslab {

std::string_view nameOf(Operation operation) { return impl::wordFor(operation); }

namespace impl {
namespace {

using E = EffectDef;

void describeModifiers(Schema<E>& s) {
  s.field("Modifiers", &E::modifiers, "Its changes to attributes.");
  s.field("AddAttributes", &E::added, "Short for `Add` modifiers.").of(Quantity::Add);
  s.field("BonusAttributes", &E::bonuses, "Short for `Bonus` modifiers.").of(Quantity::Bonus);
  s.field("MultiplyAttributes", &E::multiplied, "Short for `Multiply` modifiers.").of(Quantity::Factor);
  s.field("OverrideAttributes", &E::overridden, "Short for `Override` modifiers.").of(Quantity::Override);
  s.field("ScaleWithStacks", &E::scaleWithStacks, "Whether its modifiers count once for each stack.").byDefault("true");
  s.field("Shield", &E::shield, "It absorbs this much damage, and is then removed. Reapplying it refills it.")
      .of(Quantity::Health);
  s.field("ModifyAbilities", &E::abilityModifiers,
          "Its changes to its holder's abilities, as a talent or a support makes.");
}

void describePeriod(Schema<E>& s) {
  s.field("Period", &E::period, "Seconds between beats. The first comes one period after it is applied.")
      .of(Quantity::Time)
      .also("Every");
  s.field("PeriodExecution", &E::periodExecution, "An effect that each beat applies.");
  s.field("PeriodMode", &E::periodMode,
          "What a beat does with its own modifiers. By default `Hold` with a `PeriodExecution` or `OnPeriod`, and "
          "otherwise `Execute`.");
  s.field("ExecuteOnApply", &E::executeOnApply, "Adds a beat when the instance is added.");
  s.field("PartialBeat", &E::partialBeat,
          "Adds a last, short beat when its time is up. `$BEAT` is a beat's share of a period, and modifiers are "
          "scaled by it.");
  s.field("PeriodInhibitionPolicy", &E::inhibition, "What becomes of the rhythm when it is reactivated.")
      .byDefault("NeverReset");
  for (const std::string_view field :
       {"PeriodExecution", "PeriodMode", "ExecuteOnApply", "PartialBeat", "PeriodInhibitionPolicy"}) {
    s.needs(field, {"Period"});
  }
}

void describeTags(Schema<E>& s) {
  s.field("AssetTags", &E::assetTags, "What it is.").also("Flags").use(TagUse::Labels);
  s.field("GrantedTags", &E::grantedTags, "What its holder has while it is active.").use(TagUse::Grants);
  s.field("ApplicationRequiredTags", &E::applicationRequiredTags, "It lands only on a unit with all of these.");
  s.field("ApplicationImmunityTags", &E::applicationImmunityTags, "It does not land on a unit with any of these.");
  s.field("SourceRequiredTags", &E::sourceRequiredTags, "It lands only if its source has all of these.");
  s.field("SourceBlockedTags", &E::sourceBlockedTags, "It does not land if its source has any of these.");
  s.field("Condition", &E::condition, "It lands only if this holds.");
  s.field("Chance", &E::chance, "How likely it is to land, such as `25%`.").of(Quantity::Chance);
  s.field("OngoingRequiredTags", &E::ongoingRequiredTags, "It is active only while its holder has all of these.");
  s.field("OngoingBlockedTags", &E::ongoingBlockedTags, "It is inactive while its holder has any of these.");
  s.field("OngoingCondition", &E::ongoingCondition,
          "It is active only while this holds, as tested at the end of each tick.")
      .also("While");
  s.field("RemovalTags", &E::removalTags, "It is removed, or refused, if its holder has any of these.");
  s.field("RemoveEffectsWithTags", &E::removeEffectsWithTags, "It removes effects with these asset or granted tags.")
      .also("RemoveGameplayEffectsWithTags")
      .use(TagUse::TestsLabels);
  s.field("GrantsImmunityTo", &E::grantsImmunityTo,
          "While active, it keeps off effects with these asset or granted tags.")
      .use(TagUse::TestsLabels);
}

void describeCues(Schema<E>& s) {
  s.field("CueOnExecute", &E::cueOnExecute, "Played when an instant effect lands, and on each beat.");
  s.field("CueOnAdd", &E::cueOnAdd, "Played when an instance is added.");
  s.field("CueOnRemove", &E::cueOnRemove, "Played when it is removed.");
  s.field("CueOnActivate", &E::cueOnActivate, "Played on each activation.");
  s.field("CueOnDeactivate", &E::cueOnDeactivate, "Played on each deactivation, removal included.");
  s.field("CueDurational", &E::cueDurational, "Played for as long as it is active.");
}

void describeHandlers(Schema<E>& s) {
  s.field("OnExecute", &E::onExecute, "Runs after an instant effect's modifiers.");
  s.field("OnAdd", &E::onAdd, "Runs when an instance is added, before it is active.");
  s.field("OnStack", &E::onStack, "Runs when an application joins its stack.");
  s.field("OnActivate", &E::onActivate, "Runs on each activation.");
  s.field("OnDeactivate", &E::onDeactivate, "Runs on each deactivation, removal included.");
  s.field("OnPeriod", &E::onPeriod, "Runs at the end of each beat.");
  s.field("OnExpire", &E::onExpire, "Runs when the whole instance runs out of time.");
  s.field("OnRemove", &E::onRemove, "Runs when it goes, for any reason.");
  s.needs("OnPeriod", {"Period"});
}

}  // namespace

void ModifierDef::describe(Schema<ModifierDef>& s) {
  s.about("Modifier", "A change to one attribute: to its base if instant or executed, to its current value if held.");
  describeChange(s);
  s.field("Group", &ModifierDef::group,
          "Of the held modifiers on an attribute with one group, only the strongest counts.");
  s.field("GroupKeeps", &ModifierDef::groupKeeps,
          "Which of its group counts: the furthest from changing nothing, or the highest or lowest magnitude.")
      .byDefault("Strongest");
  s.needs("GroupKeeps", {"Group"});
  s.field("Channel", &ModifierDef::channel,
          "Held modifiers combine channel by channel, each starting from the result of the one before.")
      .between(0, kLastChannel)
      .byDefault("0");
  s.field("Condition", &ModifierDef::condition, "It counts only while this holds.");
  s.field("ScaleWithStacks", &ModifierDef::scaleWithStacks,
          "With `false` it counts once, whatever the stacks, as a bonus at full stacks does.")
      .byDefault("true");
}

void AbilityModifierDef::describe(Schema<AbilityModifierDef>& s) {
  using M = AbilityModifierDef;
  s.about("Ability modifier",
          "A change to abilities of an effect's holder: with neither `Tags` nor `Ability`, to all of them.");
  s.field("Tags", &M::tags, "Those with these asset tags.").use(TagUse::TestsLabels);
  s.field("Ability", &M::ability, "That one.");
  s.field("Stat", &M::stat, "`Cost`, `Cooldown`, `Range`, `Charges`, `Level`, or an entry of their tables.");
  s.field("Operation", &M::operation, kOperationHelp).byDefault("Add");
  s.field("Magnitude", &M::magnitude, "By how much.").of(Quantity::Magnitude);
  s.field("PaidWith", &M::paidWith, "The attribute that pays their costs, in place of those that they name.");
  s.atMostOneOf({"Tags", "Ability"});
  s.exactlyOneOf({"Stat", "PaidWith"});
  s.needs("Stat", {"Magnitude"});
  for (const std::string_view field : {"Operation", "Magnitude"}) s.needs(field, {"Stat"});
}

void StackingDef::describe(Schema<StackingDef>& s) {
  using S = StackingDef;
  s.about("Stacking", "How applications of an effect share one instance.");
  s.field("Type", &S::type, "One stack on a holder, or one for each source. `Refresh` is by target, with a limit of 1.")
      .also("StackingType")
      .bold()
      .byDefault("AggregateByTarget");
  s.field("CodeName", &S::codeName, "Effects with the same code name share a stack.").also("StackingCodeName");
  s.field("PerLevel", &S::perLevel, "Each level of the effect keeps a stack of its own.");
  s.field("StacksAtOnce", &S::stacksAtOnce,
          "`Stacks: 3` is one application that brings three stacks, and not three applications.");
  s.field("LimitCount", &S::limit, "The most stacks. Absent or 0: no limit.");
  s.field("DurationRefreshPolicy", &S::durationRefresh, "What an application does to the time left.")
      .byDefault("RefreshOnSuccessfulApplication");
  s.field("MaxDuration", &S::maxDuration, "The most time that `Extend` can build up.").of(Quantity::Time);
  s.field("PeriodResetPolicy", &S::periodReset, "What an application does to the rhythm.").byDefault("NeverReset");
  s.field("ExpirationPolicy", &S::expiration, "What happens when time runs out.").byDefault("ClearEntireStack");
  s.field("DenyOverflowApplication", &S::denyOverflow, "An application to a full stack is refused.");
  s.field("ClearStackOnOverflow", &S::clearOnOverflow, "A denied application also removes the stack.");
  s.field(
      "QueueOverflowApplication", &S::queuesOverflow,
      "An application to a full stack waits as a copy, with its own values and time, until those before it have gone.");
  s.field("OverflowEffects", &S::overflowEffects, "Applied to the holder when an application meets a full stack.");
}

void GrantDef::describe(Schema<GrantDef>& s) {
  using G = GrantDef;
  s.about("Granted ability", "An ability that an effect gives its holder.");
  s.field("Ability", &G::ability, "Which.").bold().required().use(RefUse::Grants);
  s.field("AbilityLevel", &G::level, "At what level.").byDefault("$LEVEL");
  s.field("ActivationPolicy", &G::activation, "When the effect casts it.").byDefault("None");
  s.field("DeactivationPolicy", &G::deactivation, "Whether it ends when the effect goes inactive.").byDefault("None");
  s.field("OnlyWhileActive", &G::onlyWhileActive,
          "While the effect is inactive, this grant does not let its holder cast the ability.");
  s.field("RemovePolicy", &G::removal, "When the grant is taken back.").byDefault("SyncWithEffect");
}

void EffectDef::describe(Schema<EffectDef>& s) {
  s.about("Effect", "A change to a unit: instant, timed or infinite.");
  s.special("Extends", "effect", "Another effect, whose fields this one replaces one by one.");
  s.field("Duration", &E::duration, "How long it lasts. Absent: it is instant.").of(Quantity::Time);
  s.field("DurationPolicy", &E::durationPolicy, "Says outright what `Duration` implies.");
  describeModifiers(s);
  describePeriod(s);
  s.field("Follow", &E::follow, "These track what they read. What is left of a running period is rescaled.");
  describeTags(s);
  s.field("Stacking", &E::stacking, "Absent: each application is an instance of its own.");
  s.field("GrantedAbilities", &E::grantedAbilities, "Abilities that its holder gets.");
  s.field("Rotation", &E::rotation, "Its holder follows this in place of its own, as under a taunt.");
  describeCues(s);
  describeHandlers(s);
  s.field("Triggers", &E::triggers, "They listen while it is active.");
  s.special("Variables", "map of names to values", "Starting values. They belong to one instance.");
  s.special("DataTable", "map of names to values", "Named values, usually by level.");
  s.field("PersistOnDeath", &E::persistOnDeath, "It stays when its holder dies.");
  s.field("Hidden", &E::hidden, "The arena, the timeline and the log leave it out. Why? still names it.");
  s.field("Aura", &E::aura, "Units in range of its holder hold another effect.");
  describeAbout(s);
}

}  // namespace impl
}  // namespace gaslab
