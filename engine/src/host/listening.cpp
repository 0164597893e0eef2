// Takes notes while the simulation runs, and tells the listeners once it is at rest.
#include "host/session.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/combat.h"
#include "sim/expr/value_types.h"
#include "sim/flow/cues.h"

namespace gaslab::host {
namespace {

/// The rest have a listener of their own, or are the workings of sequences and scenarios.
bool isNewsForGame(EventKind kind) {
  using enum EventKind;
  switch (kind) {
    case Command:
    case Rotation:
    case Action:
    case ActionEnd:
    case Trigger:
    case ClipStart:
    case ClipEnd:
    case ModifierSkipped:
    case Attribute:
    case Tag:
    case Search:
    case Cue:
    case CueStart:
    case CueEnd:
    case Error: return false;
    default: return true;
  }
}

void addOrigin(Event& event, const impl::Model& model, const impl::EventInfo& blow) {
  if (blow.origin) event.ability = model[blow.origin].name;
  if (blow.effect) event.effect = model[blow.effect].name;
}

Event eventOf(impl::Sim& sim, const impl::Note& record) {
  Event event{record.kind, sim.now(), unitId(sim.world, record.unit), unitId(sim.world, record.other)};
  if (record.kind == EventKind::Signal) event.subject = sim.model[record.about<impl::TagDef>()].name;
  if (const impl::About* def = definitionIn(sim.model, record.kind, record.subject)) event.subject = def->name;
  if (record.kind != EventKind::Move) event.amount = record.a;
  if (record.kind == EventKind::Death) addOrigin(event, sim.model, causeOfDeath(sim, record.unit));
  if (record.kind == EventKind::Damage || record.kind == EventKind::Heal) {
    addOrigin(event, sim.model, *sim.landing);
    event.critical = (record.variant & impl::kCriticalBlow) != 0;
  }
  return event;
}

struct Teller {
  const Listeners& to;

  template <class News>
  static void tell(const std::function<void(const News&)>& listener, const News& news) {
    if (listener) listener(news);
  }
  void operator()(const Event& event) const { tell(to.onEvent, event); }
  void operator()(const Cue& cue) const { tell(to.onCue, cue); }
  void operator()(const TagChange& change) const { tell(to.onTag, change); }
  void operator()(const AttributeChange& change) const { tell(to.onAttribute, change); }
};

}  // namespace

void Session::noted(const impl::Note& record) {
  if (record.kind == EventKind::Tag && listeners->onTag) {
    notices.emplace_back(TagChange{unitId(sim->world, record.unit),
                                   {ids.valueOf(IdKind::Tag, record.subject)},
                                   model[record.about<impl::TagDef>()].name,
                                   record.variant != 0,
                                   impl::countOf(record.a)});
  } else if (record.kind == EventKind::CueEnd) {
    auto started = state.lastingCues.extract(record.of.index);
    if (!started) return;
    started.mapped().phase = CuePhase::End;
    started.mapped().tick = sim->now();
    notices.emplace_back(std::move(started.mapped()));
  } else if (listeners->onEvent && isNewsForGame(record.kind)) {
    notices.emplace_back(eventOf(*sim, record));
  }
}

void Session::cuePlayed(const impl::Context& context, const impl::CueRequest& request,
                        std::span<const impl::CueParameter> parameters, impl::EventRef event) {
  if (!listeners->onCue) return;
  Cue cue{CuePhase::Instant, sim->now(), model[request.name], unitId(sim->world, request.unit),
          unitId(sim->world, context.self)};
  for (const auto& [name, type, value] : parameters)
    cue.parameters.push_back({model[name], valueOf(*sim, type, value)});
  // Outside any cast or effect there is no end to wait for.
  if (request.durational && context.activity) {
    cue.phase = CuePhase::Start;
    cue.serial = ++state.cuesSoFar;
    state.lastingCues[event.index] = cue;
  }
  notices.emplace_back(std::move(cue));
}

void Session::attributeChanged(impl::AttributeRef ref, const impl::Reading& before, const impl::Reading& after) {
  if (!listeners->onAttribute) return;
  notices.emplace_back(AttributeChange{unitId(sim->world, ref.unit),
                                       {ids.valueOf(IdKind::Attribute, ref.attribute.index)},
                                       model[ref.attribute].name,
                                       before.base,
                                       after.base,
                                       before.current,
                                       after.current});
}

Number Session::adjustedBase(impl::AttributeRef ref, Number base, impl::Source source) {
  if (!listeners->adjustBase && !isTaped()) return base;
  const Number from = freshState(*sim, ref).base;
  if (from == base) return base;
  Answer answer{base};
  callThroughTape(Mode::Looking, "adjustBase", source, answer, [&] {
    if (!listeners->adjustBase) return;
    answer.base = bounded(listeners->adjustBase(
        {unitId(sim->world, ref.unit), {ids.valueOf(IdKind::Attribute, ref.attribute.index)}, from, base}));
  });
  return answer.base;
}

void Session::deliver() {
  if (mode != Mode::Idle || notices.empty()) return;
  const std::size_t most = impl::kMaxStepsAtOnce + impl::kStepsAtOncePerUnit * notices.size();
  const impl::Scoped notifying(mode, Mode::Notifying);
  std::size_t told = 0;
  try {
    while (told < notices.size() && told < most) {
      // A listener's commands add to the queue, which may move it.
      const Notice notice = std::move(notices[told++]);
      std::visit(Teller{*std::shared_ptr(listeners)}, notice);
    }
  } catch (...) {
    notices.erase(notices.begin(), notices.begin() + static_cast<std::ptrdiff_t>(told));
    throw;
  }
  const bool ranAway = told < notices.size();
  notices.clear();
  if (ranAway) refuse(Msg::HostListenersRunAway);
}

}  // namespace gaslab::host
