#include "lab/play/script_text.h"

#include "core/text.h"
#include "core/vectors.h"
#include "lab/numbers/overrides.h"
#include "lab/play/slots.h"
#include "lab/scenarios/player.h"
#include "language/check/reviser.h"
#include "language/training_ground.h"

namespace gaslab::impl::play {
namespace {

std::string lineOfField(const Given& given) { return std::string(given.field->name) + ": " + flowOf(*given.value); }

/// A scenario as it is written, by the project or by the engine.
class WrittenScenario {
 public:
  WrittenScenario(const Build& project, const ScenarioDef& def) {
    const ParsedFiles& files = project.compiled->files;
    const std::size_t index = def.source.file();
    file_ = index < files.size() ? files[index]
                                 : parseFile(madeUpScenario(project.model, def.name).value_or(SourceFile{}), index);
    for (const Pair& entry : file_->entriesOf(unheard_, "Scenarios")) {
      if (entry.name() == def.name) fields_ = fieldsOf<ScenarioDef>(*entry.value);
    }
  }

  std::string unitsAndWalls() const {
    std::string text = "    Units:\n";
    for (const Pair& unit : fields_["Units"]->pairs)
      text.append("      ").append(flowOf(*unit.key)).append(": ").append(flowOf(*unit.value)).append("\n");
    const std::vector<const Node*> walls = itemsOf("Walls");
    if (!walls.empty()) text.append("    Walls:\n");
    for (const Node* wall : walls) text.append("      - ").append(flowOf(*wall)).append("\n");
    return text;
  }

  /// With that unit as its client; or as it is written, for the empty name.
  std::string network(const std::string& client) {
    if (!fields_["Network"]) return "";
    std::vector<std::string> parts;
    if (!client.empty()) parts.push_back("Client: " + flowOf(client));
    for (const Given& each : fieldsOf<NetworkDef>(*fields_["Network"]).items) {
      if (client.empty() || each.field->name != "Client") parts.push_back(lineOfField(each));
    }
    return "    Network: {" + joined(parts) + "}\n";
  }

  /// Without their `Result`s and `Prediction`s, which were expected of another fight.
  std::vector<std::string> commands() {
    std::vector<std::string> lines;
    for (const Node* command : itemsOf("Script")) {
      std::vector<std::string> parts;
      for (const Given& each : fieldsOf<CommandDef>(*command).items) {
        if (each.field->name != "Result" && each.field->name != "Prediction") parts.push_back(lineOfField(each));
      }
      lines.push_back('{' + joined(parts) + '}');
    }
    return lines;
  }

 private:
  template <class Def>
  Fields fieldsOf(const Node& node) {
    return matchFields(unheard_, {&recordOf<Def>()}, node, {});
  }
  std::vector<const Node*> itemsOf(std::string_view field) const {
    return fields_[field] ? fields_[field]->flattened() : std::vector<const Node*>();
  }

  Problems unheard_{.isHushed = true};
  std::shared_ptr<const ParsedFile> file_;
  Fields fields_;
};

std::string choicesOf(const RunSetup& setup, const PlayOptions& options) {
  ScenarioRules rules = setup.model[setup.scenario].rules;
  if (options.run.aggregation) rules.aggregation = options.run.aggregation;
  std::vector<std::string> parts;
  if (rules.tickRate) parts.push_back("TickRate: " + std::to_string(*rules.tickRate));
  if (rules.aggregation) parts.push_back("Aggregation: " + std::string(wordFor(*rules.aggregation)));
  std::string text = options.training ? "    Training: true\n" : "";
  if (setup.seed != 1) text.append("    Seed: ").append(std::to_string(setup.seed)).append("\n");
  if (!parts.empty()) text.append("    Rules: {").append(joined(parts)).append("}\n");
  return text;
}

/// One with an ability of the project's own, if there is any: the basic attack is everyone's.
UnitId likeliestPlayer(const Sim& sim) {
  const auto isOwn = [&](SlotId slot) { return !isBuiltIn(sim.model[sim.world.slots[slot].ability].source); };
  for (const UnitId unit : sim.world.roster.oldestFirst) {
    if (std::ranges::any_of(slotsOf(sim, unit), isOwn)) return unit;
  }
  return {0};
}

/// Plays on until it is there, as a summon is not at first.
UnitId awaitUnit(ScenarioPlayer& fight, const std::string& name) {
  constexpr std::size_t kMostNamed = 20;
  std::vector<std::string> names;
  for (const UnitId unit : fight.sim.world.roster.oldestFirst) {
    if (names.size() < kMostNamed) names.push_back(fight.sim.nameOf(unit));
  }
  while (!unitNamed(fight.sim, name) && containsText(name, "#") && !fight.isFinished()) fight.playTick();
  if (const UnitId unit = unitNamed(fight.sim, name)) return unit;
  throw UsageError(say(Msg::PlayUnknownUnit, fight.scenario().name, name, joined(names)).text);
}

/// What a unit would do of its own will, as against what is done to it.
bool isConduct(Verb verb) { return verb <= Verb::End || verb >= Verb::Release; }

std::string freeName(const Model& model, const std::string& stem) {
  std::string name = stem;
  for (int number = 2; model.find(DefKind::Scenario, name).found(); ++number)
    name = stem + ' ' + std::to_string(number);
  return name;
}

/// The shortest decimal that means that tick.
std::string timeOf(Tick tick, TickRate rate) {
  Number time;
  for (std::int64_t unit = Number::kScale; unit > 0; unit /= 10) {
    time = {roundedQuotient(rate.seconds(tick).millionths, unit) * unit};
    if (rate.span(time) == tick) break;
  }
  return time.toString();
}

}  // namespace

ScriptText::ScriptText(const std::shared_ptr<const Build>& project, const PlayOptions& options) {
  RunOptions untraced = options.run;
  untraced.trace = false;
  const RunSetup setup = setupOf(overridden(project, untraced), untraced);
  ScenarioPlayer fight(setup);
  UnitId player;
  try {
    fight.setUp();
    player = options.unit.empty() ? likeliestPlayer(fight.sim) : awaitUnit(fight, options.unit);
  } catch (const Halt&) {
    throw UsageError(fight.sim.diagnostics.back().message.text);
  }
  player_ = fight.sim.nameOf(player);
  name_ = freeName(setup.model, "Played as " + player_);
  isFirstUnit_ = player.index == 0;
  firstTick_ = ticksOver(fight.sim.world);
  rate_ = setup.settings.rate;

  WrittenScenario written(*project, fight.scenario());
  const bool isWritten = static_cast<bool>(fight.sim.world[player].origin.scenario);
  head_ = choicesOf(setup, options) + written.network(isWritten ? player_ : "") + written.unitsAndWalls();
  const std::vector<std::string> commands = written.commands();
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const PlannedCommand& plan = fight.script.schedule().commands.at(index);
    const bool isReplaced = isConduct(plan.verb) && (plan.unit == player || options.training);
    const bool isMeantToFail = fight.scenario().script[index].result == Result::FailOtherReason;
    if (!isReplaced && !isMeantToFail) lines_.push_back({plan.first, commands[index]});
  }
  sortBy(lines_, &Line::first);
}

std::string ScriptText::lineOf(const Order& order) const {
  std::string line = "{At: " + timeOf(order.tick, rate_);
  const auto add = [&](std::string_view field, const std::string& value) {
    line.append(", ").append(field).append(": ").append(value);
  };
  const std::string place = order.point ? '[' + order.point->x.toString() + ", " + order.point->y.toString() + ']' : "";
  const std::string_view verb = kChoices<Verb>.at(static_cast<std::size_t>(order.verb));
  if (!isFirstUnit_) add("Unit", flowOf(player_));
  if (order.verb == Verb::Walk) {
    add(verb, place);
  } else {
    add(verb, order.ability.empty() ? "true" : flowOf(order.ability));
    if (!order.target.empty()) add("Target", flowOf(order.target));
    if (order.point) add("Point", place);
  }
  return line + '}';
}

std::string ScriptText::write(std::span<const Order> orders, std::optional<Tick> lastTick) const {
  std::string script;
  for (const Line& line : lines_) {
    if (line.first <= lastTick.value_or(kNever)) script.append("      - ").append(line.text).append("\n");
  }
  for (const Order& order : orders)
    script.append(order.isMoot ? "      # - " : "      - ").append(lineOf(order)).append("\n");
  std::string text = "Scenarios:\n  " + flowOf(name_) + ":\n";
  if (lastTick) text.append("    Duration: ").append(timeOf(*lastTick, rate_)).append("\n");
  return text + head_ + (script.empty() ? "" : "    Script:\n") + script;
}

}  // namespace gaslab::impl::play
