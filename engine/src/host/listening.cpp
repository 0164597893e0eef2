// Takes notes while the simulation runs, and tells the listeners once it is at rest.
#include "host/session.h"
#include "lab/explain/narrator.h"
#include "sim/attributes/attributes.h"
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

Event eventOf(const impl::Sim& sim, const impl::TraceRecord& record) {
  Event event{record.kind, sim.now(), unitId(sim.world, record.unit), unitId(sim.world, record.other)};
  if (record.kind == EventKind::Signal) event.subject = sim.model[record.about<impl::TagDef>()].name;
  if (const impl::About* def = definitionIn(sim.model, record)) event.subject = def->name;
  if (record.kind != EventKind::Move) event.amount = record.a;
  return event;
}

void addParameters(impl::Sim& sim, const impl::Context& context, const impl::Entries<impl::TextId, impl::AnyExpr>& more,
                   Values& values) {
  for (const auto& entry : more) {
    const std::string& name = sim.model[entry.key];
    std::erase_if(values, [&](const NamedValue& old) { return old.name == name; });
    values.push_back({name, valueOf(sim, entry.value.type, evaluate(sim, context, entry.value))});
  }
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

void Session::noted(const impl::TraceRecord& record) {
  if (record.kind == EventKind::Tag && listeners->onTag) {
    notices.emplace_back(TagChange{unitId(sim->world, record.unit),
                                   {ids.valueOf(IdKind::Tag, record.subject)},
                                   model[record.about<impl::TagDef>()].name,
                                   record.variant != 0,
                                   impl::countOf(record.a)});
  } else if (record.kind == EventKind::CueEnd) {
    auto started = state.lastingCues.extract(std::uint64_t{record.of.index} + 1);
    if (!started) return;
    started.mapped().phase = CuePhase::End;
    started.mapped().tick = sim->now();
    notices.emplace_back(std::move(started.mapped()));
  } else if (listeners->onEvent && isNewsForGame(record.kind)) {
    notices.emplace_back(eventOf(*sim, record));
  }
}

void Session::cuePlayed(const impl::Context& context, const impl::CueRequest& request, impl::EventRef event) {
  Cue cue{CuePhase::Instant, sim->now(), model[request.name], unitId(sim->world, request.unit),
          unitId(sim->world, context.self)};
  if (const auto declared = model.texts[request.name].cue)
    addParameters(*sim, context, model[declared].parameters, cue.parameters);
  if (request.parameters) addParameters(*sim, context, *request.parameters, cue.parameters);
  // Outside any cast or effect there is no end to wait for.
  if (request.durational && context.activity) {
    cue.phase = CuePhase::Start;
    cue.serial = std::uint64_t{event.index} + 1;
    state.lastingCues[cue.serial] = cue;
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
  if (!listeners->adjustBase) return base;
  const PendingChange change{unitId(sim->world, ref.unit),
                             {ids.valueOf(IdKind::Attribute, ref.attribute.index)},
                             freshState(*sim, ref).base,
                             base};
  if (change.from == change.to) return base;
  callGame(Mode::Looking, "adjustBase", source, [&] { base = bounded(listeners->adjustBase(change)); });
  return base;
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
