#include "lab/balance/played_run.h"

#include "sim/attributes/attributes.h"

namespace gaslab::impl {
namespace {

void noteHealth(Sim& sim, std::size_t entries, std::vector<Number>& health) {
  const std::size_t row = health.size();
  health.resize(row + entries);
  for (const UnitId id : sim.world.roster.oldestFirst) {
    const Origin& origin = sim.world[id].origin;
    if (!origin.scenario || origin.entry >= entries) break;
    Number& total = health[row + origin.entry];
    total = total + currentOr(sim, {id, sim.model.rules.health}, kZero);
  }
}

void playToEnd(ScenarioPlayer& player, Scorer& scorer, const HealthPlan& plan, bool endsWhenDecided,
               std::vector<Number>& health) {
  auto moment = plan.ticks.begin();
  player.setUp();
  scorer.afterSetUp();
  for (bool isOver = false; !isOver;) {
    player.playTick();
    scorer.afterTick();
    isOver = player.isFinished() || (endsWhenDecided && scorer.hasResult());
    // A run that ends early stays as it ended.
    for (; moment != plan.ticks.end() && (*moment <= player.sim.now() || isOver); ++moment) {
      noteHealth(player.sim, plan.entries, health);
    }
  }
}

void addFindings(const Findings& findings, Scores& scores) {
  for (std::uint32_t entry = 0; entry < findings.measures.size(); ++entry) {
    scores[{MeasureKind::Own, entry}] = findings.measures[entry].value;
  }
  if (!findings.expectations.empty() && std::ranges::all_of(findings.expectations, &Expectation::passed)) {
    scores[{MeasureKind::ExpectationsMet}] = kOne;
  }
}

}  // namespace

bool canEndWhenDecided(const RunSetup& setup) {
  const Model& model = setup.model;
  const ScenarioDef& scenario = model[setup.scenario];
  const auto hasResult = [](const CommandDef& command) { return command.result || command.prediction; };
  if (!scenario.measures.empty() || !scenario.expect.empty() || std::ranges::any_of(scenario.script, hasResult))
    return false;
  // Lua and a game's own actions may do anything.
  bool mayRevive = model.scripts.size() > 0 || setup.build->registryOwner;
  const ActionSpec* revive = model.registry->findAction("Revive");
  model.forEachId<Instruction>([&](InstructionId id) { mayRevive = mayRevive || model[id].spec == revive; });
  return !mayRevive;
}

PlayedRun playOnce(const RunSetup& setup, const HealthPlan& plan, bool endsWhenDecided) {
  ScenarioPlayer player(setup);
  Scorer scorer;
  scorer.attend(player.sim);
  PlayedRun played{.ending = Ending::Clean};
  try {
    playToEnd(player, scorer, plan, endsWhenDecided, played.health);
    played.scores = scorer.finish();
    addFindings(player.script.findings, played.scores);
  } catch (const Halt&) {
    played = {.ending = Ending::Stopped};
  }
  for (const Diagnostic& each : player.sim.diagnostics) {
    if (each.severity == Severity::Error) played.errors.push_back(each);
  }
  if (played.ending == Ending::Clean && !played.errors.empty()) played.ending = Ending::Faulty;
  return played;
}

void pack(const PlayedRun& played, BatchPart& part) {
  part.insert(part.end(), {played.run, static_cast<std::int64_t>(played.ending), std::ssize(played.scores)});
  for (const auto& [key, value] : played.scores) {
    part.insert(part.end(), {static_cast<std::int64_t>(key.kind), key.entry, key.subject.index,
                             static_cast<std::int64_t>(key.result), key.resource.index, value.millionths});
  }
  part.push_back(std::ssize(played.health));
  for (const Number value : played.health) part.push_back(value.millionths);
}

PlayedRun unpack(std::span<const std::int64_t>& words) {
  const auto next = [&] {
    if (words.empty()) throw UsageError(say(Msg::CallForeignPart).text);
    return std::exchange(words, words.subspan(1)).front();
  };
  PlayedRun played{.run = static_cast<int>(next()), .ending = static_cast<Ending>(next())};
  for (std::int64_t left = next(); left > 0; --left) {
    const MeasureKey key{static_cast<MeasureKind>(next()),
                         static_cast<std::uint32_t>(next()),
                         {static_cast<std::uint32_t>(next())},
                         static_cast<Result>(next()),
                         {static_cast<std::uint32_t>(next())}};
    played.scores[key] = {next()};
  }
  for (std::int64_t left = next(); left > 0; --left) played.health.push_back({next()});
  return played;
}

}  // namespace gaslab::impl
