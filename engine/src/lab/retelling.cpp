#include "lab/retelling.h"

#include "sim/abilities/casts.h"
#include "sim/effects/effects.h"
#include "sim/state/visitor.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

/// Events from before the trace mean nothing in it, but for the cues that have been told again.
class Renumberer final : public StateVisitor {
 public:
  Renumberer(Sim& sim, const std::map<EventRef, EventRef>& renewed)
      : StateVisitor(sim.model, sim.world, {}), renewed_(renewed) {}

 private:
  void onEvent(EventRef& event) override {
    const auto found = renewed_.find(event);
    event = found == renewed_.end() ? EventRef{} : found->second;
  }

  const std::map<EventRef, EventRef>& renewed_;
};

void retellEffect(Sim& sim, InstanceId id) {
  Effect& effect = sim.world[id];
  Note note{.kind = EventKind::EffectAdded,
            .unit = effect.holder,
            .other = effect.source,
            .subject = effect.def.index,
            .source = sim.model[effect.def].source,
            .a = secondsLeft(sim, effect)};
  note.of = effect.event = sim.note(note);
  note.kind = EventKind::EffectStacks;
  note.a = Number::whole(effect.stacks);
  if (effect.stacks > 1) sim.note(note);
  if (effect.active) return;
  note.kind = EventKind::EffectDeactivated;
  sim.note(note);
  sim.trace->addDetail().checks = ongoingChecks(sim, id);
}

void retellAbility(Sim& sim, SlotId id) {
  const AbilitySlot& slot = sim.world[id];
  Note note{.kind = EventKind::Cooldown,
            .unit = slot.unit,
            .subject = slot.ability.index,
            .source = sim.model[slot.ability].source,
            .a = sim.secondsUntil(slot.readyAt, sim.clockOf(slot))};
  if (note.a > kZero) sim.note(note);
  note.kind = EventKind::Cast;
  forEachCast(sim, id, [&](CastId running) {
    Cast& cast = sim.world[running];
    note.other = cast.target;
    note.a = cast.level;
    cast.event = sim.note(note);
  });
}

void retellUnit(Sim& sim, UnitId id) {
  Unit& unit = sim.world[id];
  unit.spawn = sim.trace->starts[unit.listed].spawn;
  recordStart(sim, id);
  const Scoped because(sim.cause, unit.spawn);
  for (const TagCount& count : unit.tags) {
    if (count.exact > 0)
      sim.note({.kind = EventKind::Tag,
                .variant = 1,
                .unit = id,
                .subject = count.tag.index,
                .a = Number::whole(count.exact)});
  }
  const Note rates{.kind = EventKind::Clock,
                   .unit = id,
                   .a = sim.rateOf(sim.clockOf(id)),
                   .b = sim.rateOf(sim.clockOf(id, Pace::Cooldown))};
  if (rates.a != kOne || rates.b != kOne) sim.note(rates);
  for (const InstanceId effect : unit.effects) retellEffect(sim, effect);
  for (const OwnedAbility& owned : unit.abilities) retellAbility(sim, owned.slot);
  if (!unit.present) sim.note({.kind = EventKind::Despawn, .unit = id});
}

}  // namespace

std::map<EventRef, EventRef> retell(Sim& sim, const std::map<EventRef, Note>& cues) {
  WorldState& world = sim.world;
  const Scoped unheard(sim.host, nullptr);
  world.events = world.unitsListed = 0;
  for (const UnitId unit : world.roster.oldestFirst) {
    world[unit].listed = {world.unitsListed++};
    sim.trace->starts.add({sim.note({.kind = EventKind::Spawn, .unit = unit, .other = world[unit].owner})});
  }
  std::map<EventRef, EventRef> renewed;
  for (const auto& [old, start] : cues) renewed[old] = sim.note(start);
  Renumberer(sim, renewed).walkWorld();
  for (const UnitId unit : world.roster.oldestFirst) retellUnit(sim, unit);
  return renewed;
}

void retell(host::Session& session) {
  Sim& sim = *session.sim;
  auto lasting = std::exchange(session.state.lastingCues, {});
  std::map<EventRef, Note> cues;
  for (const auto& [old, cue] : lasting) {
    cues[{old}] = {.kind = EventKind::CueStart,
                   .unit = host::unitIfKnown(sim.world, cue.unit),
                   .other = host::unitIfKnown(sim.world, cue.source),
                   .subject = sim.model.findText(cue.name).index};
  }
  for (const auto& [old, event] : retell(sim, cues))
    session.state.lastingCues[event.index] = std::move(lasting[old.index]);
}

}  // namespace gaslab::impl
