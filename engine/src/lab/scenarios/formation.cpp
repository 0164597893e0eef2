#include "lab/scenarios/formation.h"

#include <set>

#include "sim/units.h"

namespace gaslab::impl {
namespace {

constexpr Number kGapOfRows = Number::whole(5);

Point placeInRow(Number x, std::int64_t ordinal) { return {x, Number::whole(2 * ordinal)}; }

}  // namespace

Formation::Formation(const Model& model, Id<ScenarioDef> scenario, const ScenarioTeams& names, std::uint64_t seed) {
  std::vector<TextId> teams;
  std::set<TextId> fighting;
  for (std::uint32_t entry = 0; entry < model[scenario].units.size(); ++entry) {
    const UnitDef& def = model[scenario].units[entry].value;
    for (int left = def.count.value_or(1); left > 0; --left) teams.push_back(names.of(def, teams.empty()));
    if (!teams.empty() && !rotationOf(model, {def.preset.id(), scenario, entry}).empty()) fighting.insert(teams.back());
  }
  // Two rows mirror each other. Of more teams one stands alone, and the seed says which.
  if (fighting.size() > 1) dealRows(teams, names.all().size() > 2 ? seed : 1);
}

void Formation::dealRows(const std::vector<TextId>& teams, std::uint64_t seed) {
  std::map<TextId, std::int64_t> sizes;
  for (const TextId team : teams) ++sizes[team];
  const std::vector<std::uint32_t> order = drawOrder(seed, static_cast<std::uint32_t>(teams.size()));
  std::int64_t taken = 0;
  for (std::uint32_t turn = 0; turn < teams.size(); ++turn) {
    const TextId team = teams[order[turn]];
    if (rows_.try_emplace(team, turn == 0 ? kZero : kGapOfRows, taken).second && turn > 0) taken += sizes[team];
  }
}

Point Formation::next(TextId team) {
  if (rows_.empty()) return placed_++ == 0 ? Point{} : placeInRow(kGapOfRows, placed_ - 2);
  Row& row = rows_[team];
  return placeInRow(row.x, row.taken++);
}

void Formation::turn(Sim& sim) const {
  if (rows_.empty()) return;
  struct Sum {
    Wide x = 0;
    std::int64_t count = 0;
  };
  Sum all;
  std::map<TextId, Sum> byTeam;
  for (const UnitId id : sim.world.roster.oldestFirst) {
    const Unit& unit = sim.world[id];
    for (Sum* sum : {&all, &byTeam[unit.team]}) *sum = {sum->x + unit.position.x.millionths, sum->count + 1};
  }
  for (const UnitId id : sim.world.roster.oldestFirst) {
    Unit& unit = sim.world[id];
    if (!unit.origin.scenario || sim.model[unit.origin.scenario].units[unit.origin.entry].value.facing.given())
      continue;
    const Sum& own = byTeam[unit.team];
    const bool areEnemiesBehind = all.x - own.x < Wide{unit.position.x.millionths} * (all.count - own.count);
    if (areEnemiesBehind) unit.facing = {-kOne, kZero};
  }
}

}  // namespace gaslab::impl
