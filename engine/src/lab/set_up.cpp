#include "lab/set_up.h"

#include "model/scenario_teams.h"
#include "sim/evaluator.h"
#include "sim/events.h"
#include "sim/grants.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

Point usualPosition(std::int64_t ordinal) {
  return ordinal == 0 ? Point{} : Point{Number::whole(5), Number::whole(2 * (ordinal - 1))};
}

void spawnListed(Sim& sim, const UnitDef& def, const Origin& origin, std::int64_t ordinal) {
  const Context context{.index = origin.number};
  const Spawn spawn{.origin = origin,
                    .team = teamOf(sim.model, def, ordinal == 0),
                    .position = withinWorld(pointOf(sim, context, def.position, usualPosition(ordinal))),
                    .facing = directionOf(numberOf(sim, context, def.facing))};
  thenDeliver(sim, [&] { spawnUnit(sim, spawn); });
}

void makeRoomFor(Sim& sim, const ScenarioDef& scenario) {
  const std::int64_t most = sim.settings.limits.units;
  std::int64_t count = 0;
  for (const auto& entry : scenario.units) {
    count += entry.value.count.value_or(1);
    if (count > most) sim.halt(entry.value.source, say(Msg::TooManyUnits, most));
  }
  sim.world.attributes.reserve(static_cast<std::size_t>(count) * sim.attributeCount);
}

void spawnAll(Sim& sim, Id<ScenarioDef> scenario) {
  const Scoped deferring(sim.deferPassives, true);
  const auto& entries = sim.model[scenario].units;
  makeRoomFor(sim, sim.model[scenario]);
  std::int64_t ordinal = 0;
  for (std::uint32_t entry = 0; entry < entries.size(); ++entry) {
    const UnitDef& def = entries[entry].value;
    for (int number = 1; number <= def.count.value_or(1); ++number) {
      spawnListed(sim, def, {def.preset.id(), scenario, entry, def.count ? number : 0}, ordinal++);
    }
  }
}

}  // namespace

void populate(Sim& sim, Id<ScenarioDef> scenario) {
  spawnAll(sim, scenario);
  // Whoever a passive summons starts its own.
  const std::uint32_t count = sim.world.units.size();
  for (UnitId unit{0}; unit.index < count; ++unit.index) {
    const Scoped because(sim.cause, sim.world[unit].spawn);
    thenDeliver(sim, [&] { startPassives(sim, unit); });
  }
}

}  // namespace gaslab::impl
