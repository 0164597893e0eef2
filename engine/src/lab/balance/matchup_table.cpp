// Which fights fill a table of match-ups.
#include "core/text.h"
#include "gaslab/studies.h"
#include "host/access.h"
#include "language/matchups.h"

namespace gaslab {
namespace impl {
namespace {

/// More would not fit a picture, nor be over in a day.
constexpr std::size_t kMostCells = 10'000;

template <class Def>
Id<Def> idNamed(const Model& model, const std::string& name) {
  const Lookup lookup = model.find(kKindOf<Def>, name);
  if (!lookup.found()) throw UsageError(whyUnknown(model, kKindOf<Def>, name, lookup, {}).text);
  return {lookup.index};
}

std::vector<Fighter> fightersOf(const Build& build, const std::vector<std::string>& names) {
  std::vector<Fighter> fighters;
  fighters.reserve(names.size());
  for (const std::string& name : names) fighters.push_back({idNamed<PresetDef>(build.model, name)});
  if (!names.empty()) return fighters;
  std::set<std::uint32_t> summoned;
  for (const Facts& file : build.compiled->facts) {
    for (const SummonMention& summon : file.summons) summoned.insert(summon.preset.index);
  }
  // A hero that summons its own double is still a hero, so without two others the summoned fight too.
  for (const bool takesSummons : {false, true}) {
    fighters.clear();
    for (const About* def : build.model.all(DefKind::Preset)) {
      if (!def->inPlace && (takesSummons || !summoned.contains(def->index))) fighters.push_back({{def->index}});
    }
    if (fighters.size() > 1) break;
  }
  return fighters;
}

bool wears(const Loadout& loadout, std::uint32_t item) {
  return std::ranges::find(loadout.items, item, &Reference::index) != loadout.items.end();
}

/// In the order in which they are defined.
std::vector<std::string> wornItems(const Model& model) {
  std::set<std::uint32_t> worn;
  const auto note = [&](const Loadout& loadout) {
    for (const Ref<EffectDef>& item : loadout.items) worn.insert(item.index);
  };
  for (const About* def : model.all(DefKind::Preset)) note(model[PresetId{def->index}]);
  for (const About* def : model.all(DefKind::Scenario)) {
    for (const auto& unit : model[Id<ScenarioDef>{def->index}].units) note(unit.value);
  }
  std::vector<std::string> names;
  for (const About* def : model.all(DefKind::Effect)) {
    if (!def->inPlace && worn.contains(def->index)) names.push_back(def->name);
  }
  return names;
}

void checkSize(std::size_t rows, std::size_t columns) {
  if (rows * columns > kMostCells) throw UsageError(say(Msg::CallTooManyMatchups, kMostCells).text);
}

std::vector<Fighter> buildsOf(const Model& model, const MatchupOptions& options, const std::vector<std::string>& all) {
  const PresetId wearer = idNamed<PresetDef>(model, options.wearer);
  std::vector<EffectId> items;
  for (const std::string& name : options.items.empty() ? all : options.items) {
    const EffectId item = idNamed<EffectDef>(model, name);
    if (model[item].isInstant()) throw UsageError(say(Msg::CallItemIsInstant, name).text);
    if (!options.items.empty() || !wears(model[wearer], item.index)) items.push_back(item);
  }
  if (options.pairs) checkSize(items.size(), items.size() / 2);
  std::vector<Fighter> builds{{wearer}};
  for (const EffectId item : items) builds.push_back({wearer, {item}});
  for (std::size_t first = 0; options.pairs && first < items.size(); ++first) {
    for (const EffectId second : std::span(items).subspan(first + 1))
      builds.push_back({wearer, {items[first], second}});
  }
  return builds;
}

std::string measureOf(std::size_t side, std::string_view name) {
  return std::string(kMatchupTeams.at(side)).append(name);
}

}  // namespace
}  // namespace impl

Matchups matchupsOf(const Project& project, const MatchupOptions& options) {
  using impl::Fighter;
  const impl::Build& build = *impl::HostAccess::buildOf(project);
  if (!build.ok) throw UsageError(impl::say(impl::Msg::CallProjectBroken).text);
  Matchups table{.items = impl::wornItems(build.model)};
  const bool isSquare = options.wearer.empty();
  const std::vector<Fighter> columns = impl::fightersOf(build, options.presets);
  const std::vector<Fighter> rows = isSquare ? columns : impl::buildsOf(build.model, options, table.items);
  impl::checkSize(rows.size(), columns.size());
  for (const Fighter& fighter : rows) table.rows.push_back(impl::nameOf(build.model, fighter));
  for (const Fighter& fighter : columns) table.columns.push_back(impl::nameOf(build.model, fighter));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (isSquare && row == column) continue;
      // Initiative is drawn for each run, so neither side has the better of it, and one fight serves two cells.
      const std::size_t side = isSquare && row > column ? 1 : 0;
      impl::Matchup matchup;
      matchup.at(side) = rows[row];
      matchup.at(1 - side) = columns[column];
      table.cells.push_back({static_cast<int>(row), static_cast<int>(column), impl::nameOf(build.model, matchup),
                             impl::measureOf(side, ".winRate"), impl::measureOf(1 - side, ".winRate"),
                             impl::measureOf(side, ".lead")});
    }
  }
  return table;
}

}  // namespace gaslab
