#include "io/saves/mending.h"

#include "lab/scenarios/player.h"
#include "sim/limits.h"

namespace gaslab::impl::saves {
namespace {

/// Held modifiers and watches name modifiers, attributes and variables by their earlier numbers.
void forgetWhatFollows(WorldState& world) {
  world.heldModifiers = {};
  world.timeWatchers.clear();
  world.spaceWatchers.clear();
  for (Attribute& state : world.attributes) {
    state.firstHeld = {};
    state.watched = state.dirty = state.refreshing = false;
  }
  for (const UnitId unit : world.roster.oldestFirst) {
    world[unit].watchers.clear();
    world[unit].watchedTopics = 0;
  }
  for (const FrameId id : allIn(world.frames)) world[id].watchers.clear();
}

/// The scenario's expressions may name a unit that it has gained, so that has its slot, as one that has left.
void fillSeats(Mending& mending) {
  WorldState& world = mending.world;
  UnitId seat{0};
  const std::vector<Entrant> entrants = entrantsOf(mending.model, mending.patch.scenario);
  for (std::uint32_t entry = 0; entry < entrants.size(); ++entry) {
    const UnitDef& def = mending.model[mending.patch.scenario].units[entry].value;
    for (std::uint32_t i = 0; i < entrants[entry].count; ++i, ++seat.index) {
      Unit& unit = world.units[seat.index];
      if (unit.serial != kNoIndex) continue;
      world.roster.freeSlots.push_back(seat);
      world.roster.departed.push_back(world.roster.add());
      unit.serial = world.roster.appeared - 1;
      unit.listed = {world.unitsListed++};
      unit.age = mending.sim.newAge();
      unit.team = {0};
      unit.origin = {def.preset.id(), mending.patch.scenario, entry, def.count ? static_cast<int>(i) + 1 : 0};
      unit.until = mending.sim.after(kSecondsRemembered);
      unit.variables.resize(mending.model.unitVariables.size());
      mending.lose(LossKind::Script, mending.sim.nameOf(seat), {}, Msg::LossUnitLate);
    }
  }
}

/// The script goes on from the present moment, as it is now written.
void resumeScript(Mending& mending) {
  Sim& sim = mending.sim;
  const Id<ScenarioDef> scenario = mending.patch.scenario;
  const std::string& name = mending.patch.legend.scenario;
  sim.world.timers.drop([](const Timer& timer) { return timer.kind == TimerKind::Command; });
  if (!scenario || mending.patch.hasChanged(scenario, Trait::Form)) {
    if (!name.empty() && (!scenario || !sim.world.posted.empty()))
      mending.lose(LossKind::Script, name, {}, scenario ? Msg::LossPosted : Msg::LossScenario);
    sim.world.posted.clear();
  }
  if (!scenario) return;
  const Schedule& schedule = scriptOf(mending.session).schedule();
  for (std::uint32_t index = 0; index < schedule.commands.size(); ++index) {
    const PlannedCommand& plan = schedule.commands[index];
    const Tick last = std::min(plan.until, schedule.lastTick);
    if (last < sim.now()) continue;
    std::uint32_t repeat = 0;
    Tick next = plan.first;
    while (next < sim.now() && plan.every.seconds != kZero)
      next = laterBy(plan.first,
                     sim.settings.rate.beatWithin(plan.every, ++repeat, {plan.until - plan.first, plan.untilRest}));
    if (next >= sim.now() && next <= last)
      sim.setTimer(TimerKind::Command, {next}, index, Handle<CommandDef>{index, repeat});
  }
}

}  // namespace

void Mending::lose(LossKind kind, const std::string& name, UnitId unit, Msg why) {
  const host::UnitId whose = host::unitId(world, unit);
  // The stacks, beats and branches of one thing go together.
  const Message words = say(why, name);
  const Message message = unit ? say(Msg::LossOfUnit, sim.nameOf(unit), words) : words;
  if (losses.empty() || losses.back().unit != whose || losses.back().message.text != message.text)
    losses.push_back({kind, name, whose, message});
}

std::vector<host::Loss> mend(host::Session& session, Opened& opened) {
  Mending mending(session, opened);
  // They say which lines of the earlier files have had errors.
  mending.world.reported.clear();
  session.state.isUntouched = false;
  forgetWhatFollows(mending.world);
  pruneUnits(mending);
  pruneActivities(mending);
  scrub(mending);
  retime(mending);
  fillSeats(mending);
  resumeScript(mending);
  refit(mending);
  // What is taken off and given again, perhaps under another name, must not cut what a `Max` bounds.
  const Transition transition(mending.sim);
  rederive(mending);
  reconcile(mending);
  return std::move(mending.losses);
}

}  // namespace gaslab::impl::saves
