#include "sim/flow/cues.h"

#include "core/text.h"
#include "sim/attributes/attributes.h"
#include "sim/expr/verdict.h"
#include "sim/hooks.h"

namespace gaslab::impl {
namespace {

/// They are counted even when switched off, if a scenario asks how often they played.
bool areCuesWanted(const Sim& sim) { return sim.settings.cues || sim.model.keeps(Tally::Cues); }

std::string parameterText(Sim& sim, const Context& context, const CueDef* def, const CueRequest& request) {
  std::map<std::string, std::string> values;
  for (const auto* parameters : {def ? &def->parameters : nullptr, request.parameters}) {
    if (!parameters) continue;
    for (const auto& [key, value, source] : *parameters) {
      values[sim.model[key]] = textOf(sim, value.type, evaluate(sim, context, value));
    }
  }
  std::vector<std::string> parts;
  parts.reserve(values.size());
  for (const auto& [key, value] : values) parts.push_back(std::string(key).append(": ").append(value));
  return joined(parts);
}

}  // namespace

EventRef playCue(Sim& sim, const Context& context, const CueRequest& request) {
  if (!areCuesWanted(sim)) return {};
  const Id<CueDef> declared = sim.model.texts[request.name].cue;
  const CueDef* def = declared ? &sim.model[declared] : nullptr;
  if (def) {
    Verdict verdict(sim, nullptr);
    verdict.require("", request.unit, def->requiredTags);
    verdict.forbid("", request.unit, def->immunityTags);
    if (!verdict.passed()) return {};
  }
  if (sim.model.keeps(Tally::Cues)) ++sim.world.counts[{request.unit, Tally::Cues, request.name.index}].times;
  if (!sim.settings.cues) return {};
  const std::string parameters = parameterText(sim, context, def, request);
  const EventRef event = sim.note({.kind = request.durational ? EventKind::CueStart : EventKind::Cue,
                                   .unit = request.unit,
                                   .other = context.self,
                                   .subject = request.name.index,
                                   .source = request.source});
  if (sim.trace && !parameters.empty()) sim.trace->addDetail().text = parameters;
  if (sim.host) sim.host->cuePlayed(context, request, event);
  return request.durational ? event : EventRef{};
}

void stopCue(Sim& sim, EventRef cue) {
  if (!cue) return;
  TraceRecord end = sim.trace ? (*sim.trace)[cue] : TraceRecord{};
  end.kind = EventKind::CueEnd;
  end.of = cue;
  sim.note(end);
}

void playEach(Sim& sim, const Context& context, const CueList& cues, UnitId unit, std::vector<EventRef>* started) {
  // Reading a dirty attribute works it out; doing that here, cues or no cues, keeps them from affecting when.
  refreshDirty(sim);
  if (!areCuesWanted(sim)) return;
  const Scoped dice(sim.dice, &sim.world.presentationDice);
  for (const NameExpr& cue : cues) {
    const EventRef event =
        playCue(sim, context, {evaluate(sim, context, cue).text(), unit, cue.source, started != nullptr});
    if (event) started->push_back(event);
  }
}

}  // namespace gaslab::impl
