#include "lab/explain/recap.h"

#include "core/text.h"
#include "core/vectors.h"
#include "lab/fight/standing.h"

namespace gaslab::impl {
namespace {

/// A stretch of the trace. It goes on past the death, to take in the casts that this cancelled.
struct Life {
  EventRef birth, death;
  std::uint32_t end = 0;

  bool covers(EventRef event) const { return event.index > birth.index && event.index < end; }
};

Life lifeAt(const Trace& trace, ListedId unit, Tick tick) {
  Life life{.birth = trace.starts[unit].spawn, .end = trace.firstAt(tick + 1)};
  EventRef revival;
  for (EventRef event = life.birth; event.index < life.end; ++event.index) {
    const TraceRecord& record = trace[event];
    if (record.unit != unit) continue;
    if (record.kind == EventKind::Revive) revival = event;
    if (record.kind != EventKind::Death) continue;
    life.death = event;
    if (revival) life.birth = std::exchange(revival, {});
  }
  if (life.death) life.end = std::min(revival.index, trace.firstAt(trace[life.death].tick + 1));
  return life;
}

bool isHarm(const RecapLine& line) { return line.kind <= RecapKind::Loss; }

class Recapper final : public Witness {
 public:
  Recapper(const Recording& recording, ListedId unit, Tick tick)
      : recording_(recording), trace_(recording.trace()), unit_(unit), life_(lifeAt(trace_, unit, tick)) {
    recap_ = {.unit = static_cast<UnitIndex>(unit.index),
              .from = std::min(trace_[life_.birth].tick, tick),
              .to = life_.death ? trace_[life_.death].tick : tick,
              .death = life_.death.exposed()};
  }

  Recap run() {
    recording_.replayFor(*this, recap_.from, recap_.to);
    addOtherChanges();
    addUp();
    return std::move(recap_);
  }

 private:
  bool befalls(UnitId unit) const { return sim().listed(unit) == unit_ && life_.covers(latestEvent()); }

  RecapLine& lineOf(RecapKind kind, ListedId source, const std::string& name, std::string_view reason = "") {
    const std::string key = joined({std::to_string(static_cast<int>(kind)), std::to_string(source.index), name}, "\n");
    const auto [place, isNew] = places_.try_emplace(key + std::string(reason), recap_.lines.size());
    if (isNew) recap_.lines.push_back({kind, source.exposed(), name, std::string(reason)});
    return recap_.lines[place->second];
  }

  RecapLine& lineOf(RecapKind kind, UnitId source, const EventInfo& info) {
    return lineOf(kind, sim().listed(masterOf(source)), nameOf(creditFor(info.effect, info.ability)));
  }

  std::string nameOf(TextId name) const { return name ? sim().model[name] : ""; }

  static void tally(RecapLine& line, EventRef event, Number amount = kZero) {
    ++line.count;
    line.amount = line.amount + amount;
    if (event) line.events.push_back(static_cast<EventId>(event.index));
  }

  void landed(UnitId source, UnitId target, const EventInfo& info, Number amount) override {
    if (befalls(target))
      tally(lineOf(info.damageType ? RecapKind::Damage : RecapKind::Healing, source, info), latestEvent(), amount);
  }

  void absorbed(const Effect& shield, const EventInfo& taking, Number amount) override {
    if (!befalls(shield.holder)) return;
    RecapLine& line = lineOf(RecapKind::Damage, taking.other, taking);
    line.absorbed = line.absorbed + amount;
  }

  /// A summon's casts are its summoner's too.
  bool isOwn(UnitId caster) const { return befalls(caster) || befalls(masterOf(caster)); }

  void tried(UnitId caster, AbilityId ability, Result result) override {
    if (result != Result::Success && isOwn(caster))
      tally(lineOf(RecapKind::Failed, {}, sim().model[ability].name, wordFor(result)), latestEvent());
  }

  void cancelled(UnitId caster, AbilityId ability) override {
    const AbilityDef& def = sim().model[ability];
    if (!def.passive && isOwn(caster)) tally(lineOf(RecapKind::Cancelled, {}, def.name), latestEvent());
  }

  void missed(UnitId unit, TextId subject, EventRef event, int change) override {
    if (!isOwn(unit) || !life_.covers(event)) return;
    RecapLine& line = lineOf(RecapKind::Missed, {}, nameOf(subject));
    if (change > 0) return tally(line, event);
    line.count -= static_cast<int>(std::erase(line.events, static_cast<EventId>(event.index)));
  }

  /// How a tick ends is how the unit stands until the next. Until `addUp`, times are in ticks.
  void afterTick() override {
    const UnitId unit = sim().world.unitListedAs(unit_);
    if (!unit || sim().now() < recap_.from || sim().now() >= recap_.to) return;
    const std::vector<Disabler> disablers = disablersOf(sim(), unit);
    if (!disablers.empty()) ++ticksDisabled_;
    std::vector<std::size_t> counted;
    for (const auto& [name, source, event] : disablers) {
      RecapLine& line = lineOf(RecapKind::Disabled, sim().listed(masterOf(source)), name);
      const auto place = static_cast<std::size_t>(&line - recap_.lines.data());
      // Events only count up, and a unit's effects come oldest first.
      if (line.count == 0 || (event && (line.events.empty() || event.exposed() > line.events.back())))
        tally(line, event);
      if (!contains(counted, place)) line.amount = line.amount + kOne;
      counted.push_back(place);
    }
  }

  /// Modifiers, costs and `Kill` are no blows, and yet units die of them. What the set-up does is how they start.
  void addOtherChanges() {
    const std::uint32_t end = std::min(life_.end, life_.death.index);
    for (EventRef event = std::max(life_.birth, recording_.firstInPlay()); event.index < end; ++event.index) {
      const TraceRecord& record = trace_[event];
      const bool isHealth = record.subject == recording_.live().model.rules.health.index;
      if (record.kind == EventKind::Attribute && record.unit == unit_ && isHealth) addOtherChange(event);
    }
  }

  void addOtherChange(EventRef event) {
    using enum EventKind;
    const TraceRecord& record = trace_[event];
    const TraceRecord cause = record.cause ? trace_[record.cause] : TraceRecord{.kind = Attribute};
    const Number change = record.b - trace_.before(record).current;
    if (change == kZero || record.cause == life_.birth || cause.kind == Damage || cause.kind == Heal) return;
    ListedId source = isBetween(cause.kind, EffectExecuted, EffectRemoved) ? cause.other : cause.unit;
    while (source && trace_[trace_.starts[source].spawn].other) source = trace_[trace_.starts[source].spawn].other;
    const About* origin = recording_.narrator().originOf(record);
    tally(lineOf(change < kZero ? RecapKind::Loss : RecapKind::Gain, source, origin ? origin->name : ""), event,
          absolute(change));
  }

  void addUp() {
    constexpr std::ptrdiff_t kMostEvents = 100;
    const TickRate rate = recording_.live().settings.rate;
    std::vector<RecapLine>& lines = recap_.lines;
    std::erase_if(lines, [](const RecapLine& line) { return line.count == 0 && line.absorbed == kZero; });
    Number lost;
    for (const RecapLine& line : lines) {
      if (isHarm(line)) lost = lost + line.amount;
      if (line.kind == RecapKind::Damage) recap_.damageTaken = recap_.damageTaken + line.amount;
      if (line.kind == RecapKind::Healing) recap_.healed = recap_.healed + line.amount;
      recap_.absorbed = recap_.absorbed + line.absorbed;
    }
    for (RecapLine& line : lines) {
      if (isHarm(line) && lost > kZero) line.share = scaled(line.amount, Number::kScale, lost.millionths);
      if (line.kind == RecapKind::Disabled) line.amount = scaled(line.amount, 1, rate.perSecond);
      line.events.erase(line.events.begin(), line.events.end() - std::min(std::ssize(line.events), kMostEvents));
    }
    recap_.timeDisabled = rate.seconds(ticksDisabled_);
    sortBy(lines, [](const RecapLine& line) { return std::tuple(line.kind, -line.amount, -line.count); });
  }

  const Recording& recording_;
  const Trace& trace_;
  ListedId unit_;
  Life life_;
  Recap recap_;
  /// Of the lines, by all that tells them apart.
  std::map<std::string, std::size_t> places_;
  Tick ticksDisabled_ = 0;
};

}  // namespace

Recap recapOf(const Recording& recording, ListedId unit, Tick tick) {
  if (recording.trace().records.size() == 0) throw UsageError(say(Msg::CallNeedsTrace).text);
  return Recapper(recording, unit, tick).run();
}

}  // namespace gaslab::impl
