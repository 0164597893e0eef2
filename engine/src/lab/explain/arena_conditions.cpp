#include <array>

#include "core/text.h"
#include "lab/explain/arena_parts.h"
#include "sim/attributes/attributes.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"
#include "sim/space/motion.h"

namespace gaslab::impl {
namespace {

/// In the order of ConditionKind.
constexpr auto kConditionTags = std::to_array<std::string_view>(
    {"State.Stunned", "State.Stunned.Asleep", "State.Stunned.Airborne", "State.Stunned.Frozen", "State.Rooted",
     "State.Silenced", "State.Disarmed", "State.Slowed", "State.Hasted", "State.Feared", "State.Charmed",
     "State.Taunted", "State.Invulnerable", "State.Unstoppable"});

constexpr std::size_t placeOfKind(ConditionKind kind) { return static_cast<std::size_t>(kind); }
static_assert(kConditionTags.size() == placeOfKind(ConditionKind::Hurting));

/// Whether the action is among the first few of a routine.
bool opensWith(const Model& model, Routine routine, std::string_view action) {
  InstructionId at = routine.start;
  for (int left = 8; at && left > 0; --left, at = model[at].next.at) {
    if (model[at].spec->name() == action) return true;
  }
  return false;
}

std::optional<ConditionKind> conditionOfBeats(const Sim& sim, const Effect& effect) {
  const EffectDef& def = sim.model[effect.def];
  if (!effect.active || def.hidden || !def.period.given()) return std::nullopt;
  const bool isHostile = effect.source && sim.world[effect.source].team != sim.world[effect.holder].team;
  if (isHostile || opensWith(sim.model, def.onPeriod, "Damage")) return ConditionKind::Hurting;
  return opensWith(sim.model, def.onPeriod, "Heal") ? std::optional(ConditionKind::Mending) : std::nullopt;
}

/// A parabola, which is higher for a longer flight.
Number heightInFlight(ArenaTimer flight) {
  constexpr Number kHighest = Number::whole(2);
  if (flight.total <= kZero) return kZero;
  Arithmetic math;
  const Number share = math.divide(flight.elapsed, flight.total);
  const Number top = std::min(kHighest, flight.total + flight.total);
  return math.multiply(scaled(top, 4, 1), math.multiply(share, kOne - share));
}

}  // namespace

ConditionReader::ConditionReader(Sim& sim)
    : sim_(sim),
      moveBonus_{sim.model.findAttribute("MOVE_SPEED_BONUS").index},
      attackSpeed_{sim.model.findAttribute("ATTACK_SPEED").index} {
  for (const std::string_view name : kConditionTags) tags_.push_back(sim.model.findTag(name));
}

void ConditionReader::addTo(ArenaUnit& drawn, UnitId unit) const {
  using enum ConditionKind;
  std::array<bool, kConditionTags.size()> isIn{};
  for (std::size_t i = 0; i < isIn.size(); ++i) isIn[i] = hasTag(sim_, unit, tags_[i]);
  const auto has = [&](ConditionKind kind) -> bool& { return isIn[placeOfKind(kind)]; };
  const bool isDisabled = has(Stunned) || matches(sim_, unit, sim_.model.rules.disablingTags);
  has(Stunned) = isDisabled && !has(Asleep) && !has(Airborne) && !has(Frozen);
  has(Rooted) |= !isDisabled && isImmobile(sim_, unit);
  has(Slowed) |= changeIn(unit, moveBonus_) < kZero;
  has(Hasted) |= changeIn(unit, moveBonus_) > kZero || changeIn(unit, attackSpeed_) > kZero;
  for (std::size_t i = 0; i < isIn.size(); ++i) {
    if (isIn[i]) drawn.conditions.push_back({static_cast<ConditionKind>(i)});
  }
  for (const InstanceId id : sim_.world[unit].effects) {
    const std::optional<ConditionKind> kind = conditionOfBeats(sim_, sim_.world[id]);
    const EffectDef& def = sim_.model[sim_.world[id].def];
    if (kind && std::ranges::count(drawn.conditions, def.name, &ArenaCondition::name) == 0)
      drawn.conditions.push_back({*kind, def.name, lookWithin(sim_.model, def)});
  }
  drawn.height = heightOf(unit);
}

/// How far effects hold it from its base.
Number ConditionReader::changeIn(UnitId unit, AttributeId attribute) const {
  if (!attribute || !hasAttribute(sim_, {unit, attribute})) return kZero;
  const Attribute& state = freshState(sim_, {unit, attribute});
  return state.current - state.base;
}

Number ConditionReader::heightOf(UnitId unit) const {
  const TickRate rate = sim_.settings.rate;
  const Move* move = sim_.world.moves.find(sim_.world[unit].move);
  if (move && move->passesWalls && move->ticks > 0 && !move->leader)
    return heightInFlight(
        timerOf(rate.seconds(move->ticks) - scaled(move->leg.steps, 1, rate.perSecond), rate.seconds(move->ticks)));
  const TagId airborne = tags_[placeOfKind(ConditionKind::Airborne)];
  if (!hasTag(sim_, unit, airborne)) return kZero;
  Number height;
  for (const InstanceId id : sim_.world[unit].effects) {
    const Effect& effect = sim_.world[id];
    if (!effect.active || !contains(sim_.model[effect.def].grantedTags, airborne)) continue;
    const Number left = secondsLeft(sim_, effect);
    height =
        std::max(height, left == kLargest ? kOne : heightInFlight(timerOf(left, rate.seconds(effect.duration.ticks))));
  }
  return height;
}

}  // namespace gaslab::impl
