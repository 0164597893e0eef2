#include "lab/balance/knobs.h"

#include <ranges>

#include "core/text.h"
#include "lab/balance/written_numbers.h"
#include "lab/staging.h"
#include "language/declarations.h"
#include "language/training_ground.h"
#include "sim/attributes.h"

namespace gaslab::impl {
namespace {

std::size_t writtenFiles(const Build& build) {
  return build.model.sources.files.size() - (build.hasTrainingGround ? 1 : 0);
}

void addUnitKnobs(Sim& sim, UnitId unit, const std::string& owner, std::vector<Knob>& knobs) {
  knobs.push_back({owner + '.' + std::string(kLevelKnob), KnobKind::UnitLevel, owner, sim.world[unit].level});
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    const AttributeDef& def = sim.model[ref.attribute];
    if (!hasAttribute(sim, ref) || def.formula.given()) continue;
    knobs.push_back({owner + '.' + def.name, KnobKind::Attribute, owner, stateOf(sim, ref).base});
  }
}

std::vector<Knob> unitKnobsOf(const Staging& staging) {
  ScenarioPlayer player(staging);
  std::vector<Knob> knobs;
  try {
    player.setUp();
  } catch (const Halt&) {
    return knobs;
  }
  for (UnitId unit{0}; unit.index < player.sim.world.units.size(); ++unit.index) {
    const Origin& origin = player.sim.world[unit].origin;
    if (origin.scenario && origin.number <= 1)
      addUnitKnobs(player.sim, unit, player.scenario().units[origin.entry].key, knobs);
  }
  return knobs;
}

/// `Bolt.Damage` means each of `Bolt.Damage[1]`, `Bolt.Damage[2]` and so on.
bool isMeant(std::string_view knob, std::string_view name) {
  if (!knob.starts_with(name)) return false;
  const std::string_view rest = knob.substr(name.size());
  return rest.empty() || (rest.front() == '[' && rest.find(']') == rest.size() - 1);
}

std::string listOf(const std::vector<Override>& overrides) {
  std::vector<std::string> parts;
  parts.reserve(overrides.size());
  for (const Override& each : overrides) parts.push_back(each.name + '=' + each.value.toString());
  return joined(parts);
}

/// Tables are folded into the code that reads them, so the text is changed and loaded again. No line moves.
std::shared_ptr<const Build> reloaded(const Build& build, const std::map<Source, Number>& edits,
                                      const RunOptions& options) {
  std::vector<SourceFile> files;
  for (std::size_t index = kPreludeFile + 1; index < writtenFiles(build); ++index) {
    files.push_back({build.model.sources.files[index]->name(), build.model.sources.files[index]->text()});
  }
  for (const auto& [source, value] : std::views::reverse(edits)) {
    files[source.file() - 1].text.replace(source.begin(), source.end() - source.begin(), value.toString());
  }
  std::shared_ptr<const Build> result = Compiler(*build.model.registry, build.registryOwner).load(files);
  if (result->ok) return withScenario(result, options.scenario);
  const Diagnostic& error = result->diagnostics.front();
  const std::string place = error.place ? error.place->file + ':' + std::to_string(error.place->line) : "";
  throw UsageError(say(Msg::CallOverrideBreaks, listOf(options.overrides), place, error.message).text);
}

void setOnUnit(const Model& model, ScenarioDef& scenario, const Knob& knob) {
  auto& entry = *std::ranges::find(scenario.units, knob.owner, &Entry<std::string, UnitDef>::key);
  const NumberExpr value{Expr::of(ValueType::Number, Cell::of(knob.value), entry.source)};
  if (knob.kind == KnobKind::UnitLevel) {
    entry.value.level = value;
    return;
  }
  // Of a unit's starting values, the last wins.
  const AttributeId attribute{model.findAttribute(std::string_view(knob.name).substr(knob.owner.size() + 1)).index};
  entry.value.attributes.push_back({attribute, value, entry.source});
}

std::shared_ptr<const Build> withUnitsSet(const Build& build, const std::vector<Knob>& knobs,
                                          const RunOptions& options) {
  const Id<ScenarioDef> id = stagingOf(build, options).scenario;
  auto scenario = std::make_shared<ScenarioDef>(build.model[id]);
  for (const Knob& knob : knobs) setOnUnit(build.model, *scenario, knob);
  auto result = std::make_shared<Build>(build);
  result->model.definitions[static_cast<std::size_t>(DefKind::Scenario)][id.index] = std::move(scenario);
  return result;
}

[[noreturn]] void refuseKnob(const std::string& name, const std::vector<Knob>& knobs) {
  std::vector<std::string> names;
  names.reserve(knobs.size());
  for (const Knob& knob : knobs) names.push_back(knob.name);
  throw UsageError(say(Msg::CallUnknownKnob, name, suggestion(name, names)).text);
}

}  // namespace

std::vector<Knob> knobsOf(const Build& build, const Staging& staging) {
  std::vector<Knob> knobs = unitKnobsOf(staging);
  knobs.insert(knobs.begin(),
               {std::string(kLevelKnob), KnobKind::Level, "", staging.settings.abilityLevel.value_or(kOne)});
  const Sources& sources = build.model.sources;
  for (const WrittenNumber& each : writtenNumbersIn(sources, writtenFiles(build))) {
    knobs.push_back(
        {each.name, KnobKind::Written, each.definition, each.value, sources.place(each.source), each.isPercentage});
  }
  return knobs;
}

std::shared_ptr<const Build> overridden(std::shared_ptr<const Build> build, const RunOptions& options) {
  build = withScenario(std::move(build), options.scenario);
  if (options.overrides.empty()) return build;
  const Staging staging = stagingOf(*build, options);
  const std::vector<Knob> unitKnobs = unitKnobsOf(staging);
  const std::vector<WrittenNumber> written = writtenNumbersIn(build->model.sources, writtenFiles(*build));
  std::vector<Knob> onUnits;
  std::map<Source, Number> edits;
  for (const auto& [name, value] : options.overrides) {
    if (std::ranges::count(options.overrides, name, &Override::name) > 1)
      throw UsageError(say(Msg::CallKnobSetTwice, name).text);
    bool isKnown = name == kLevelKnob;
    if (const auto knob = std::ranges::find(unitKnobs, name, &Knob::name); knob != unitKnobs.end()) {
      onUnits.emplace_back(*knob).value = value;
      continue;
    }
    for (const WrittenNumber& number : written) {
      if (!isMeant(number.name, name)) continue;
      edits[number.source] = value;
      isKnown = true;
    }
    if (!isKnown) refuseKnob(name, knobsOf(*build, staging));
  }
  if (!edits.empty()) build = reloaded(*build, edits, options);
  return onUnits.empty() ? build : withUnitsSet(*build, onUnits, options);
}

std::optional<Number> abilityLevelOf(const RunOptions& options) {
  const auto found = std::ranges::find(options.overrides, kLevelKnob, &Override::name);
  return found == options.overrides.end() ? options.level : found->value;
}

}  // namespace gaslab::impl
