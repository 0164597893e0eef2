#include "io/saves/legend.h"

#include "core/text.h"
#include "io/log.h"
#include "sim/attributes/starting_values.h"
#include "sim/inspection.h"
#include "sim/loadouts.h"

namespace gaslab::impl::saves {
namespace {

/// Adds a value to a saved parameter, or each item of a list.
struct ParameterWriter {
  SavedParameter& saved;

  void operator()(Number number) const { saved.numbers.push_back(number); }
  void operator()(bool flag) const { saved.numbers.push_back(Number{flag ? 1 : 0}); }
  void operator()(const std::string& text) const { saved.texts.push_back(text); }
  void operator()(host::Point point) const { saved.numbers.insert(saved.numbers.end(), {point.x, point.y}); }
  template <class Subject>
  void operator()(host::Id<Subject> id) const {
    saved.ids.push_back(id.value);
  }
  template <class Item>
  void operator()(const std::vector<Item>& items) const {
    for (const Item& item : items) (*this)(item);
  }
};

SavedParameter savedOf(const host::NamedValue& parameter) {
  SavedParameter saved{parameter.name, static_cast<std::uint8_t>(parameter.value.index())};
  std::visit(ParameterWriter{saved}, parameter.value);
  return saved;
}

host::NamedValue parameterOf(const SavedParameter& saved) {
  std::vector<bool> flags;
  std::vector<host::Point> points;
  std::vector<host::UnitId> units;
  for (std::size_t i = 0; i < saved.numbers.size(); ++i) {
    flags.push_back(saved.numbers[i] != Number{});
    if (i % 2 == 1) points.push_back({saved.numbers[i - 1], saved.numbers[i]});
  }
  std::ranges::transform(saved.ids, std::back_inserter(units), [](std::uint64_t id) { return host::UnitId{id}; });
  const auto first = []<class Item>(const std::vector<Item>& items) { return items.empty() ? Item{} : items.front(); };
  // No cue has an effect for a parameter.
  const std::array<host::Value, std::variant_size_v<host::Value>> asEachType{
      first(saved.numbers), first(flags), first(saved.texts), first(points), units, host::EffectId{},
      saved.numbers,        flags,        saved.texts,        points};
  insist(saved.type < asEachType.size());
  return {saved.name, asEachType[saved.type]};
}

std::vector<std::uint8_t> flagsOfWritten(Sim& sim, UnitId unit) {
  const Model& model = sim.model;
  const std::vector<std::optional<Number>> starts = writtenStarts(sim, unit);
  std::vector<std::uint8_t> flags;
  flags.reserve(starts.size() + model.unitVariables.size());
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < starts.size(); ++ref.attribute.index)
    flags.push_back(starts[ref.attribute.index] == stateOf(sim, ref).base || definitionOf(sim, ref).formula.given());
  const Loadouts loadouts(model, sim.world[unit].origin);
  for (UnitVariableId variable{0}; variable.index < model.unitVariables.size(); ++variable.index) {
    const Expr& start = loadouts.startOf(model, variable);
    flags.push_back(start.isConstant() && start.constant == sim.world[unit].variables[variable.index]);
  }
  return flags;
}

void addHeritages(Sim& sim, Extras& extras) {
  const Inspection inspection(sim, Inspection::Errors::Muted);
  std::map<std::uint64_t, std::uint32_t> kits;
  extras.heritages.resize(sim.world.units.size());
  for (const UnitId unit : sim.world.roster.oldestFirst) {
    if (!sim.world[unit].present) continue;
    const Origin& origin = sim.world[unit].origin;
    const std::uint64_t whose = std::uint64_t{origin.preset.index} << 32 | (origin.scenario ? origin.entry : kNoIndex);
    const auto [kit, isNew] = kits.try_emplace(whose, static_cast<std::uint32_t>(kits.size()));
    if (isNew) extras.kits.push_back(kitOf(sim.model, origin));
    extras.heritages[unit.index] = {kit->second, flagsOfWritten(sim, unit)};
  }
}

}  // namespace

std::vector<Entrant> entrantsOf(const Model& model, Id<ScenarioDef> scenario) {
  std::vector<Entrant> entrants;
  if (!scenario) return entrants;
  for (const auto& entry : model[scenario].units)
    entrants.push_back({entry.key, static_cast<std::uint32_t>(entry.value.count.value_or(1))});
  return entrants;
}

Kit kitOf(const Model& model, const Origin& origin) {
  const Loadouts own(model, origin);
  const Loadout& chosen = own.lastThat([](const Loadout& each) { return each.hasSets; });
  Kit kit;
  for (const Loadout* loadout : withEveryUnit(model, own)) {
    if (loadout == &chosen || !contains(own, loadout)) {
      for (const SetId set : loadout->sets) kit.sets.push_back(model[set].name);
    }
    kit.tags.insert(kit.tags.end(), loadout->tags.begin(), loadout->tags.end());
    for (const auto& each : loadout->abilities) kit.abilities.push_back(each.key.id());
    for (const Ref<EffectDef>& each : loadout->effects) kit.effects.push_back(each.id());
    for (const Ref<EffectDef>& each : loadout->items) kit.items.push_back(each.id());
  }
  return kit;
}

Extras extrasOf(const host::Session& session) {
  const Model& model = session.model;
  Extras extras{0, session.start, session.sim->diagnostics};
  if (session.state.keepsLog) {
    extras.hash = hashOf(model, session.sim->world, session.state);
    extras.log = writeLog(session, extras.hash);
  }
  for (const auto& [event, cue] : session.state.lastingCues) {
    extras.cues.push_back({event, cue.tick, model.findText(cue.name), cue.unit.value, cue.source.value, cue.serial});
    std::ranges::transform(cue.parameters, std::back_inserter(extras.cues.back().parameters), savedOf);
  }
  addHeritages(*session.sim, extras);
  return extras;
}

host::Cue cueOf(const Model& model, const SavedCue& saved) {
  host::Cue cue{host::CuePhase::Start, saved.tick, model[saved.name], {saved.unit}, {saved.source}, saved.serial};
  std::ranges::transform(saved.parameters, std::back_inserter(cue.parameters), parameterOf);
  return cue;
}

const Outline& outlineOf(const host::Session& session) {
  if (!session.outline) session.outline = std::make_shared<Outline>(session.model);
  return *session.outline;
}

}  // namespace gaslab::impl::saves
