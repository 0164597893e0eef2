#include "sim/sim.h"

#include "core/text.h"
#include "core/vectors.h"
#include "sim/hooks.h"
#include "sim/staging.h"

namespace gaslab::impl {

Sim::Sim(const Model& project, const Settings& runSettings, std::uint64_t seed)
    : model(project), settings(runSettings) {
  world.dice = Random::seeded(seed, 0);
  world.presentationDice = Random::seeded(seed, 1);
}

std::string Sim::nameOf(UnitId unit) const {
  if (!unit) return say(Msg::Nobody).text;
  const Origin& origin = world[unit].origin;
  const std::string number = origin.number == 0 ? "" : std::to_string(origin.number);
  if (origin.scenario) return model[origin.scenario].units[origin.entry].key + number;
  return (origin.preset ? model[origin.preset].name : "unit") + '#' + number;
}

Deadline Sim::readingOf(ClockRef clock) const { return world[clock].reading(now()); }

void Sim::setAlarm(Timer alarm, ClockRef clock) {
  if (Deadline{alarm.tick}.isNever()) return;
  Clock& own = world[clock];
  if (own.alarms.size() == own.alarms.capacity()) {
    own.dropReachedAlarms(now());
    own.alarms.reserve(own.alarms.size() * 2);
  }
  own.alarms.push_back(alarm);
  alarm.tick = own.tickOf({alarm.tick}, now());
  if (alarm.tick < kNever) world.timers.add(alarm);
}

EventRef Sim::keep(const Note& note) {
  if (trace) {
    // A cue's end says all that its start did.
    const bool repeats = note.kind == EventKind::CueEnd;
    TraceRecord& kept =
        trace->records.add(repeats ? (*trace)[note.of] : note.naming(listed(note.unit), listed(note.other)));
    kept.kind = note.kind;
    kept.of = note.of;
    kept.tick = world.tick;
    kept.cause = cause;
    stageRecord(*this, note, kept);
  }
  if (host) host->noted(note);
  return {world.events++};
}

bool Sim::isNews(Source source, Msg code) {
  if (muted) return false;
  if (!source) return world.reported.emplace(0, 0, code).second;
  return world.reported.emplace(source.file(), model.sources.files[source.file()]->lineOf(source.begin()), code).second;
}

void Sim::report(Severity severity, Source source, const Message& message) {
  diagnostics.push_back({severity, message, model.sources.place(source), now()});
  note({.kind = EventKind::Error, .variant = static_cast<std::uint8_t>(severity), .source = source});
  if (trace) trace->addDetail(message);
}

void Sim::failArithmetic(Fault fault, Source source) {
  if (fault == Fault::Overflow)
    fail(source, Msg::Overflow, kLargest);
  else
    fail(source, fault == Fault::DivisionByZero ? Msg::DivisionByZero : Msg::Undefined);
}

std::vector<Source> Sim::linesInvolved() const {
  // The outermost few only led here; what repeats is further in.
  std::vector<Source> lines;
  for (std::size_t level = (depth_ + 1) / 2; level < depth_; ++level) lines.push_back(nest_[level % kMaxNesting]);
  lines.insert(lines.end(), recent_.begin(), recent_.end());
  std::erase_if(lines, [](Source source) { return !source; });
  sortBy(lines);
  const auto repeats = std::ranges::unique(lines, {}, [&](Source source) { return model.sources.label(source); });
  lines.erase(repeats.begin(), repeats.end());
  return lines;
}

void Sim::cutOffWith(Msg code, std::int64_t limit) {
  if (cutOff) return;
  cutOff = true;
  const std::vector<Source> lines = linesInvolved();
  std::vector<std::string> labels;
  labels.reserve(lines.size());
  for (const Source line : lines) labels.push_back(model.sources.label(line));
  const Source first = lines.empty() ? Source{} : lines.front();
  fail(first, code, limit, joined(labels));
  world.wastedSteps += std::max<std::int64_t>(0, world.steps - stepsAtTop_);
  if (world.wastedSteps > kMaxWastedSteps) doom(first, say(Msg::CutOffTooOften));
}

void Sim::allowReplies(std::size_t count) {
  if (!deathsAllowed_) deathsAllowed_ = world.roster.oldestFirst.size();
  if (*deathsAllowed_ == 0) return;
  --*deathsAllowed_;
  stepsAtTop_ += kStepsOfAReply * static_cast<std::int64_t>(count);
}

void Sim::audit() {
  constexpr std::int64_t kInterval = 256;
  world.nextAudit = world.steps + kInterval;
  haltIfDoomed();
  const Source here = recent_[static_cast<std::size_t>(world.steps) % recent_.size()];
  const Limits& limits = settings.limits;
  const std::int64_t units = std::ssize(world.roster.oldestFirst);
  const std::int64_t mostThings = kMaxLiveThings + kLiveThingsPerUnit * units;
  const std::int64_t mostAtOnce = kMaxStepsAtOnce + kStepsAtOncePerUnit * units;
  if (world.steps > limits.steps) halt(here, say(Msg::TooManySteps, limits.steps));
  if (world.events > limits.events) halt(here, say(Msg::TooManyEvents, limits.events));
  if (world.effects.live() + world.sequences.live() + world.projectiles.live() + world.zones.live() > mostThings) {
    halt(here, say(Msg::TooManyThings, mostThings));
  }
  if (depth_ > 0 && world.steps - stepsAtTop_ > mostAtOnce) cutOffWith(Msg::NeverWaits, mostAtOnce);
}

void Sim::doom(Source source, const Message& message) {
  if (!doomed_) report(Severity::Error, source, message);
  doomed_ = true;
}

void Sim::halt(Source source, const Message& message) {
  doom(source, message);
  throw Halt{};
}

void Sim::haltIfDoomed() const {
  if (doomed_) throw Halt{};
}

}  // namespace gaslab::impl
