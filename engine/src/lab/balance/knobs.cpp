#include "lab/balance/knobs.h"

#include <ranges>

#include "core/text.h"
#include "lab/balance/written_numbers.h"
#include "lab/scenarios/run_setup.h"
#include "language/check/checks.h"
#include "language/declarations.h"
#include "language/training_ground.h"
#include "sim/attributes/attributes.h"

namespace gaslab::impl {
namespace {

void addUnitKnobs(Sim& sim, UnitId unit, const std::string& owner, std::vector<Knob>& knobs) {
  knobs.push_back({owner + '.' + std::string(kLevelKnob), KnobKind::UnitLevel, owner, sim.world[unit].level});
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    const AttributeDef& def = sim.model[ref.attribute];
    if (!hasAttribute(sim, ref) || def.formula.given()) continue;
    const bool isShare = sim.model.attributeKinds[ref.attribute.index] == AttributeKind::Share ||
                         sim.model.sources.excerpt(def.base.source).ends_with('%');
    knobs.push_back(
        {owner + '.' + def.name, KnobKind::Attribute, owner, stateOf(sim, ref).base, std::nullopt, isShare});
  }
}

std::vector<Knob> unitKnobsOf(const RunSetup& setup) {
  ScenarioPlayer player(setup);
  std::vector<Knob> knobs;
  try {
    player.setUp();
  } catch (const Halt&) {
    return knobs;
  }
  for (const UnitId unit : player.sim.world.roster.oldestFirst) {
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
  for (const Override& each : overrides) parts.push_back(each.name + '=' + each.text());
  return joined(parts);
}

/// Tables are folded into the code that reads them, so the text is changed and loaded again. No line moves.
std::shared_ptr<const Build> reloaded(const std::shared_ptr<const Build>& build,
                                      const std::map<Source, std::string>& edits, const RunOptions& options) {
  FileChanges changes;
  for (const auto& [source, text] : std::views::reverse(edits)) {
    const SourceText& file = *build->model.sources.files[source.file()];
    if (changes.written.empty() || changes.written.back().name != file.name())
      changes.written.push_back({file.name(), file.text()});
    changes.written.back().text.replace(source.begin(), source.end() - source.begin(), text);
  }
  const std::shared_ptr<const Build> result = Compiler(build->written ? build->written : build).apply(changes);
  if (result->ok) return withScenario(result, options.scenario);
  const Diagnostic& error = result->diagnostics.front();
  const std::string place = error.place ? error.place->file + ':' + std::to_string(error.place->line) : "";
  throw UsageError(say(Msg::CallOverrideBreaks, listOf(options.overrides), place, error.message).text);
}

[[noreturn]] void refuseValue(const Override& given, const Message& why) {
  throw UsageError(say(Msg::CallOverrideUnfit, listOf({given}), why).text);
}

/// A file shows a number's kind by what stands around it, which whoever sets it by name does not see.
std::string textFor(const Model& model, const WrittenNumber& number, const Override& given) {
  const Number size = absolute(given.value);
  const bool isOutOfScale =
      number.isPercentage
          ? size >= Number::whole(2) && size > scaled(absolute(number.value), 4, 1)
          : number.isFactor && size >= Number::whole(20) && size > scaled(absolute(number.value), 10, 1);
  const Override asShare{given.name, given.value, Spelling::Percentage};
  if (isOutOfScale && given.spelling == Spelling::Plain) {
    refuseValue(given, say(Msg::OverrideOutOfScale, model.sources.excerpt(number.source),
                           model.sources.excerpt(number.whole), given.value, asShare.text()));
  }
  if (number.inTicks) return given.value.toString();
  if (!number.isSlashed) return given.text();
  if (given.value < kZero) refuseValue(given, say(Msg::OverrideAmongSlashes, model.sources.excerpt(number.whole)));
  return number.isPercentage ? asShare.text() : given.value.toString();
}

struct UnitSetting {
  Knob knob;
  Override given;

  AttributeId attribute(const Model& model) const {
    return {knob.kind == KnobKind::UnitLevel
                ? kNoIndex
                : model.findAttribute(std::string_view(knob.name).substr(knob.owner.size() + 1)).index};
  }
};

void setOnUnit(const Model& model, ScenarioDef& scenario, const UnitSetting& setting) {
  const Override& given = setting.given;
  auto& entry = *std::ranges::find(scenario.units, setting.knob.owner, &Entry<std::string, UnitDef>::key);
  NumberExpr value{Expr::of(ValueType::Number, Cell::of(given.value), entry.source)};
  value.isBracketed = given.spelling == Spelling::Bracketed;
  const AttributeId attribute = setting.attribute(model);
  if (!attribute) {
    entry.value.level = value;
    entry.value.isLevelSet = true;
    return;
  }
  const std::optional<Message> unfit =
      whyNoStart(model, attribute, given.value, given.spelling == Spelling::Percentage);
  if (unfit && !value.isBracketed) refuseValue(given, *unfit);
  std::erase_if(entry.value.attributes, [&](const auto& start) { return start.key == attribute; });
  entry.value.attributes.push_back({attribute, value, entry.source});
}

/// Of the attribute that is set, and of any that has it for a maximum.
void checkBounds(Sim& sim, UnitId unit, const UnitDef& def, const UnitSetting& setting) {
  const AttributeId changed = setting.attribute(sim.model);
  if (!changed || setting.given.spelling == Spelling::Bracketed) return;
  for (const auto& [id, start, source] : def.attributes) {
    const AttributeDef& attribute = sim.model[id];
    if ((id != changed && attribute.max.attribute() != changed) || !start.isConstant() || start.isBracketed ||
        !hasAttribute(sim, {unit, id}))
      continue;
    const Attribute& state = freshState(sim, {unit, id});
    const Number value = start.constant.number();
    if (value >= state.min && value <= state.max) continue;
    const AttributeId bound = (value > state.max ? attribute.max : attribute.min).attribute();
    const char* field = value > state.max ? "Max" : "Min";
    const std::string cure = bound ? sim.model[bound].name : field;
    refuseValue(setting.given,
                say(Msg::StartOutOfBounds, attribute.name, value > state.max ? state.max : state.min, cure));
  }
}

void checkBounds(const RunSetup& setup, const std::vector<UnitSetting>& settings) {
  ScenarioPlayer player(setup);
  try {
    player.setUp();
  } catch (const Halt&) {
    // The run will stop the same way, and say why.
    return;
  }
  for (const UnitId unit : player.sim.world.roster.oldestFirst) {
    const Origin& origin = player.sim.world[unit].origin;
    if (!origin.scenario) break;
    const auto& entry = player.scenario().units[origin.entry];
    for (const UnitSetting& each : settings) {
      if (each.knob.owner == entry.key) checkBounds(player.sim, unit, entry.value, each);
    }
  }
}

std::shared_ptr<const Build> withUnitsSet(const std::shared_ptr<const Build>& build,
                                          const std::vector<UnitSetting>& settings, const RunOptions& options) {
  const Id<ScenarioDef> id = setupOf(build, options).scenario;
  auto scenario = std::make_shared<ScenarioDef>(build->model[id]);
  for (const UnitSetting& each : settings) setOnUnit(build->model, *scenario, each);
  auto result = std::make_shared<Build>(*build);
  result->model.replace(DefKind::Scenario, scenario);
  checkBounds(setupOf(result, options), settings);
  return result;
}

/// A number's name has its definition's in it.
ParsedFiles filesNamedBy(const std::vector<Override>& overrides, const Compiled& compiled) {
  const auto isNamed = [&](const Declaration& def) {
    return std::ranges::any_of(overrides, [&](const Override& each) { return containsText(each.name, def.name); });
  };
  ParsedFiles files;
  for (const auto& file : compiled.files) {
    if (file->hasFoundations() || std::ranges::any_of(compiled.facts[file->index]->declarations, isNamed))
      files.push_back(file);
  }
  return files;
}

[[noreturn]] void refuseKnob(const std::string& name, const std::vector<Knob>& knobs) {
  std::vector<std::string> names;
  names.reserve(knobs.size());
  for (const Knob& knob : knobs) names.push_back(knob.name);
  throw UsageError(say(Msg::CallUnknownKnob, name, suggestion(name, names)).text);
}

}  // namespace

std::vector<Knob> knobsOf(const Build& build, const RunSetup& setup) {
  std::vector<Knob> knobs = unitKnobsOf(setup);
  knobs.insert(knobs.begin(), {std::string(kLevelKnob), KnobKind::Level, "", setup.settings.level.value_or(kOne)});
  const Sources& sources = build.model.sources;
  for (const WrittenNumber& each : writtenNumbersIn(build.model, build.compiled->files)) {
    knobs.push_back(
        {each.name, KnobKind::Written, each.definition, each.value, sources.place(each.source), each.isPercentage});
  }
  return knobs;
}

std::shared_ptr<const Build> overridden(std::shared_ptr<const Build> build, const RunOptions& options) {
  build = withScenario(std::move(build), options.scenario);
  if (options.overrides.empty()) return build;
  const RunSetup setup = setupOf(build, options);
  const std::vector<Knob> unitKnobs = unitKnobsOf(setup);
  const std::vector<WrittenNumber> written =
      writtenNumbersIn(build->model, filesNamedBy(options.overrides, *build->compiled));
  std::vector<UnitSetting> onUnits;
  std::map<Source, std::string> edits;
  for (const Override& each : options.overrides) {
    const std::string& name = each.name;
    if (std::ranges::count(options.overrides, name, &Override::name) > 1)
      throw UsageError(say(Msg::CallKnobSetTwice, name).text);
    bool isKnown = name == kLevelKnob;
    if (const auto knob = std::ranges::find(unitKnobs, name, &Knob::name); knob != unitKnobs.end()) {
      onUnits.push_back({*knob, each});
      continue;
    }
    for (const WrittenNumber& number : written) {
      if (!isMeant(number.name, name)) continue;
      edits[number.source] = textFor(build->model, number, each);
      isKnown = true;
    }
    if (!isKnown) refuseKnob(name, knobsOf(*build, setup));
  }
  if (!edits.empty()) build = reloaded(build, edits, options);
  return onUnits.empty() ? build : withUnitsSet(build, onUnits, options);
}

std::optional<Number> runLevelOf(const RunOptions& options) {
  const auto found = std::ranges::find(options.overrides, kLevelKnob, &Override::name);
  return found == options.overrides.end() ? options.level : found->value;
}

}  // namespace gaslab::impl

std::string gaslab::Override::text() const {
  if (spelling == Spelling::Percentage) return impl::scaled(value, 100, 1).toString() + '%';
  return spelling == Spelling::Bracketed ? '(' + value.toString() + ')' : value.toString();
}
