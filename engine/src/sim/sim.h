#pragma once

#include <array>
#include <exception>

#include "core/scoped.h"
#include "model/model.h"
#include "sim/hooks.h"
#include "sim/limits.h"
#include "sim/state/pools.h"
#include "sim/state/world_state.h"

namespace gaslab::impl {

/// What a world is played under.
struct Settings {
  TickRate rate;
  Aggregation aggregation = Aggregation::Standard;
  /// That of every unit and ability.
  std::optional<Number> level;
  bool isTraining = false;
  bool cues = true;
  /// Whether events get ids. They do in a traced run and in its replays, which must agree on them.
  bool numbersEvents = false;
  Limits limits;
};

/// Ends a run that has passed a limit. Its run error has been reported.
struct Halt : std::exception {};

struct PendingEvent {
  /// Nothing for the clean-up that follows a death.
  EventInfo info;
  UnitId on;
  EventRef cause;
  std::uint32_t chain = kNoIndex;
};

struct DamagePart {
  DamageTypeId type;
  Number amount;
};

struct Conversion {
  DamageTypeId from, to;
  Number share;
  /// The original stays.
  bool isExtra = false;
};

/// Damage or healing that `Dealing` and `Taking` triggers can still change.
struct Strike {
  Age id = 0;
  Number amount;
  TagsId tags;
  /// That of its largest part.
  DamageTypeId type;
  /// How the amount is shared among types, before the conversions. Empty while it is all of one.
  std::vector<DamagePart> parts;
  std::vector<Conversion> conversions;

  void showIn(EventInfo& event) const {
    event.amount = amount;
    event.tags = tags;
    event.damageType = type;
  }
};

/// What a falling `Max` has just taken from a base.
struct Cut {
  AttributeRef of;
  Number from;
  Number to;
};

/// A starting value that is still following its attribute's bounds.
struct PoolStart {
  /// Null for one that cannot be worked out again, which is `value`.
  const Expr* expr = nullptr;
  Number value;
  /// Its `Max` before the unit wore anything.
  Number roomAtBirth;
};

class HostHooks;
struct NewUnit;

/// A world with what it takes to step it. The systems are functions of this; everything here but `world` is empty
/// between ticks.
class Sim {
 public:
  Sim(const Model& project, const Settings& runSettings, std::uint64_t seed);
  Sim(const Sim&) = delete;
  Sim& operator=(const Sim&) = delete;
  ~Sim() = default;

  const Model& model;
  /// Only `cues` and `numbersEvents` may change, and only at rest.
  Settings settings;
  /// The length of a unit's row of attributes.
  const std::size_t attributeCount = model.attributes.size();
  /// And of its row of tag bits.
  const std::size_t tagWords = (model.tags->size() + 63) / 64;
  /// Whether any tag keeps a unit from its enemies.
  const bool hidesUnits = model.rules.hiddenTags.given() || model.rules.untargetableTags.given();
  WorldState world;
  /// Null if events are not kept.
  Trace* trace = nullptr;
  /// Null unless a game is driving this world.
  HostHooks* host = nullptr;
  /// Null outside a batch or a recap.
  BatchHooks* batch = nullptr;
  /// While a client guesses at ticks of which it has no news: its unit. It guesses at no cast but that unit's.
  UnitId predictor;
  std::vector<Diagnostic> diagnostics;

  Tick now() const { return world.tick; }
  GASLAB_INLINE ClockRef clockOf(UnitId unit, Pace pace = Pace::Unit) const {
    return {unit, hasClocks ? pace : Pace::World};
  }
  ClockRef clockOf(const AbilitySlot& slot) const { return clockOf(slot.unit, Pace::Cooldown); }
  /// What deadlines are set from, and compared with. By default, on the world's clock.
  GASLAB_INLINE Deadline present(ClockRef clock = {}) const {
    return clock.pace == Pace::World ? Deadline{world.tick} : readingOf(clock);
  }
  GASLAB_INLINE Deadline after(Number seconds, ClockRef clock = {}) const {
    return present(clock) + settings.rate.span(seconds);
  }
  /// Of that clock's own time.
  Number secondsUntil(Deadline end, ClockRef clock = {}) const {
    return end.isNever() ? kLargest : settings.rate.seconds(std::max(0, end - present(clock)));
  }
  Number rateOf(ClockRef clock) const { return clock.pace == Pace::World ? kOne : world[clock].rate; }
  Age newAge() { return world.nextAge++; }
  std::string nameOf(UnitId unit) const;
  UnitIndex indexOf(UnitId unit) const { return static_cast<UnitIndex>(world[unit].listed.index); }
  ListedId listed(UnitId unit) const { return unit ? world[unit].listed : ListedId{}; }

  template <class Subject>
  GASLAB_INLINE void setTimer(TimerKind kind, Deadline when, Age age, Handle<Subject> subject, ClockRef clock = {}) {
    if (clock.pace != Pace::World) return setAlarm({age, when.onClock, kind, subject.index, subject.generation}, clock);
    GASLAB_ASSERT(when >= present());
    if (!when.isNever()) world.timers.add({age, when.onClock, kind, subject.index, subject.generation});
  }

  /// Records that something happened, because of `cause`.
  GASLAB_INLINE EventRef note(Note record) {
    // Through a copy, so that the record is not even built unless it is wanted.
    return settings.numbersEvents ? keep(Note(record)) : EventRef{};
  }

  /// A run error, reported once for its line while the run goes on.
  template <class... Arguments>
  GASLAB_RARE void fail(Source source, Msg code, const Arguments&... arguments) {
    if (isNews(source, code)) report(Severity::Error, source, say(code, arguments...));
  }
  template <class... Arguments>
  GASLAB_RARE void warn(Source source, Msg code, const Arguments&... arguments) {
    if (isNews(source, code)) report(Severity::Warning, source, say(code, arguments...));
  }
  GASLAB_INLINE void failOn(Fault fault, Source source) {
    if (fault != Fault::None) failArithmetic(fault, source);
  }

  /// Counts one step against the limits. It may set `cutOff`, or throw Halt.
  GASLAB_INLINE void step(Source source) {
    recent_[static_cast<std::size_t>(++world.steps) % recent_.size()] = source;
    if (world.steps >= world.nextAudit) audit();
  }
  /// Counts work that grows with the world. Looking on, as tracing and presentation do, is free.
  void charge(std::size_t work) {
    if (dice != &world.dice) return;
    world.steps += static_cast<std::int64_t>(work);
    stepsAtTop_ += static_cast<std::int64_t>(work - work / kBulkPerStep);
  }
  /// The same for work that fills memory, all of which counts as steps without a wait.
  void chargeInFull(std::size_t work) {
    if (dice == &world.dice) world.steps += static_cast<std::int64_t>(work);
  }
  /// Makes room for a crowd's replies to a death, as often as there were units when the work in hand began to kill.
  void allowReplies(std::size_t count);
  /// Drops whatever is running, back to the command, beat or wake-up that began it.
  GASLAB_RARE void cutOffWith(Msg code, std::int64_t limit);
  /// Ends the run at the next step; use `halt` where it is safe to leave at once.
  void doom(Source source, const Message& message);
  [[noreturn]] void halt(Source source, const Message& message);
  void haltIfDoomed() const;

  // What is under way.
  Phase phase = Phase::Periods;
  EventRef cause;
  std::uint32_t chain = kNoIndex;
  /// The cast that is doing it, if any and if it matters.
  CastId acting;
  /// A patch is giving it what its preset has gained, which it takes even if it is dead.
  UnitId refitted;
  /// The blow whose amount is being taken from health, with its target as the other party.
  const EventInfo* landing = nullptr;
  /// The stream that rolls come from.
  Random* dice = &world.dice;
  /// While set, run errors go unreported.
  bool muted = false;
  bool cutOff = false;
  /// Passives wait until the unit, or at the start every unit, is complete.
  bool deferPassives = false;
  const bool hasClocks = model.hasClocks;
  int attributeDepth = 0;
  const NewUnit* newUnit = nullptr;
  std::map<AttributeRef, PoolStart> poolStarts;
  int transitions = 0;
  std::uint32_t listenersAdded = 0;
  std::vector<Cut> cuts;
  SmallVector<PendingEvent, 4> pending;

  std::vector<Strike> strikes;
  /// The numbers of abilities that are being worked out.
  std::vector<std::tuple<UnitId, AbilityId, AbilityField, TextId>> adjusting;
  SmallVector<AttributeRef, 16> dirty;
  SmallVector<UnitId, 4> dying;

  // Working space, kept so that a warm run allocates nothing.
  SmallVector<Cell, 32> stack;
  /// Stands in for the context of an effect that reads none.
  Context unread;
  std::vector<Listener> hearers;
  std::vector<Timer> due, dueScratch;
  std::vector<std::vector<UnitId>> spareUnitLists;
  /// The collector's.
  Reached reached;
  std::vector<bool> unitsReached;

 private:
  friend class Nested;

  GASLAB_RARE Deadline readingOf(ClockRef clock) const;
  GASLAB_RARE void setAlarm(Timer alarm, ClockRef clock);
  EventRef keep(const Note& note);
  bool isNews(Source source, Msg code);
  void report(Severity severity, Source source, const Message& message);
  GASLAB_RARE void failArithmetic(Fault fault, Source source);
  GASLAB_RARE void audit();
  std::vector<Source> linesInvolved() const;

  /// Handlers inside handlers, and where each is written. Past the limit, the outermost are written over.
  std::uint32_t depth_ = 0;
  std::array<Source, kMaxNesting> nest_{};
  std::array<Source, 32> recent_{};
  /// The count when the work in hand began, and as many more as are not held against it.
  std::int64_t stepsAtTop_ = 0;
  std::optional<std::uint32_t> deathsAllowed_;
  bool doomed_ = false;
};

/// Marks a level of handlers inside handlers. Whoever makes one does nothing more if `sim.cutOff` is set.
class Nested {
 public:
  GASLAB_INLINE Nested(Sim& sim, Source source) : sim_(sim) {
    if (sim.depth_ == 0) sim.stepsAtTop_ = sim.world.steps;
    sim.nest_[sim.depth_++ % kMaxNesting] = source;
    if (sim.depth_ > kMaxNesting) sim.cutOffWith(Msg::NestedTooDeep, kMaxNesting);
  }
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  GASLAB_INLINE ~Nested() {
    if (--sim_.depth_ != 0) return;
    sim_.cutOff = false;
    sim_.deathsAllowed_.reset();
  }

 private:
  Sim& sim_;
};

/// While one lasts, effects or modifiers are giving way to one another. What a `Max` cuts on the way returns if the
/// `Max` does.
class Transition {
 public:
  explicit Transition(Sim& sim, bool isOne = true) : sim_(isOne ? &sim : nullptr) {
    if (sim_) ++sim.transitions;
  }
  Transition(const Transition&) = delete;
  Transition& operator=(const Transition&) = delete;
  ~Transition() {
    if (sim_ && --sim_->transitions == 0) sim_->cuts.clear();
  }

 private:
  Sim* sim_;
};

/// While one lasts, evaluating changes nothing: rolls come from a copy of the stream, and errors go unreported.
class DryRun {
 public:
  explicit DryRun(Sim& sim) : DryRun(sim, *sim.dice) {}
  DryRun(Sim& sim, Random from) : copy_(from), dice_(sim.dice, &copy_), muted_(sim.muted, true) {}

 private:
  Random copy_;
  Scoped<Random*> dice_;
  Scoped<bool> muted_;
};

/// An empty list of units whose memory is borrowed from the Sim.
class UnitList : public std::vector<UnitId> {
 public:
  explicit UnitList(Sim& sim) : spares_(sim.spareUnitLists) {
    if (spares_.empty()) return;
    swap(spares_.back());
    spares_.pop_back();
  }
  UnitList(const UnitList&) = delete;
  UnitList& operator=(const UnitList&) = delete;
  ~UnitList() {
    clear();
    spares_.emplace_back().swap(*this);
  }

 private:
  std::vector<std::vector<UnitId>>& spares_;
};

}  // namespace gaslab::impl
