#include "lab/explain/narrator.h"

#include <bitset>

#include "core/text.h"
#include "host/command.h"
#include "lab/scenarios/commands.h"

namespace gaslab::impl {
namespace {

bool isEndless(const TraceRecord& record) {
  using enum EventKind;
  return record.a == kLargest &&
         (record.kind == EffectAdded || record.kind == EffectRefreshed || record.kind == Cooldown);
}

Number amountIn(const TraceRecord& record) {
  if (record.kind == EventKind::Attribute) return record.b;
  const bool isIndexOrPlace =
      record.kind == EventKind::Move || isBetween(record.kind, EventKind::ClipStart, EventKind::ClipEnd);
  return isIndexOrPlace || isEndless(record) ? kZero : record.a;
}

/// Whoever searches may have read it either way.
bool holdsText(const Message& message, const std::string& text) {
  return containsText(lowerCase(message.text), text) || containsText(lowerCase(message.brief), text);
}

template <class Def>
void addTriggerOwners(const Model& model, std::map<Source, const About*>& owners) {
  for (const About* about : model.all(kKindOf<Def>)) {
    const auto add = [&](Source source) {
      const auto [entry, isNew] = owners.try_emplace(source, about);
      if (!isNew) entry->second = nullptr;
    };
    const auto& def = static_cast<const Def&>(*about);
    for (const TriggerDef& trigger : def.triggers) add(trigger.source);
    if constexpr (std::is_same_v<Def, AbilityDef>) {
      if (def.activatedAt) add(def.activatedAt);
    }
  }
}

}  // namespace

std::string_view actionName(const Model& model, InstructionId id) {
  const Instruction& instruction = model[id];
  if (instruction.spec != &model.registry->projectAction) return instruction.spec->name();
  return model[static_cast<const ActionCall*>(instruction.arguments.get())->action].name;
}

std::string Narrator::subjectOf(const TraceRecord& record) const {
  switch (record.kind) {
    case EventKind::Command:
      if (record.b == kZero) return impl::subjectOf(model_, scenario_->script[record.subject]);
      return record.subject == kNoIndex
                 ? ""
                 : nameAt(model_, labelOf(static_cast<host::Verb>(record.variant)).second, record.subject);
    case EventKind::Action:
    case EventKind::ActionEnd: return std::string(actionName(model_, record.about<Instruction>()));
    case EventKind::Trigger:
    case EventKind::Signal:
    case EventKind::Tag: return model_[record.about<TagDef>()].name;
    case EventKind::Cue:
    case EventKind::CueStart:
    case EventKind::CueEnd: return model_[record.about<InternedText>()];
    default: break;
  }
  const About* def = definitionIn(model_, record.kind, record.subject);
  return def ? def->name : "";
}

const About* Narrator::ownerOfTrigger(Source trigger) const {
  if (triggerOwners_.empty()) {
    addTriggerOwners<EffectDef>(model_, triggerOwners_);
    addTriggerOwners<AbilityDef>(model_, triggerOwners_);
  }
  const auto found = triggerOwners_.find(trigger);
  return found == triggerOwners_.end() ? nullptr : found->second;
}

const About* Narrator::originOf(const TraceRecord& record) const {
  // Only actions that call themselves put an ability or effect further away than this.
  constexpr int kFurthestCause = 32;
  EventRef event = record.cause;
  for (int depth = 0; event && depth < kFurthestCause; ++depth, event = trace_[event].cause) {
    const TraceRecord& cause = trace_[event];
    if (cause.kind == EventKind::Trigger) return ownerOfTrigger(cause.source);
    if (!isBetween(cause.kind, EventKind::Cast, EventKind::EffectRemoved)) continue;
    const About* def = definitionIn(model_, cause.kind, cause.subject);
    if (!def->inPlace) return def;
  }
  return nullptr;
}

TraceEvent Narrator::tell(EventRef event) const {
  const TraceRecord& record = trace_[event];
  return {.id = static_cast<EventId>(event.index),
          .tick = record.tick,
          .kind = record.kind,
          .cause = record.cause.exposed(),
          .unit = record.unit.exposed(),
          .other = record.other.exposed(),
          .subject = subjectOf(record),
          .amount = amountIn(record),
          .isEndless = isEndless(record),
          .message = messageOf(event),
          .place = model_.sources.place(record.source)};
}

EventExplanation Narrator::explain(EventRef event) const {
  // An effect that keeps reapplying itself has a chain as long as the run: its latest links and its root say it all.
  constexpr std::size_t kMostLinks = 200;
  EventExplanation explanation;
  if (const TraceDetail* detail = trace_.detailOf(event)) explanation.checks = detail->checks;
  for (; event; event = trace_[event].cause) {
    if (explanation.chain.size() < kMostLinks || !trace_[event].cause) explanation.chain.push_back(tell(event));
  }
  return explanation;
}

EventIndex Narrator::find(const EventFilter& filter) const {
  std::bitset<256> kinds;
  if (!filter.kinds) kinds.set();
  for (const EventKind kind : filter.kinds.value_or(std::vector<EventKind>{}))
    kinds.set(static_cast<std::size_t>(kind));
  const ListedId unit = filter.unit ? ListedId::at(*filter.unit) : ListedId{};
  const std::string text = lowerCase(filter.text);

  EventIndex index;
  for (EventRef event{0}; event.index < trace_.records.size(); ++event.index) {
    const TraceRecord& record = trace_[event];
    if (!kinds[static_cast<std::size_t>(record.kind)] || (unit && record.unit != unit && record.other != unit))
      continue;
    if (isAboutHidden(model_, record)) continue;
    if (!text.empty() && !holdsText(messageOf(event), text)) continue;
    index.ids.push_back(static_cast<EventId>(event.index));
    index.ticks.push_back(record.tick);
  }
  return index;
}

namespace {

std::vector<std::string> grantorsOf(const UnitNames& nameOf, const Check& check) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> names;
  for (const TagGrant& grant : check.grants) {
    if (!grant.source || names.size() == kMostNamed) continue;
    std::string name = say(Msg::Owned, nameOf(ListedId::at(*grant.source)), grant.name).text;
    if (!contains(names, name)) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace

UnitNames unitNames(const Sim& sim) {
  return [&sim](ListedId unit) { return sim.nameOf(sim.world.unitListedAs(unit)); };
}

Message reasonsOf(const UnitNames& nameOf, const std::vector<Check>& checks) {
  std::vector<Message> reasons;
  for (const Check& check : checks) {
    if (check.passed) continue;
    const std::vector<std::string> grantors = grantorsOf(nameOf, check);
    reasons.push_back(grantors.empty() ? check.message : say(Msg::ReasonGrantedBy, check.message, joined(grantors)));
  }
  return inOneLine(reasons, "; ");
}

}  // namespace gaslab::impl
