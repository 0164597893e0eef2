// Turns a game's calls into commands, and gives them.
#include "gaslab/host/world.h"
#include "host/session.h"
#include "sim/flow/events.h"

namespace gaslab::host {
namespace {

/// A command to one unit. `subject` is the value of the id that the verb is about, if it has one.
Reply order(Session& session, UnitId unit, Command command, std::uint64_t subject = 0) {
  command.unit = knownUnit(session.sim->world, unit);
  const IdKind kind = specOf(command.verb).subject;
  if (kind != IdKind::Unit) command.subject = session.ids.indexOf(kind, subject);
  return give(session, command);
}

template <class Quantity>
auto boundedIfGiven(const std::optional<Quantity>& quantity) {
  return quantity ? std::optional(bounded(*quantity)) : std::nullopt;
}

Applied appliedFrom(Reply reply) { return {reply.worked, {reply.value}}; }

void checkUnit(const impl::Sim& sim, const Command& command) {
  if (!specOf(command.verb).needsUnit) return;
  if (!command.unit) refuse(Msg::HostWrongUnit);
  if (!sim.world[command.unit].present) refuse(Msg::HostUnitGone, sim.nameOf(command.unit));
}

/// As a scenario's command is, it is the cause of what follows. A game moves its units all the time, and that is no
/// news.
impl::EventRef noteCommand(impl::Sim& sim, const Command& command) {
  const bool isSteering = command.verb == Verb::Walk || command.verb == Verb::StopWalking;
  if (!specOf(command.verb).needsUnit || command.verb <= Verb::SetFacing || isSteering) return {};
  const bool isFromOther = command.verb == Verb::ApplyEffect && command.other;
  return sim.note({.kind = EventKind::Command,
                   .variant = static_cast<std::uint8_t>(command.verb),
                   .unit = isFromOther ? command.other : command.unit,
                   .other = isFromOther ? command.unit : command.other,
                   .subject = command.subject,
                   .b = impl::kOne});
}

Reply obey(Session& session, const Command& command, bool isOwn) {
  impl::Sim& sim = *session.sim;
  const std::uint32_t events = sim.world.events;
  const impl::Scoped because(sim.cause, isOwn ? noteCommand(sim, command) : sim.cause);
  try {
    return specOf(command.verb).obey(session, command);
  } catch (const UsageError&) {
    sim.world.events = events;
    if (sim.trace) sim.trace->truncate(events, sim.world.unitsListed);
    throw;
  }
}

}  // namespace

Command withSerials(const impl::WorldState& world, Command command) {
  forEachUnitIn(command, [&](impl::UnitId& unit) { unit = {world[unit].serial}; });
  return command;
}

Command withSlots(const impl::WorldState& world, Command command) {
  forEachUnitIn(command, [&](impl::UnitId& unit) {
    unit = world.unitOfSerial(unit.index);
    if (!unit) refuse(Msg::HostWrongUnit);
  });
  return command;
}

Command castCommand(const Session& session, UnitId unit, AbilityId ability, const CastDef& cast) {
  const impl::Sim& sim = *session.sim;
  return {.verb = Verb::Activate,
          .unit = knownUnit(sim.world, unit),
          .other = knownUnitOrNobody(sim.world, cast.target),
          .subject = session.ids[ability].index,
          .point = boundedIfGiven(cast.point),
          .values = givenFrom(sim, cast.arguments)};
}

Command effectCommand(const Session& session, Verb verb, const EffectDef& effect) {
  return {.verb = verb,
          .other = knownUnitOrNobody(session.sim->world, effect.source),
          .subject = session.ids[effect.effect].index,
          .level = boundedIfGiven(effect.level),
          .amount = boundedIfGiven(effect.duration),
          .stacks = effect.stacks == 1 ? std::nullopt : std::optional(effect.stacks),
          .values = givenFrom(*session.sim, effect.setByCaller)};
}

Reply perform(Session& session, const Command& command) {
  impl::Sim& sim = *session.sim;
  checkUnit(sim, command);
  // What an action commands follows from the command that ran it.
  const bool isOwn = session.mode != Mode::Acting;
  if (const std::shared_ptr<Follower> following = isOwn ? session.follower.lock() : nullptr)
    following->commanding(command);
  Reply reply;
  session.simulate([&] {
    const impl::Nested nested(sim, {});
    sim.step({});
    if (!sim.cutOff) thenDeliver(sim, [&] { reply = obey(session, command, isOwn); });
  });
  session.remember(command, isOwn);
  return reply;
}

Reply give(Session& session, const Command& command) {
  session.enter(specOf(command.verb).needsWorld ? Mode::Notifying : Mode::Acting);
  if (session.state.replaying && session.mode != Mode::Acting) refuse(Msg::HostReplaying);
  const Reply reply = perform(session, command);
  session.deliver();
  return reply;
}

void Commands::setPosition(UnitId unit, Point position) {
  order(*session(), unit, {.verb = Verb::SetPosition, .point = bounded(position)});
}

void Commands::setFacing(UnitId unit, Number degrees) {
  order(*session(), unit, {.verb = Verb::SetFacing, .amount = bounded(degrees)});
}

void Commands::walk(UnitId unit, Point destination) {
  order(*session(), unit, {.verb = Verb::Walk, .point = bounded(destination)});
}

void Commands::stopWalking(UnitId unit) { order(*session(), unit, {Verb::StopWalking}); }

bool Commands::stopMove(UnitId unit) { return order(*session(), unit, {Verb::StopMove}).worked; }

bool Commands::revive(UnitId unit, std::optional<Number> health) {
  return order(*session(), unit, {.verb = Verb::Revive, .amount = boundedIfGiven(health)}).worked;
}

void Commands::setLevel(UnitId unit, Number level) {
  order(*session(), unit, {.verb = Verb::SetLevel, .level = bounded(level)});
}

void Commands::setBase(UnitId unit, AttributeId attribute, Number value) {
  order(*session(), unit, {.verb = Verb::SetBase, .amount = bounded(value)}, attribute.value);
}

void Commands::addAttributeSet(UnitId unit, AttributeSetId set) {
  order(*session(), unit, {Verb::AddAttributeSet}, set.value);
}

void Commands::addTag(UnitId unit, TagId tag) { order(*session(), unit, {Verb::AddTag}, tag.value); }

void Commands::removeTag(UnitId unit, TagId tag) { order(*session(), unit, {Verb::RemoveTag}, tag.value); }

void Commands::grantAbility(UnitId unit, AbilityId ability, std::optional<Number> level) {
  order(*session(), unit, {.verb = Verb::GrantAbility, .level = boundedIfGiven(level)}, ability.value);
}

void Commands::removeAbility(UnitId unit, AbilityId ability) {
  order(*session(), unit, {Verb::RemoveAbility}, ability.value);
}

void Commands::setAbilityLevel(UnitId unit, AbilityId ability, Number level) {
  order(*session(), unit, {.verb = Verb::SetAbilityLevel, .level = bounded(level)}, ability.value);
}

CastResult Commands::activate(UnitId unit, AbilityId ability, const CastDef& cast) {
  const Reply reply = give(*session(), castCommand(*session(), unit, ability, cast));
  return reply.worked ? static_cast<CastResult>(reply.value) : CastResult::FailOtherReason;
}

bool Commands::release(UnitId unit, AbilityId ability, const CastDef& aim) {
  Command command = castCommand(*session(), unit, ability, aim);
  command.verb = Verb::Release;
  return give(*session(), command).worked;
}

bool Commands::endAbility(UnitId unit, AbilityId ability) {
  return order(*session(), unit, {Verb::EndAbility}, ability.value).worked;
}

bool Commands::cancelAbility(UnitId unit, AbilityId ability) {
  return order(*session(), unit, {Verb::CancelAbility}, ability.value).worked;
}

Applied Commands::applyEffect(UnitId target, const EffectDef& effect) {
  return appliedFrom(
      order(*session(), target, effectCommand(*session(), Verb::ApplyEffect, effect), effect.effect.value));
}

void Commands::removeEffect(UnitId unit, EffectId effect, std::optional<int> stacks) {
  order(*session(), unit, {.verb = Verb::RemoveEffect, .stacks = stacks}, effect.value);
}

void Commands::removeEffectsWithTag(UnitId unit, TagId tag) {
  order(*session(), unit, {Verb::RemoveEffectsWithTag}, tag.value);
}

bool Commands::removeInstance(UnitId unit, InstanceId instance) {
  return order(*session(), unit, {.verb = Verb::RemoveInstance, .serial = instance.value}).worked;
}

void Commands::sendEvent(UnitId unit, TagId event, UnitId other, Number amount, std::optional<Point> point) {
  const impl::UnitId sender = knownUnitOrNobody(session()->sim->world, other);
  order(*session(), unit,
        {.verb = Verb::SendEvent, .other = sender, .amount = bounded(amount), .point = boundedIfGiven(point)},
        event.value);
}

bool Commands::endProjectile(std::uint64_t projectile, std::optional<Point> wall) {
  return give(*session(), {.verb = Verb::EndProjectile, .serial = projectile, .point = boundedIfGiven(wall)}).worked;
}

bool Commands::hitWithProjectile(std::uint64_t projectile, UnitId unit, std::optional<Point> at) {
  return order(*session(), unit, {.verb = Verb::HitWithProjectile, .serial = projectile, .point = boundedIfGiven(at)})
      .worked;
}

UnitId World::addUnit(const UnitDef& def) {
  const Ids& ids = session()->ids;
  Command command{.verb = Verb::AddUnit,
                  .subject = def.preset ? ids[def.preset].index : impl::kNoIndex,
                  .level = boundedIfGiven(def.level),
                  .amount = bounded(def.facing),
                  .point = bounded(def.position),
                  .radius = boundedIfGiven(def.radius),
                  .team = def.team};
  if (def.attributeSets) {
    command.sets.emplace();
    for (const AttributeSetId set : *def.attributeSets) command.sets->push_back(ids[set]);
  }
  for (const auto& [attribute, value] : def.attributes) command.attributes.push_back({ids[attribute], bounded(value)});
  return {give(*session(), command).value};
}

void World::removeUnit(UnitId unit) { order(*session(), unit, {Verb::RemoveUnit}); }

WallId World::addWall(Point from, Point to) {
  return {give(*session(), {.verb = Verb::AddWall, .point = bounded(from), .end = bounded(to)}).value};
}

bool World::removeWall(WallId wall) {
  return give(*session(), {.verb = Verb::RemoveWall, .serial = wall.value}).worked;
}

PreparedId Commands::prepareEffect(const EffectDef& effect) {
  return {give(*session(), effectCommand(*session(), Verb::PrepareEffect, effect)).value};
}

Applied Commands::applyPrepared(UnitId target, PreparedId prepared) {
  return appliedFrom(order(*session(), target, {.verb = Verb::ApplyPrepared, .serial = prepared.value}));
}

void Commands::discardPrepared(PreparedId prepared) {
  give(*session(), {.verb = Verb::DiscardPrepared, .serial = prepared.value});
}

}  // namespace gaslab::host
