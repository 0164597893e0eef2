// The tags that the rules themselves grant or raise. Every model has them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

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
  EffectRefused,
  EffectRemoved,
  TagAdded,
  TagRemoved,
  AttributeChanged,
  Moved,
};

struct KnownTag {
  std::string_view name;
  /// For an event: whom it is raised on, and who `$OTHER` is.
  std::string_view raisedOn;
  std::string_view other;
};

inline constexpr std::array<KnownTag, 24> kKnownTags{{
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
    {"Event.Effect.Refused", "the target", "the source"},
    {"Event.Effect.Removed", "the target", "the source"},
    {"Event.Tag.Added", "the unit, with the tag's name appended", "itself"},
    {"Event.Tag.Removed", "the unit, with the tag's name appended", "itself"},
    {"Event.Attribute.Changed", "the unit, with the attribute's name appended; `$AMOUNT` is the change", "itself"},
    {"Event.Moved", "the unit, on each tick that its position changes", "itself"},
}};

}  // namespace gaslab::impl
