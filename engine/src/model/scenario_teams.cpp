#include "model/scenario_teams.h"

#include "core/text.h"

namespace gaslab::impl {

TextId teamOf(const Model& model, const UnitDef& def, bool isFirst) {
  if (def.team) return def.team;
  if (def.preset.given() && model[def.preset.id()].team) return model[def.preset.id()].team;
  return model.findText(isFirst ? "Blue" : "Red");
}

std::vector<TextId> teamsOf(const Model& model, const ScenarioDef& scenario) {
  std::vector<TextId> teams;
  for (const auto& entry : scenario.units) {
    // The first of a Count may be on another team than the rest.
    for (int left = std::min(entry.value.count.value_or(1), 2); left > 0; --left) {
      const TextId team = teamOf(model, entry.value, teams.empty());
      if (!contains(teams, team)) teams.push_back(team);
    }
  }
  return teams;
}

}  // namespace gaslab::impl
