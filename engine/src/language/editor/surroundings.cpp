#include "language/editor/proposer.h"
#include "language/editor/words.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

namespace {

bool encloses(const About& def, Source place) { return place && covers(def.source, place.file(), place.begin()); }

template <class Def>
Id<Def> definitionAround(const Model& model, Source place) {
  Id<Def> best;
  for (const About* def : model.all(kKindOf<Def>)) {
    if (encloses(*def, place) && (!best || def->source > model[best].source)) best = {def->index};
  }
  return best;
}

/// A scenario keeps no scope, so it is read from its expressions: the one at the place, or else the outermost.
Setting settingInScenario(const Notes& notes, const About& scenario, Source place) {
  Setting outermost;
  for (const auto& [syntax, expects, setting] : notes.expressions) {
    if (!encloses(scenario, syntax.source)) continue;
    if (syntax.source.begin() == place.begin()) return setting;
    if (setting.scope < outermost.scope) outermost = setting;
  }
  return outermost;
}

void enterEffects(const Model& model, const Facts& facts, Source place, Surroundings& around) {
  EffectId innermost;
  for (const EffectId id : facts.effects) {
    if (encloses(model[id], place) && (!innermost || model[id].source > model[innermost].source)) innermost = id;
  }
  if (!innermost) return;
  around.setting.scope = model[innermost].scope;
  if (!around.definition) around.definition = model[innermost].source;
}

}  // namespace

Surroundings surroundingsOf(const Analysis& analysis, std::string_view file, const YamlPath& path) {
  const Model& model = analysis.model();
  const ParsedFile* settled = analysis.settled(file);
  if (!settled) return {};
  const Facts& facts = analysis.facts()[settled->index];
  Source place = deepestAlong(*settled, path);
  const std::string* first = path.empty() ? nullptr : std::get_if<std::string>(&path.front());
  const bool isInSection = first && recordOf<FileSections>().find(*first);
  if (!place && settled->skill) place = settled->skill->key->source;
  Surroundings around;
  const AbilityId ability = definitionAround<AbilityDef>(model, place);
  // A skill file's ability reaches to the end of the file, over any sections.
  if (ability && (!isInSection || !settled->skill || model[ability].name != settled->skill->name()))
    around = {{model[ability].castScope, ability}, nullptr, model[ability].source};
  if (const auto action = definitionAround<ActionDef>(model, place))
    around = {{model[action].scope}, nullptr, model[action].source};
  if (const auto scenario = definitionAround<ScenarioDef>(model, place))
    around = {settingInScenario(*facts.notes, model[scenario], place), nullptr, model[scenario].source};
  if (const auto calculation = definitionAround<CalculationDef>(model, place)) around.calculation = &model[calculation];
  for (SetId set{0}; set.index < model.sets.size(); ++set.index) {
    if (encloses(model[set], place)) around.setting.set = set;
  }
  enterEffects(model, facts, place, around);
  const Field* part =
      path.size() > 2 && path[2].index() == 0 ? recordOf<ScenarioDef>().find(std::get<0>(path[2])) : nullptr;
  around.setting.observes = part && part->observes;
  return around;
}

}  // namespace gaslab::impl
