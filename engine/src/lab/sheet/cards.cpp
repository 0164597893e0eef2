#include "lab/sheet/cards.h"

#include "core/text.h"
#include "host/access.h"
#include "lab/sheet/meter.h"
#include "lab/sheet/rows.h"
#include "model/levels.h"
#include "model/stand_ins.h"
#include "sim/abilities/grants.h"
#include "sim/effects/application.h"
#include "sim/effects/payloads.h"
#include "sim/expr/descriptions.h"
#include "sim/flow/frames.h"

namespace gaslab::impl::sheet {

namespace {

bool wears(const std::vector<Ref<EffectDef>>& effects, const About& def) {
  return std::ranges::any_of(effects, [&](const Ref<EffectDef>& each) { return each.index == def.index; });
}

bool has(const Loadout& loadout, DefKind kind, const About& def) {
  if (kind == DefKind::Effect && !def.owner) return wears(loadout.items, def) || wears(loadout.effects, def);
  const std::uint32_t ability = def.owner ? def.owner.index : def.index;
  return std::ranges::any_of(loadout.abilities, [&](const auto& each) { return each.key.index == ability; });
}

Msg sortOf(const AbilityDef& def) {
  if (def.passive || def.isOnlyHeld) return Msg::CardPassive;
  if (!def.activatedBy.empty()) return Msg::CardOnEvent;
  static constexpr std::array kAims{Msg::CardAtEnemy, Msg::CardAtAlly, Msg::CardAtPoint, Msg::CardAtSelf};
  return def.toggle ? Msg::CardToggle : kAims[static_cast<std::size_t>(def.targeting)];
}

class CardMaker {
 public:
  CardMaker(const Model& model, PresetId preset, DefKind kind, const About& def)
      : kind_(kind), def_(def), staging_{&model, preset, kind == DefKind::Ability ? AbilityId{def.index} : def.owner} {
    isWorn_ =
        kind == DefKind::Effect && !def.owner && model[EffectId{def.index}].durationPolicy == DurationPolicy::Infinite;
    draft_.card = {.name = def.name, .look = def.look(), .preset = preset ? model[preset].name : ""};
    if (kind == DefKind::Ability) draft_.card.sort = say(sortOf(model[staging_.with])).text;
    if (kind == DefKind::Effect)
      draft_.card.sort = say(preset && wears(model[preset].items, def) ? Msg::CardItem : Msg::CardEffect).text;
  }

  Card make(std::vector<Number> levels) {
    Card& card = draft_.card;
    card.levels = std::move(levels);
    try {
      for (draft_.column = 0; draft_.column < card.levels.size(); ++draft_.column) read();
      if (kind_ == DefKind::Ability) play();
    } catch (const Halt&) {
      draft_.note(say(Msg::CardTooMuchWork));
    }
    if (kind_ == DefKind::Preset)
      std::erase_if(card.rows, [&](const CardRow& row) { return !draft_.notable.contains(row.label.text); });
    if (const std::string names = StandIns(*staging_.model).reachedFrom(def_).names(); !names.empty())
      draft_.note(say(Msg::CardStandIns, names));
    finishDescription();
    for (CardRow& row : card.rows) {
      for (CardFigure& figure : row.byLevel) figure.text = figure.text.empty() ? std::string(kNoFigure) : figure.text;
    }
    return std::move(card);
  }

 private:
  Context contextIn(Ground& ground) const {
    Sim& sim = ground.sim;
    Context context = staging_.with ? contextOf(sim, slotOf(sim.world[ground.caster], staging_.with))
                                    : contextOfUnit(sim, ground.caster);
    const Targeting aim = staging_.with ? sim.model[staging_.with].targeting : Targeting::Enemy;
    if (!isWorn_ && (aim == Targeting::Enemy || aim == Targeting::Point)) context.target = ground.dummy;
    context.found = Cell::of(context.target);
    if (kind_ != DefKind::Effect) return context;
    context = contextOf(sim, Application::from(context, {def_.index}, context.target, def_.source));
    context.frame = newFrame(sim, sim.model[context.effect].scope, context.frame);
    startVariables(sim, context);
    return context;
  }

  void read() {
    staging_.level = draft_.card.levels[draft_.column];
    Ground ground(staging_);
    const Context context = contextIn(ground);
    descriptions_.push_back(describeIn(ground.sim, context, def_));
    if (kind_ == DefKind::Ability) putPrice(draft_, ground.sim, context);
    if (kind_ == DefKind::Effect) putEffect(draft_, ground.sim, context);
    if (kind_ == DefKind::Preset) putStats(draft_, ground);
    putEntries(draft_, ground.sim, context, def_);
  }

  void play() {
    Meter meter(staging_, draft_);
    for (draft_.column = 0; draft_.column < draft_.card.levels.size(); ++draft_.column) meter.measure();
    meter.finish();
  }

  /// An expression with more values than fit in a sentence gets a row too.
  void finishDescription() {
    if (descriptions_.size() < draft_.card.levels.size()) return;
    for (std::size_t i = 0; i < descriptions_[0].size(); ++i) {
      const Phrase& first = descriptions_[0][i];
      CardPhrase phrase{first.text};
      if (!first.formula.empty()) {
        for (const std::vector<Phrase>& each : descriptions_) phrase.byLevel.push_back(each[i].text);
        phrase.text = acrossLevels(phrase.byLevel);
      }
      if (phrase.byLevel.size() > kMostLevelsInText && phrase.text != first.text) {
        for (draft_.column = 0; draft_.column < phrase.byLevel.size(); ++draft_.column)
          draft_.put(say(Msg::CardInsert, first.formula),
                     {phrase.byLevel[draft_.column], parseNumber(phrase.byLevel[draft_.column])});
      }
      if (!phrase.text.empty()) draft_.card.description.push_back(std::move(phrase));
    }
  }

  DefKind kind_;
  const About& def_;
  Staging staging_;
  /// It is an effect that its caster holds, rather than the dummy.
  bool isWorn_ = false;
  Draft draft_;
  /// By level.
  std::vector<std::vector<Phrase>> descriptions_;
};

std::vector<std::string> presetsWith(const Model& model, DefKind kind, const About& def) {
  if (kind == DefKind::Preset) return {def.name};
  const bool isCommon = std::ranges::any_of(model.everyUnit, [&](const auto& each) { return has(*each, kind, def); });
  std::vector<std::string> names;
  for (const About* each : model.all(DefKind::Preset)) {
    if (isCommon || has(static_cast<const PresetDef&>(*each), kind, def)) names.push_back(each->name);
  }
  return names;
}

}  // namespace

const Model& soundModelOf(const Project& project) {
  if (!project.ok()) throw UsageError(say(Msg::CallProjectBroken).text);
  return HostAccess::buildOf(project)->model;
}

std::vector<Number> levelsFor(const Model& model, PresetId preset, const About& def) {
  constexpr int kMostColumns = 20;
  const int top = std::min(levelsOfKit(model, {&def, preset ? &model[preset] : nullptr}), 1'000'000);
  const int stride = top <= kMostColumns ? 1 : 5 * (1 + (top - 1) / (5 * kMostColumns));
  std::vector<Number> levels{kOne};
  for (int level = std::max(2, stride); level < top + stride; level += stride)
    levels.push_back(Number::whole(std::min(level, top)));
  return levels;
}

Card cardFor(const Model& model, PresetId preset, DefKind kind, const About& def, std::vector<Number> levels) {
  return CardMaker(model, preset, kind, def).make(std::move(levels));
}

}  // namespace gaslab::impl::sheet

namespace gaslab {

Card cardOf(const Project& project, DefinitionKind kind, std::string_view name, const CardOptions& options) {
  using namespace impl;
  const Model& model = sheet::soundModelOf(project);
  if (kind != NameKind::Ability && kind != NameKind::Effect && kind != NameKind::Preset)
    throw UsageError(say(Msg::CardUnknownKind).text);
  const auto defKind = static_cast<DefKind>(kind);
  const Lookup lookup = model.find(defKind, name);
  if (!lookup.found()) throw UsageError(whyUnknown(model, defKind, name, lookup, {}).text);
  const About& def = *model.at(defKind, lookup.index);
  std::vector<std::string> presets = sheet::presetsWith(model, defKind, def);
  const std::string& chosen = presets.empty() || contains(presets, options.preset) ? options.preset : presets[0];
  const PresetId preset{presets.empty() ? kNoIndex : model.find(DefKind::Preset, chosen).index};
  std::vector<Number> levels = sheet::levelsFor(model, preset, def);
  if (options.level && !contains(levels, *options.level))
    levels.insert(std::ranges::lower_bound(levels, *options.level), *options.level);
  Card card = sheet::cardFor(model, preset, defKind, def, std::move(levels));
  card.presets = std::move(presets);
  return card;
}

}  // namespace gaslab
