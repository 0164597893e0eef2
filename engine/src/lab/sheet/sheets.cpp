// Which cards go on which sheet.
#include "core/text.h"
#include "host/access.h"
#include "lab/sheet/cards.h"
#include "lab/sheet/document.h"
#include "language/training_ground.h"
#include "sim/loadouts.h"

namespace gaslab::impl::sheet {

namespace {

class Binder {
 public:
  Binder(const Model& model, std::optional<Number> level) : model_(model), level_(level) {}

  std::vector<Sheet> bind() {
    for (const About* def : model_.all(DefKind::Preset)) addPreset(static_cast<const PresetDef&>(*def));
    addLoose();
    return std::move(sheets_);
  }

 private:
  Card cardOf(DefKind kind, const About& def) const {
    return cardFor(model_, preset_, kind, def, level_ ? std::vector{*level_} : levelsFor(model_, preset_, def));
  }

  void add(DefKind kind, const About& def) {
    if (!onSheet_.insert(&def).second) return;
    shown_.insert(&def);
    Card& card = sheets_.back().cards.emplace_back(cardOf(kind, def));
    // A library's words are for authors.
    if (isBuiltIn(def.source)) card.description.clear();
  }

  void addWorn(const std::vector<Ref<EffectDef>>& effects, Msg sort) {
    for (const Ref<EffectDef>& each : effects) {
      const EffectDef& def = model_[each.id()];
      if (def.hidden || onSheet_.contains(&def)) continue;
      add(DefKind::Effect, def);
      sheets_.back().cards.back().sort = say(sort).text;
      for (const GrantDef& grant : def.grantedAbilities) add(DefKind::Ability, model_[grant.ability.id()]);
    }
  }

  void addPreset(const PresetDef& def) {
    preset_ = {def.index};
    onSheet_.clear();
    sheets_.push_back({cardOf(DefKind::Preset, def)});
    const auto loadouts = withEveryUnit(model_, Loadouts(model_, {preset_}));
    for (const auto& each : def.abilities) add(DefKind::Ability, model_[each.key.id()]);
    for (const Loadout* loadout : loadouts) {
      for (const auto& each : loadout->abilities) add(DefKind::Ability, model_[each.key.id()]);
    }
    for (const Loadout* loadout : loadouts) {
      addWorn(loadout->items, Msg::CardItem);
      addWorn(loadout->effects, Msg::CardEffect);
    }
    std::vector<std::string> items;
    for (const Ref<EffectDef>& item : def.items) {
      if (!model_[item.id()].hidden) items.push_back(model_[item.id()].name);
    }
    if (!items.empty()) sheets_.back().head.notes.push_back(say(Msg::SheetWithItems, joined(items)));
  }

  /// The abilities that no preset has, and the items that only scenarios give.
  void addLoose() {
    preset_ = {};
    onSheet_ = shown_;
    sheets_.push_back({{.name = say(Msg::SheetLoose).text}});
    for (const About* def : ownAbilities(model_)) add(DefKind::Ability, *def);
    for (const About* scenario : model_.all(DefKind::Scenario)) {
      for (const auto& unit : static_cast<const ScenarioDef*>(scenario)->units)
        addWorn(unit.value.items, Msg::CardItem);
    }
    if (sheets_.size() == 1) sheets_[0].head.name.clear();
    if (sheets_.back().cards.empty()) sheets_.pop_back();
  }

  const Model& model_;
  std::optional<Number> level_;
  std::vector<Sheet> sheets_;
  PresetId preset_;
  std::set<const About*> onSheet_;
  std::set<const About*> shown_;
};

/// A skill file's description is its ability's; and of several files', none but `main`'s speaks for the rest.
bool describesAll(const Build& build) {
  const Model& model = build.model;
  if (std::ranges::any_of(ownAbilities(model), [&](const About* def) { return def->description == model.description; }))
    return false;
  int count = 0;
  for (const auto& file : build.compiled->files) {
    if (std::ranges::none_of(file->sections, [](const Given& each) { return each.field->name == "Description"; }))
      continue;
    if (file->text->name().starts_with("main.")) return true;
    ++count;
  }
  return count == 1;
}

Document documentOf(const Project& project, const SheetOptions& options) {
  const Model& model = soundModelOf(project);
  Document document{options.title.empty() ? say(Msg::SheetTitle).text : options.title};
  if (describesAll(*HostAccess::buildOf(project))) document.preface.emplace_back(trimmed(model.description));
  if (options.level) document.preface.push_back(say(Msg::SheetAtLevel, *options.level).text);
  document.sheets = Binder(model, options.level).bind();
  if (document.sheets.empty()) document.preface.push_back(say(Msg::SheetEmpty).text);
  for (const Sheet& sheet : document.sheets) {
    for (const Card& card : sheet.cards) document.method = std::max(document.method, card.method);
  }
  return document;
}

}  // namespace

}  // namespace gaslab::impl::sheet

std::string gaslab::writeSheets(const Project& project, const SheetOptions& options) {
  using namespace impl::sheet;
  static constexpr std::array kWriters{inMarkdown, inHtml, inCsv};
  return kWriters[static_cast<std::size_t>(options.format)](documentOf(project, options));
}
