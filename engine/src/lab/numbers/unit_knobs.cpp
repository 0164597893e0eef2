#include "lab/numbers/unit_knobs.h"

#include "lab/numbers/knobs.h"
#include "lab/scenarios/player.h"
#include "language/check/checks.h"
#include "language/description/inserts.h"
#include "sim/attributes/attributes.h"

namespace gaslab::impl {
namespace {

/// If it is not, the run will stop the same way, and say why.
bool isSetUp(ScenarioPlayer& player) {
  try {
    player.setUp();
    return true;
  } catch (const Halt&) {
    return false;
  }
}

/// The first unit's place, and that of its nearest enemy.
std::optional<std::pair<Point, Point>> frontOf(const WorldState& world) {
  const Unit& first = world[UnitId{0}];
  std::optional<std::pair<Point, Point>> front;
  for (const UnitId id : world.roster.oldestFirst) {
    const Unit& other = world[id];
    if (!other.origin.scenario || other.team == first.team) continue;
    if (!front || distanceBetween(first.position, other.position) < distanceBetween(front->first, front->second))
      front = {first.position, other.position};
  }
  return front;
}

void addUnitKnobs(Sim& sim, UnitId unit, const std::string& owner, std::vector<Knob>& knobs) {
  knobs.push_back({owner + '.' + std::string(kLevelKnob), KnobKind::UnitLevel, owner, sim.world[unit].level});
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.model.attributes.size(); ++ref.attribute.index) {
    const AttributeDef& def = sim.model[ref.attribute];
    if (!hasAttribute(sim, ref) || def.formula.given()) continue;
    const bool isShare = isPercentage(sim.model, ref.attribute);
    knobs.push_back(
        {owner + '.' + def.name, KnobKind::Attribute, owner, stateOf(sim, ref).base, std::nullopt, isShare});
  }
}

AttributeId attributeOf(const Model& model, const Knob& knob) {
  if (knob.kind != KnobKind::Attribute) return {};
  return {model.findAttribute(std::string_view(knob.name).substr(knob.owner.size() + 1)).index};
}

void setDistance(const RunSetup& setup, ScenarioDef& scenario, const Override& given) {
  if (given.value < kZero || given.value > kFurthest) refuseValue(given, say(Msg::OverrideDistance, kFurthest));
  ScenarioPlayer player(setup);
  const auto front = isSetUp(player) ? frontOf(player.sim.world) : std::nullopt;
  if (front) scenario.enemyShift = stepToward(front->first, front->second, given.value) - front->second;
}

void setOnUnit(const Model& model, ScenarioDef& scenario, const UnitSetting& setting) {
  const Override& given = setting.given;
  auto& entry = *std::ranges::find(scenario.units, setting.knob.owner, &Entry<std::string, UnitDef>::key);
  NumberExpr value{Expr::of(ValueType::Number, Cell::of(given.value), entry.source)};
  value.isBracketed = given.spelling == Spelling::Bracketed;
  const AttributeId attribute = attributeOf(model, setting.knob);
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
  const AttributeId changed = attributeOf(sim.model, setting.knob);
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
  if (!isSetUp(player)) return;
  for (const UnitId unit : player.sim.world.roster.oldestFirst) {
    const Origin& origin = player.sim.world[unit].origin;
    if (!origin.scenario) break;
    const auto& entry = player.scenario().units[origin.entry];
    for (const UnitSetting& each : settings) {
      if (each.knob.owner == entry.key) checkBounds(player.sim, unit, entry.value, each);
    }
  }
}

}  // namespace

void refuseValue(const Override& given, const Message& why) {
  throw UsageError(say(Msg::CallOverrideUnfit, given.name + '=' + given.text(), why).text);
}

std::vector<Knob> unitKnobsOf(const RunSetup& setup) {
  ScenarioPlayer player(setup);
  std::vector<Knob> knobs;
  if (!isSetUp(player)) return knobs;
  for (const UnitId unit : player.sim.world.roster.oldestFirst) {
    const Origin& origin = player.sim.world[unit].origin;
    if (origin.scenario && origin.number <= 1)
      addUnitKnobs(player.sim, unit, player.scenario().units[origin.entry].key, knobs);
  }
  // A project's own number of that name keeps it, except in a scenario that was made up.
  const bool isTaken = !setup.build->written && setup.model.findUnitVariable(kDistanceKnob);
  if (const auto front = isTaken ? std::nullopt : frontOf(player.sim.world))
    knobs.push_back({std::string(kDistanceKnob), KnobKind::Distance, "", distanceBetween(front->first, front->second)});
  return knobs;
}

std::shared_ptr<const Build> withUnitsSet(const std::shared_ptr<const Build>& build,
                                          const std::vector<UnitSetting>& settings, const RunOptions& options) {
  const RunSetup setup = setupOf(build, options);
  auto scenario = std::make_shared<ScenarioDef>(build->model[setup.scenario]);
  for (const UnitSetting& each : settings) {
    if (each.knob.kind == KnobKind::Distance)
      setDistance(setup, *scenario, each.given);
    else
      setOnUnit(build->model, *scenario, each);
  }
  auto result = std::make_shared<Build>(*build);
  result->model.replace(DefKind::Scenario, scenario);
  checkBounds(setupOf(result, options), settings);
  return result;
}

}  // namespace gaslab::impl
