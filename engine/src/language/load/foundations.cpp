#include "language/load/load.h"

#include "core/scoped.h"
#include "core/text.h"
#include "language/tables/table_loading.h"

namespace gaslab::impl {

namespace {

void loadUnitVariables(Loader& loader) {
  Model& model = loader.model;
  std::vector<std::pair<Pair, std::size_t>> all;
  for (const auto& file : loader.files) {
    Problems& problems = loader.factsOf(file->index).problems;
    for (const Pair& pair : file->entriesOf(problems, "UnitVariables")) {
      checkMemberName(loader, pair, file->index, all.size());
      const auto same = std::ranges::find_if(all, [&](const auto& each) { return each.first.name() == pair.name(); });
      if (same == all.end())
        all.emplace_back(pair, file->index);
      else if (same->second < kFirstOwnFile)
        *same = {pair, file->index};
      else
        problems.error(pair.key->source, Msg::DuplicateName, Msg::KindUnitVariable, pair.name(),
                       model.sources.label(same->first.key->source));
    }
  }
  for (const auto& [pair, file] : all) {
    const UnitVariableId id =
        model.unitVariables.add(std::make_shared<UnitVariableDef>(UnitVariableDef{pair.name(), pair.source()}));
    const Site site = loader.siteIn(file);
    if (const Lookup namesake = model.findAttribute(pair.name()); namesake.found()) {
      site.error(pair.key->source, Msg::DuplicateName, Msg::KindAttribute, pair.name(),
                 model.sources.label(model[AttributeId{namesake.index}].source));
    }
    deferValue(assigning(site, {{}, id.index}), model.unitVariables[id]->initial, *pair.value, Expects::Any,
               pair.name());
  }
}

/// One that the rules know by name. If several sets have it, it is Core's.
AttributeId ruleAttribute(const Model& model, std::string_view name) {
  const Lookup lookup = model.findAttribute(name);
  return {lookup.rivals.empty() ? lookup.index
                                : model.findAttribute(std::string(kCoreSet) + '.' + std::string(name)).index};
}

void loadRules(Loader& loader) {
  Model& model = loader.model;
  const Site site = loader.siteIn(kPreludeFile);
  Fields fields;
  for (const std::size_t file : loader.order) {
    for (Pair pair : loader.files[file]->entriesOf(site.problems(), "Rules")) {
      // A library's rule gives way to the project's.
      pair.isMerged = pair.isMerged || file < kFirstOwnFile;
      addField(site.problems(), {&recordOf<Rules>()}, pair, fields);
    }
  }
  loadFields(site, recordOf<Rules>(), fields, &model.rules);
  if (const std::vector<std::string> rivals = model.findAttribute("HP").rivals; !fields["Health"]) {
    model.rules.health = ruleAttribute(model, "HP");
    const Source source =
        rivals.empty() ? Source{} : model[AttributeId{model.findAttribute(rivals.back()).index}].source;
    if (source && model.rules.health)
      site.problems().warn(source, Msg::HealthIsCores, joined(rivals));
    else if (source)
      site.error(source, Msg::HealthIsAmbiguous, joined(rivals));
  }
  model.costScale = ruleAttribute(model, "COST_SCALE");
  model.cooldownScale = ruleAttribute(model, "COOLDOWN_SCALE");
  model.moveSpeed = ruleAttribute(model, "MOVE_SPEED");
}

}  // namespace

bool dropsPrelude(const ParsedFiles& files) {
  Problems unheard;
  return std::ranges::any_of(files, [&](const auto& file) {
    return file && std::ranges::any_of(file->entriesOf(unheard, "Rules"), [](const Pair& pair) {
             return isSameWord(pair.name(), "Prelude") && isSameWord(pair.value->text, "false");
           });
  });
}

void loadFoundations(Loader& loader) {
  const Scoped founding(loader.isFounding, true);
  loader.turnTo(loader.factsOf(kPreludeFile));
  for (const std::string_view text : {"", "Blue", "Red"}) loader.model.internText(text);
  for (const auto& known : kKnownTags) loader.model.internTag(known.name);
  for (const auto& file : loader.files) loader.model.modifiedStats.insert(file->stats.begin(), file->stats.end());
  loadAttributes(loader);
  loadUnitVariables(loader);
  loadTables(loader);
  loadRules(loader);
}

}  // namespace gaslab::impl
