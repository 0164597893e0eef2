#include "lab/scenarios/findings.h"

#include "lab/scenarios/schedule.h"
#include "sim/expr/evaluator.h"
#include "sim/expr/verdict.h"
#include "sim/inspection.h"

namespace gaslab::impl {

void Findings::test(Sim& sim, const ExpectDef& expect) {
  const Inspection inspection(sim, Inspection::Errors::Reported);
  const Context context = scenarioContext(sim);
  const Sources& sources = sim.model.sources;
  for (const Condition& condition : expect.that) {
    Trail trail;
    Evaluator evaluator(sim, context);
    evaluator.trail = &trail;
    const bool passed = evaluator.run(condition).condition();
    expectations.push_back({sim.now(), passed, sources.excerpt(condition.source), describeSides(sim, trail, passed),
                            sources.place(condition.source)});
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

void Findings::compare(const Sim& sim, const CommandDef& command, Result result, const std::string& reasons,
                       std::uint32_t repeat) {
  // A command may repeat on every tick of a day: past this many, only the first failures are worth their memory.
  constexpr std::size_t kMostRepeats = 1'000;
  const bool passed = result == *command.result;
  wrongResults_ += passed ? 0 : 1;
  if (repeat >= kMostRepeats && (passed || wrongResults_ > kMostRepeats)) return;

  const std::string_view wanted = wordFor(*command.result);
  const std::string_view found = wordFor(result);
  const Message text = say(Msg::ResultStated, wordFor(command.verb), subjectOf(sim.model, command), wanted);
  const Message detail = reasons.empty() ? say(Msg::ResultFound, found) : say(Msg::ResultFoundBecause, found, reasons);
  expectations.push_back({sim.now(), passed, text.text, detail, sim.model.sources.place(command.source)});
}

}  // namespace gaslab::impl
