#include "language/check/checks.h"

#include "core/text.h"

namespace gaslab::impl {

namespace {

constexpr std::array<std::string_view, 27> kLastingFields{"Shield",
                                                          "ModifyAbilities",
                                                          "Rotation",
                                                          "Follow",
                                                          "Period",
                                                          "GrantedTags",
                                                          "OngoingRequiredTags",
                                                          "OngoingBlockedTags",
                                                          "OngoingCondition",
                                                          "GrantsImmunityTo",
                                                          "Stacking",
                                                          "GrantedAbilities",
                                                          "CueOnAdd",
                                                          "CueOnRemove",
                                                          "CueOnActivate",
                                                          "CueOnDeactivate",
                                                          "CueDurational",
                                                          "OnAdd",
                                                          "OnStack",
                                                          "OnActivate",
                                                          "OnDeactivate",
                                                          "OnExpire",
                                                          "OnRemove",
                                                          "Triggers",
                                                          "PersistOnDeath",
                                                          "Aura",
                                                          "OnPeriod"};

/// Exported data often spells every field out, so one that is empty or false counts as left out.
const Given* spoken(const Fields& fields, std::string_view name) {
  const Given* given = fields.find(name);
  return given && !given->value->flattened().empty() && !isSameWord(given->value->text, "false") ? given : nullptr;
}

Entered writtenEffect(const Reviser& reviser, const EffectDef& def) {
  const Entered item = reviser.item(def.source, recordOf<EffectDef>());
  return def.inPlace && item.key ? item : reviser.entry(def.source, recordOf<EffectDef>());
}

/// Health that comes back is a rare wish, and a lasting loss or gain with no beat is a common slip.
void checkHeldHealth(const Site& site, const Fields& fields, const EffectDef& def, const ModifierDef& modifier) {
  const Expr& magnitude = modifier.magnitude;
  const AttributeId max = site.model()[modifier.attribute].max.attribute();
  const bool movesMax = max && std::ranges::count(def.modifiers, max, &ModifierDef::attribute) > 0;
  if (magnitude.isBracketed || fields["PeriodMode"] || site.problems().isFull()) return;
  const Reviser reviser = site.reviser();
  const Entered effect = writtenEffect(reviser, def);
  const bool beats = def.period.given();
  const Remedy kept = beats ? reviser.set(effect, "PeriodMode", "Hold") : reviser.bracket(magnitude.source);
  const std::string& health = site.model()[modifier.attribute].name;
  const Msg why = movesMax ? Msg::LentHealth : Msg::HeldHealth;
  const bool adds = modifier.operation == Operation::Add || modifier.operation == Operation::AddBase;
  if (!adds || kept.edits.empty()) return site.problems().warn(modifier.source, why, health);
  site.problems().slip(modifier.source, say(why, health), [&] {
    if (movesMax) return Remedies{Remedy{}, keeping(kept)};
    return Remedies{beats ? reviser.set(effect, "PeriodMode", "Execute") : reviser.set(effect, "Period", "1"),
                    keeping(kept)};
  });
}

bool rolls(const Expr& expr) {
  return std::ranges::any_of(expr.code, [](const Op& op) { return op.function && op.function->random; });
}

void checkFollowed(const Site& site, const Fields& fields, const Expr& time, std::string_view name) {
  const Source follow = fields.find("Follow")->key->source;
  if (!time.given())
    site.error(follow, Msg::NothingToFollow, name);
  else if (rolls(time))
    site.error(time.source, Msg::RollsEachTime, "Follow");
  else if (time.isConstant())
    site.problems().warn(follow, Msg::FollowsAConstant, name);
}

void checkStacks(const Site& site, const EffectDef& def, const ModifierDef& modifier) {
  if (!modifier.scaleWithStacks || !modifier.magnitude.mentions("STACKS")) return;
  site.problems().slip(modifier.magnitude.source, say(Msg::StacksCountedTwice), [&] {
    const Reviser reviser = site.reviser();
    const Entered effect = writtenEffect(reviser, def);
    return Remedies{reviser.set(effect, "ScaleWithStacks", "false"),
                    keeping(reviser.set(effect, "ScaleWithStacks", "true"))};
  });
}

}  // namespace

std::span<const std::string_view> lastingFields() { return kLastingFields; }

void checkEffectFields(const Site& site, const Fields& fields, const EffectDef& def) {
  const auto refuse = [&](std::string_view name, Msg why) {
    if (const Given* given = spoken(fields, name)) site.error(given->key->source, why, name);
  };
  if (def.isInstant()) {
    if (fields.hasStrangers) return;
    for (const std::string_view name : kLastingFields) refuse(name, Msg::OnlyForLasting);
    return;
  }
  refuse("OnExecute", Msg::OnlyForInstant);
  if (!fields["Period"]) refuse("CueOnExecute", Msg::CueNeverExecutes);
  if (def.stacking.type == StackingType::None) refuse("OnStack", Msg::NeedsStacking);
  const bool hasModifiers =
      def.modifiers.size() + def.added.size() + def.bonuses.size() + def.multiplied.size() + def.overridden.size() > 0;
  if (const Given* onPeriod = spoken(fields, "OnPeriod"); onPeriod && hasModifiers && !fields["PeriodMode"]) {
    site.problems().warn(onPeriod->key->source, Msg::PeriodModeUnclear);
  }
}

void checkStackingFields(const Site& site, const Fields& fields, const StackingDef& stacking) {
  if (stacking.type == StackingType::None) return;
  const Given* limit = fields.find("LimitCount");
  if (limit && stacking.type == StackingType::Refresh)
    site.error(limit->key->source, Msg::FieldsConflict, "Type: Refresh", "LimitCount");
  const Given* ceiling = fields.find("MaxDuration");
  if (ceiling && stacking.durationRefresh != DurationRefresh::Extend) {
    site.error(ceiling->key->source, Msg::FieldNeeds, "MaxDuration", "DurationRefreshPolicy: Extend");
  }
  for (const std::string_view name : {"OverflowEffects", "DenyOverflowApplication", "QueueOverflowApplication"}) {
    const Given* given = spoken(fields, name);
    // With a code name, the limit that counts may be another effect's.
    if (given && !limit && !stacking.codeName && stacking.type != StackingType::Refresh)
      site.error(given->key->source, Msg::FieldNeeds, name, "LimitCount");
    if (given && stacking.queuesOverflow && name != "QueueOverflowApplication")
      site.error(given->key->source, Msg::FieldsConflict, "QueueOverflowApplication", name);
  }
  if (!stacking.clearOnOverflow || stacking.denyOverflow) return;
  const Given& clear = *fields.find("ClearStackOnOverflow");
  site.problems().slip(clear.key->source, say(Msg::ClearWithoutDeny), [&] {
    const Reviser reviser = site.reviser();
    return Remedies{
        limit ? reviser.set(reviser.entry(stacking.source, recordOf<StackingDef>()), "DenyOverflowApplication", "true")
              : Remedy{},
        keeping(reviser.rewrite(clear.value->source, "false"))};
  });
}

void checkModifier(const Site& site, const ModifierDef& modifier, const EffectDef* effect) {
  if (effect && effect->holdsModifiers()) return;
  site.facts->references.push_back({modifier.attribute.index, RefUse::ChangesBase, modifier.source});
  if (modifier.group) site.error(modifier.source, Msg::GroupNotHeld);
  if (modifier.channel > 0) site.error(modifier.source, Msg::ChannelNotHeld);
}

void checkEffectValues(const Site& site, const Fields& fields, const EffectDef& def) {
  for (const Followed what : def.follow)
    checkFollowed(site, fields, what == Followed::Period ? static_cast<const Expr&>(def.period) : def.duration,
                  wordFor(what));
  if (rolls(def.ongoingCondition)) site.error(def.ongoingCondition.source, Msg::RollsEachTime, "OngoingCondition");
  for (const AbilityModifierDef& modifier : def.abilityModifiers) {
    if (rolls(modifier.magnitude)) site.error(modifier.magnitude.source, Msg::RollsEachTime, "ModifyAbilities");
  }
  for (const ModifierDef& modifier : def.modifiers) {
    checkModifier(site, modifier, &def);
    if (def.holdsModifiers() && modifier.attribute == site.model().rules.health)
      checkHeldHealth(site, fields, def, modifier);
    if (!fields["ScaleWithStacks"] && modifier.operation != Operation::Override) checkStacks(site, def, modifier);
  }
}

}  // namespace gaslab::impl
