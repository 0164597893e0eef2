#include "lab/play/renames.h"

#include "core/text.h"

namespace gaslab::impl::play {
namespace {

std::string renamed(const std::string& name, const std::vector<std::string>& before,
                    const std::vector<std::string>& after) {
  const auto place = std::ranges::find(before, name);
  if (place == before.end() || before.size() != after.size() || contains(after, name)) return name;
  const std::string& heir = after[static_cast<std::size_t>(place - before.begin())];
  return contains(before, heir) ? name : heir;
}

std::vector<std::string> unitsOf(const ScenarioDef& scenario) {
  std::vector<std::string> names;
  for (const auto& [name, unit, source] : scenario.units) {
    for (int number = 1; number <= unit.count.value_or(1); ++number)
      names.push_back(unit.count ? name + std::to_string(number) : name);
  }
  return names;
}

}  // namespace

Renames::Renames(Names before, const Model& after, const std::string& scenario)
    : before_(std::move(before)),
      after_{after.namesOf(DefKind::Scenario), after.namesOf(DefKind::Ability), after.namesOf(DefKind::Preset)} {
  if (after_.scenarios.empty()) return;
  const Id<ScenarioDef> written{
      after.find(DefKind::Scenario, scenario.empty() ? after_.scenarios[0] : ofScenario(scenario)).index};
  if (written) after_.units = unitsOf(after[written]);
}

std::string Renames::ofScenario(const std::string& name) const {
  return contains(before_.scenarios, name) ? renamed(name, before_.scenarios, after_.scenarios) : ofAbility(name);
}

std::string Renames::ofAbility(const std::string& name) const {
  return renamed(name, before_.abilities, after_.abilities);
}

std::string Renames::ofUnit(const std::string& name) const {
  const std::size_t mark = name.rfind('#');
  if (mark == std::string::npos || contains(before_.units, name)) return renamed(name, before_.units, after_.units);
  return renamed(name.substr(0, mark), before_.presets, after_.presets) + name.substr(mark);
}

}  // namespace gaslab::impl::play
