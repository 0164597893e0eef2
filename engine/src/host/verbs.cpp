// What each command does. A log may leave any field out, so none is taken for granted.
#include "host/command.h"
#include "host/session.h"

#include "sim/abilities/buffer.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/release.h"
#include "sim/abilities/rotations.h"
#include "sim/attributes/combat.h"
#include "sim/attributes/levels.h"
#include "sim/effects/stacking.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/space/motion.h"
#include "sim/space/things.h"
#include "sim/space/walls.h"

namespace gaslab::host {
namespace {

using impl::Sim;

/// For a verb with nothing to answer.
template <void (*kWork)(Sim&, const Command&)>
Reply plainly(Session& session, const Command& command) {
  kWork(*session.sim, command);
  return {};
}

void removeUnit(Sim& sim, const Command& command) { dismiss(sim, command.unit); }

void setPosition(Sim& sim, const Command& command) {
  placeUnit(sim, command.unit, command.point.value_or(impl::Point{}));
}

void setFacing(Sim& sim, const Command& command) {
  impl::Unit& body = sim.world[command.unit];
  body.facing = impl::directionOf(command.amount.value_or(Number{}));
  touch(sim, body, impl::Topic::Body);
}

void walk(Sim& sim, const Command& command) {
  if (command.point || findRotator(sim.world, command.unit))
    admitRotator(sim.world, command.unit).destination = command.point;
}

Reply endMove(Session& session, const Command& command) {
  if (!session.sim->world[command.unit].move) return {};
  stopMove(*session.sim, command.unit);
  return {.worked = true};
}

Reply bringBack(Session& session, const Command& command) {
  if (session.sim->world[command.unit].alive) return {};
  revive(*session.sim, command.unit, command.amount, {});
  return {.worked = true};
}

void setLevel(Sim& sim, const Command& command) { setUnitLevel(sim, command.unit, command.level.value_or(impl::kOne)); }

void addTag(Sim& sim, const Command& command) { addFixedTag(sim, command.unit, {command.subject}, {}); }

void removeTag(Sim& sim, const Command& command) { removeFixedTag(sim, command.unit, {command.subject}, {}); }

void grant(Sim& sim, const Command& command) {
  const impl::AbilityId ability{command.subject};
  grantAbility(sim, command.unit, ability, {command.level}, sim.model[ability].source);
}

void revoke(Sim& sim, const Command& command) { removeAbility(sim, command.unit, {command.subject}); }

void relevel(Sim& sim, const Command& command) {
  setAbilityLevel(sim, command.unit, {command.subject}, command.level.value_or(impl::kOne));
}

Reply activate(Session& session, const Command& command) {
  return {static_cast<std::uint64_t>(commandCast(*session.sim, requestOf(*session.sim, command))), true};
}

Reply stopAbility(Session& session, const Command& command) {
  Sim& sim = *session.sim;
  const impl::SlotId slot = slotOf(sim.world[command.unit], {command.subject});
  if (!slot || !sim.world[slot].active) return {};
  endCasts(sim, slot, command.verb == Verb::CancelAbility);
  return {.worked = true};
}

Reply letGo(Session& session, const Command& command) {
  Sim& sim = *session.sim;
  if (!command.values.empty()) refuse(Msg::HostReleaseArguments);
  const impl::SlotId slot = grantedSlot(sim.world, command.unit, {command.subject});
  if (!slot || !sim.world[slot].active) return {};
  releaseInput(sim, requestOf(sim, command));
  return {.worked = true};
}

void removeEffect(Sim& sim, const Command& command) {
  removeMatching(sim, command.unit, command.stacks,
                 [&](const impl::Effect& effect) { return effect.def.index == command.subject; });
}

void removeTagged(Sim& sim, const Command& command) {
  const impl::TagQuery query{.any = {{command.subject}}};
  removeMatching(sim, command.unit, std::nullopt,
                 [&](const impl::Effect& effect) { return sim.model.matches(query, sim.model[effect.def]); });
}

Reply removeInstance(Session& session, const Command& command) {
  bool found = false;
  removeMatching(*session.sim, command.unit, std::nullopt, [&](const impl::Effect& effect) {
    found = found || effect.age == command.serial;
    return effect.age == command.serial;
  });
  return {.worked = found};
}

void sendEvent(Sim& sim, const Command& command) {
  const Number amount = command.amount.value_or(Number{});
  const impl::UnitId other = command.other ? command.other : command.unit;
  sim.note({.kind = EventKind::Signal, .unit = command.unit, .other = other, .subject = command.subject, .a = amount});
  const impl::ThingId mark = command.point ? markPoint(sim, *command.point) : impl::ThingId{};
  raise(sim, command.unit, {.name = {command.subject}, .other = other, .amount = amount, .raw = amount, .thing = mark});
}

Reply raiseWall(Session& session, const Command& command) {
  if (session.sim->world.walls.size() == impl::kMaxWalls) refuse(Msg::TooManyWalls, impl::kMaxWalls);
  return {addWall(*session.sim, {command.point.value_or(impl::Point{}), command.end.value_or(impl::Point{})}, {})};
}

Reply lowerWall(Session& session, const Command& command) {
  const std::vector<impl::Wall>& walls = session.sim->world.walls;
  const auto found = std::ranges::find(walls, command.serial, &impl::Wall::age);
  if (found == walls.end()) return {};
  removeWalls(*session.sim, [&, ring = found->thing](const impl::Wall& wall) {
    return ring ? wall.thing == ring : wall.age == command.serial;
  });
  return {.worked = true};
}

/// In the order of Verb.
constexpr std::array<VerbSpec, static_cast<std::size_t>(Verb::HitWithProjectile) + 1> kVerbs{{
    {.name = "addUnit", .obey = obeyAddUnit, .subject = IdKind::Preset, .needsUnit = false, .needsWorld = true},
    {.name = "removeUnit", .obey = plainly<removeUnit>, .needsWorld = true},
    {"setPosition", plainly<setPosition>},
    {"setFacing", plainly<setFacing>},
    {"setLevel", plainly<setLevel>},
    {"setBase", obeySetBase, IdKind::Attribute},
    {"addAttributeSet", obeyAddAttributeSet, IdKind::AttributeSet},
    {"addTag", plainly<addTag>, IdKind::Tag},
    {"removeTag", plainly<removeTag>, IdKind::Tag},
    {"grantAbility", plainly<grant>, IdKind::Ability},
    {"removeAbility", plainly<revoke>, IdKind::Ability},
    {"setAbilityLevel", plainly<relevel>, IdKind::Ability},
    {"activate", activate, IdKind::Ability},
    {"endAbility", stopAbility, IdKind::Ability},
    {"cancelAbility", stopAbility, IdKind::Ability},
    {"applyEffect", obeyApplyEffect, IdKind::Effect},
    {.name = "prepareEffect", .obey = obeyPrepareEffect, .subject = IdKind::Effect, .needsUnit = false},
    {"applyPrepared", obeyApplyPrepared},
    {.name = "discardPrepared", .obey = obeyDiscardPrepared, .needsUnit = false},
    {"removeEffect", plainly<removeEffect>, IdKind::Effect},
    {"removeEffectsWithTag", plainly<removeTagged>, IdKind::Tag},
    {"removeInstance", removeInstance},
    {"sendEvent", plainly<sendEvent>, IdKind::Tag},
    {.name = "addWall", .obey = raiseWall, .needsUnit = false, .needsWorld = true},
    {.name = "removeWall", .obey = lowerWall, .needsUnit = false, .needsWorld = true},
    {"walk", plainly<walk>},
    {"stopWalking", plainly<walk>},
    {"stopMove", endMove},
    {"revive", bringBack},
    {"release", letGo, IdKind::Ability},
    {.name = "endProjectile", .obey = obeyEndProjectile, .needsUnit = false},
    {"hitWithProjectile", obeyHitWithProjectile},
}};

}  // namespace

std::span<const VerbSpec> verbSpecs() { return kVerbs; }

std::pair<std::string_view, IdKind> labelOf(Verb verb) {
  static constexpr auto kLabels = [] {
    std::array<std::pair<std::string_view, IdKind>, kVerbs.size()> labels;
    for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = {kVerbs[i].name, kVerbs[i].subject};
    return labels;
  }();
  return kLabels[static_cast<std::size_t>(verb)];
}

impl::CastRequest requestOf(Sim& sim, const Command& command) {
  const impl::AbilityDef& def = sim.model[impl::AbilityId{command.subject}];
  impl::CastRequest request{command.unit, {command.subject}, def.source, command.other, command.point};
  for (const Given& given : command.values) {
    const impl::Variable variable = sim.model.findVariable(def.castScope, given.name);
    if (given.name.empty() || !variable.given() || sim.model[variable].type != given.type)
      refuse(Msg::CannotPassVariable, def.name, given.name);
    const bool isGroup = given.type == impl::ValueType::Units;
    request.variables.push_back({variable, isGroup ? makeGroup(sim.world, given.units) : given.cell});
  }
  return request;
}

}  // namespace gaslab::host
