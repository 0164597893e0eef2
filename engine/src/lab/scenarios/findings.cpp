#include "lab/scenarios/findings.h"

#include "lab/scenarios/schedule.h"
#include "sim/expr/evaluator.h"
#include "sim/expr/verdict.h"
#include "sim/inspection.h"

namespace gaslab::impl {
namespace {

Message wordsOfResult(std::string_view found, const std::string& reasons) {
  return reasons.empty() ? say(Msg::ResultFound, found) : say(Msg::ResultFoundBecause, found, reasons);
}

}  // namespace

void Findings::test(Sim& sim, const ExpectDef& expect, Tick tick) {
  const Inspection inspection(sim, Inspection::Errors::Reported);
  const Context context = scenarioContext(sim);
  const Sources& sources = sim.model.sources;
  for (const Condition& condition : expect.that) {
    Trail trail;
    Evaluator evaluator(sim, context);
    evaluator.trail = &trail;
    const bool passed = evaluator.run(condition).condition();
    const std::string text = sources.excerpt(condition.source);
    expectations.push_back({tick, passed, expect.on == Machine::Client ? say(Msg::NetOnClient, text).text : text,
                            describeSides(sim, trail, passed), sources.place(condition.source)});
  }
}

void Findings::measure(Sim& sim, const ScenarioDef& scenario) {
  const Inspection inspection(sim, Inspection::Errors::Reported);
  const Context context = scenarioContext(sim);
  for (const auto& [name, expr, source] : scenario.measures) {
    const Cell value = evaluate(sim, context, expr);
    measures.push_back({name, expr.type == ValueType::Number ? value.number() : Number::whole(value.first)});
  }
}

bool Findings::isWorthKeeping(bool passed, std::uint32_t repeat) {
  // A command may repeat on every tick of a day: past this many, only the first failures are worth their memory.
  constexpr std::size_t kMostRepeats = 1'000;
  wrongResults_ += passed ? 0 : 1;
  return repeat < kMostRepeats || (!passed && wrongResults_ <= kMostRepeats);
}

void Findings::add(const Sim& sim, const CommandDef& command, bool passed, std::string_view wanted, Message detail) {
  const Message text = say(Msg::ResultStated, wordFor(command.verb), subjectOf(sim.model, command), wanted);
  expectations.push_back({sim.now(), passed, text.text, std::move(detail), sim.model.sources.place(command.source)});
}

void Findings::compare(const Sim& sim, const CommandDef& command, Result result, const std::string& reasons,
                       std::uint32_t repeat) {
  const bool passed = result == *command.result;
  if (isWorthKeeping(passed, repeat))
    add(sim, command, passed, wordFor(*command.result), wordsOfResult(wordFor(result), reasons));
}

void Findings::compare(const Sim& sim, const CommandDef& command, PredictionOutcome outcome, const std::string& reasons,
                       std::uint32_t repeat) {
  const bool passed = outcome == *command.prediction;
  if (isWorthKeeping(passed, repeat))
    add(sim, command, passed, wordFor(*command.prediction), wordsOfResult(wordFor(outcome), reasons));
}

void Findings::miss(const Sim& sim, const Posted& posted, const CommandDef& command) {
  add(sim, command, false, command.result ? wordFor(*command.result) : wordFor(*command.prediction),
      say(Msg::NetNeverHeard, sim.settings.rate.seconds(posted.heard)));
}

}  // namespace gaslab::impl
