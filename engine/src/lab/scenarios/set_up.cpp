#include "lab/scenarios/set_up.h"

#include <charconv>

#include "core/vectors.h"
#include "lab/scenarios/formation.h"
#include "model/defs/scenario_teams.h"
#include "sim/abilities/grants.h"
#include "sim/attributes/attributes.h"
#include "sim/expr/evaluator.h"
#include "sim/flow/events.h"
#include "sim/space/walls.h"
#include "sim/units.h"

namespace gaslab::impl {
namespace {

/// Everyone is there before anyone does anything, and then they go by initiative.
class SetUp {
 public:
  SetUp(Sim& sim, Id<ScenarioDef> scenario) : sim_(sim), scenario_(scenario), teams_(sim.model, sim.model[scenario]) {}

  void run(std::uint64_t seed) {
    const std::uint32_t count = countUnits();
    isDressed_.resize(count);
    reserveUnits(sim_, count);
    Formation formation(sim_.model, scenario_, teams_, seed);
    addAll(formation);
    addWalls();
    formation.turn(sim_);
    Roster& roster = sim_.world.roster;
    roster.shuffle(seed);
    sortBy(sim_.world.rotators, &Rotator::unit, roster.before());
    for (const ZoneId zone : sim_.world.zoneOrder) {
      if (sim_.world.zones.has(zone)) sortBy(sim_.world.zones[zone].members, &Member::unit, roster.before());
    }
    for (std::uint32_t turn = 0; turn < count; ++turn) dress(roster.byInitiative[turn]);
    // Whoever a passive summons starts its own.
    for (std::uint32_t turn = 0; turn < count; ++turn) forUnit(roster.byInitiative[turn], startPassives);
    for (std::uint32_t turn = 0; turn < count; ++turn) forUnit(roster.byInitiative[turn], finishStarting);
    for (Rotator& each : sim_.world.rotators)
      each.isControlled = sim_.settings.isTraining && sim_.world[each.unit].origin.scenario;
  }

 private:
  const Entries<std::string, UnitDef>& entries() const { return sim_.model[scenario_].units; }

  std::uint32_t countUnits() {
    const std::int64_t most = sim_.settings.limits.units;
    std::int64_t count = 0;
    for (const auto& entry : entries()) {
      count += entry.value.count.value_or(1);
      if (count > most) sim_.halt(entry.value.source, say(Msg::TooManyUnits, most));
    }
    return static_cast<std::uint32_t>(count);
  }

  void addWalls() {
    const Context context = contextOfUnit(sim_, {0});
    for (const WallDef& def : sim_.model[scenario_].walls)
      addWall(sim_, {withinWorld(pointOf(sim_, context, def.from)), withinWorld(pointOf(sim_, context, def.to))},
              def.source);
  }

  void addAll(Formation& formation) {
    const Scoped deferring(sim_.deferPassives, true);
    for (std::uint32_t entry = 0; entry < entries().size(); ++entry) {
      const UnitDef& def = entries()[entry].value;
      for (const auto& start : def.attributes) dressThoseIn(start.value);
      for (const auto& start : def.variables) dressThoseIn(start.value);
      for (int number = 1; number <= def.count.value_or(1); ++number)
        add(def, {def.preset.id(), scenario_, entry, def.count ? number : 0}, formation);
    }
  }

  void add(const UnitDef& def, const Origin& origin, Formation& formation) {
    const Context context{.index = origin.number};
    const UnitId unit = UnitId::at(sim_.world.units.size());
    const TextId team = teams_.of(def, unit.index == 0);
    const bool isEnemy = unit.index > 0 && team != sim_.world[UnitId{0}].team;
    const Point written = withinWorld(pointOf(sim_, context, def.position, formation.next(team)));
    const Spawn spawn{.origin = origin,
                      .team = team,
                      .position = isEnemy ? withinWorld(written + sim_.model[scenario_].enemyShift) : written,
                      .facing = directionOf(numberOf(sim_, context, def.facing))};
    thenDeliver(sim_, [&] { addUnit(sim_, spawn); });
    if (def.name.find('#') != std::string::npos) keepFromSummons(sim_.nameOf(unit));
  }

  /// A summon is called after its preset, as in `Wolf#1`, and so may a written unit be.
  void keepFromSummons(std::string_view name) {
    const std::size_t mark = name.rfind('#');
    const PresetId preset{sim_.model.find(DefKind::Preset, name.substr(0, mark)).index};
    int number = 0;
    const char* end = name.data() + name.size();
    if (preset && std::from_chars(name.data() + mark + 1, end, number).ptr == end)
      sim_.world.takenNumbers.emplace(sim_.model.keyOf(preset), number);
  }

  /// A starting value that reads an earlier unit sees it with its starting effects.
  void dressThoseIn(const Expr& start) {
    for (const Op& op : start.code) {
      if (op.code != OpCode::Constant || op.type != ValueType::Units) continue;
      if (const UnitId unit = firstOf(sim_.world, op.value)) dress(unit);
    }
  }

  void dress(UnitId unit) {
    if (isDressed_[unit.index]) return;
    isDressed_[unit.index] = true;
    wearEffects(sim_, unit);
  }

  void forUnit(UnitId unit, void (*step)(Sim&, UnitId)) {
    const Scoped because(sim_.cause, sim_.world[unit].spawn);
    thenDeliver(sim_, [&] { step(sim_, unit); });
  }

  Sim& sim_;
  Id<ScenarioDef> scenario_;
  ScenarioTeams teams_;
  std::vector<bool> isDressed_;
};

}  // namespace

void populate(Sim& sim, Id<ScenarioDef> scenario, std::uint64_t seed) { SetUp(sim, scenario).run(seed); }

}  // namespace gaslab::impl
