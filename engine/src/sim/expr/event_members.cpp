#include "sim/expr/builtins.h"
#include "sim/expr/members.h"
#include "sim/flow/events.h"
#include "sim/space/things.h"

namespace gaslab::impl {
namespace {

const EventInfo& eventIn(const Call& call) { return call.evaluator->context.event; }

template <auto Member>
Cell nameInEvent(Call& call) {
  return nameValue(call, eventIn(call).*Member);
}

Cell nameHasTag(Call& call) {
  Sim& sim = simOf(call);
  const auto find = [&](DefKind kind) { return findCalled(sim, call.evaluator->context, call.args[0].text(), kind); };
  const TagQuery tag{.any = {call.args[1].id<TagDef>()}};
  if (const AbilityId ability{find(DefKind::Ability)}; ability && sim.model.matches(tag, sim.model[ability]))
    return Cell::of(true);
  const EffectId effect{find(DefKind::Effect)};
  return Cell::of(effect && sim.model.matches(tag, sim.model[effect]));
}

Cell pointOfEvent(Call& call) {
  const WorldState& world = simOf(call).world;
  const EventInfo& event = eventIn(call);
  if (event.thing && isMark(world.things[event.thing])) return Cell::of(world.things[event.thing].position);
  if (event.cast) return Cell::of(world.casts[event.cast].point);
  return Cell::of(event.other ? call.evaluator->observe(event.other, Topic::Body).position : Point{});
}

}  // namespace

void addEventMembers(Registry& registry) {
  using T = ValueType;
  MemberList(registry, FunctionKind::TextMember)(
      "hasTag", {{"Tag", ParameterType::Tag}}, T::Condition,
      "Whether the ability or effect of that name has the asset tag, or the effect grants it.", nameHasTag);
  const MemberList add(registry, FunctionKind::EventMember);
  add("hasTag", {{"Tag", ParameterType::Tag}}, T::Condition,
      "Tests its name, the asset tags of the ability or effect behind it, the action's `Tags`, and `Damage.<TYPE>`.",
      [](Call& c) { return Cell::of(eventHasTag(simOf(c), eventIn(c), c.args[1].id<TagDef>())); });
  add("ability", {}, T::Text,
      "The ability behind it, even through an effect; `''` with none. It goes wherever a name goes.",
      nameInEvent<&EventInfo::origin>);
  add("effect", {}, T::Text, "The effect that it is about, or that is behind it; `''` with none.",
      nameInEvent<&EventInfo::effect>);
  add("damageType", {}, T::Text, "The type of its damage, or of the largest part of that.",
      nameInEvent<&EventInfo::damageType>);
  add("level", {}, T::Number, "The level of that ability or effect.",
      [](Call& c) { return Cell::of(eventIn(c).level); });
  add("point", {}, T::Point,
      "The `Point` that was sent with it; or else where its cast was aimed, or where `$OTHER` stands.", pointOfEvent);
  add("projectile", {}, T::Thing,
      "The projectile that is launched or arriving, or the projectile or area whose actions raised it.",
      [](Call& c) { return cellOf(thingOf(simOf(c).world, eventIn(c))); });
}

}  // namespace gaslab::impl
