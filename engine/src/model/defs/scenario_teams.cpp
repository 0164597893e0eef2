#include "model/defs/scenario_teams.h"

#include "core/text.h"

namespace gaslab::impl {

ScenarioTeams::ScenarioTeams(const Model& model, const ScenarioDef& scenario) : model_(model) {
  std::map<std::string, TextId> byWord;
  for (const auto& entry : scenario.units) {
    // The first of a Count may be on another team than the rest.
    for (int left = std::min(entry.value.count.value_or(1), 2); left > 0; --left) {
      const TextId written = writtenTeamOf(model, entry.value, all_.empty());
      std::string word = lowerCase(model[written]);
      std::erase_if(word, [](char c) { return containsText("_- ", {&c, 1}); });
      const auto [known, isNew] = byWord.try_emplace(word, written);
      if (isNew) all_.push_back(written);
      spellings_.emplace(written, known->second);
    }
  }
}

TextId ScenarioTeams::writtenTeamOf(const Model& model, const UnitDef& def, bool isFirst) {
  if (def.team) return def.team;
  if (def.preset.given() && model[def.preset.id()].team) return model[def.preset.id()].team;
  return model.findText(isFirst ? "Blue" : "Red");
}

}  // namespace gaslab::impl
