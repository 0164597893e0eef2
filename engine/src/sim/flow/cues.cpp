#include "sim/flow/cues.h"

#include "core/text.h"
#include "sim/attributes/attributes.h"
#include "sim/expr/verdict.h"
#include "sim/hooks.h"

namespace gaslab::impl {
namespace {

/// They are counted even when switched off, if a scenario asks how often they played.
bool areCuesWanted(const Sim& sim) { return sim.settings.cues || sim.model.keeps(Tally::Cues); }

/// Those of its definition, and over them those of the action.
std::vector<CueParameter> parametersOf(Sim& sim, const Context& context, const CueDef* def, const CueRequest& request) {
  std::vector<CueParameter> all;
  for (const auto* parameters : {def ? &def->parameters : nullptr, request.parameters}) {
    if (!parameters) continue;
    for (const auto& entry : *parameters) {
      std::erase_if(all, [&](const CueParameter& old) { return old.name == entry.key; });
      all.push_back({entry.key, entry.value.type, evaluate(sim, context, entry.value)});
    }
  }
  return all;
}

Message wordsFor(const Sim& sim, std::vector<CueParameter> parameters) {
  std::ranges::sort(parameters, {}, [&](const CueParameter& each) { return std::string_view(sim.model[each.name]); });
  std::vector<Message> parts;
  parts.reserve(parameters.size());
  for (const auto& [name, type, value] : parameters)
    parts.push_back(inOneLine({{.text = sim.model[name]}, impl::wordsFor(sim, type, value)}, ": "));
  return inOneLine(parts, ", ");
}

}  // namespace

EventRef playCue(Sim& sim, const Context& context, const CueRequest& request) {
  if (!areCuesWanted(sim)) return {};
  const Id<CueDef> declared = sim.model.texts[request.name]->cue;
  const CueDef* def = declared ? &sim.model[declared] : nullptr;
  if (def) {
    Verdict verdict(sim, nullptr);
    verdict.require("", request.unit, def->requiredTags);
    verdict.forbid("", request.unit, def->immunityTags);
    if (!verdict.passed()) return {};
  }
  if (sim.model.keeps(Tally::Cues))
    ++sim.world.counts[{request.unit, Tally::Cues, sim.model.texts[request.name]->hash}].times;
  if (!sim.settings.cues) return {};
  const std::vector<CueParameter> parameters = parametersOf(sim, context, def, request);
  const EventRef event = sim.note({.kind = request.durational ? EventKind::CueStart : EventKind::Cue,
                                   .unit = request.unit,
                                   .other = context.self,
                                   .subject = request.name.index,
                                   .source = request.source,
                                   .b = def ? numberOf(sim, context, def->size) : kZero});
  if (sim.trace && !parameters.empty()) sim.trace->addDetail(wordsFor(sim, parameters));
  if (sim.host) sim.host->cuePlayed(context, request, parameters, event);
  return request.durational ? event : EventRef{};
}

void stopCue(Sim& sim, EventRef cue) {
  if (cue) sim.note({.kind = EventKind::CueEnd, .of = cue});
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
