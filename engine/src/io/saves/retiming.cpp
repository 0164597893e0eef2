// Under another tick rate, or other clocks, everything has as many seconds left as it had.
#include "io/saves/mending.h"

#include "sim/flow/frames.h"
#include "sim/time/clocks.h"

namespace gaslab::impl::saves {
namespace {

class Retimer {
 public:
  explicit Retimer(Mending& mending)
      : sim_(mending.sim),
        model_(mending.model),
        world_(mending.world),
        from_(mending.patch.legend.tickRate),
        to_(sim_.settings.rate.perSecond),
        then_(world_.tick) {}

  bool isNeeded() const {
    bool isMispaced = world_.clocks.empty() == sim_.hasClocks;
    world_.effects.forEach(
        [&](InstanceId, const Effect& each) { isMispaced = isMispaced || each.pace != paceOf(each); });
    return from_ != to_ || isMispaced;
  }

  void run() {
    // Rounded up, so that the commands of the ticks that are over stay in the past.
    world_.tick =
        static_cast<Tick>(std::min<std::int64_t>((std::int64_t{then_} * to_ + from_ - 1) / from_, kNever - 1));
    world_.timers = {};
    resetClocks();
    for (const UnitId unit : world_.roster.oldestFirst) retimeUnit(unit);
    for (const InstanceId id : allIn(world_.effects)) retimeEffect(id);
    for (const CastId id : allIn(world_.casts)) retimeCast(id);
    for (const SequenceId id : allIn(world_.sequences)) retimeSequence(id);
    for (const ZoneId id : allIn(world_.zones)) retimeZone(id);
    retimeMotion();
    retimeRecords();
  }

 private:
  /// To the nearest, and halves up, so that two times a whole number of ticks apart stay so.
  Tick length(std::int64_t ticks) const {
    if (ticks >= kNever) return kNever;
    const std::int64_t twice = 2 * ticks * to_ + from_;
    const std::int64_t nearest = (twice - (twice < 0 ? 2 * from_ - 1 : 0)) / (2 * from_);
    return static_cast<Tick>(std::clamp<std::int64_t>(nearest, ticks > 0 ? 1 : -kNever, kNever));
  }
  void movePast(Tick& tick) const {
    if (tick >= 0) tick = std::max(0, world_.tick + std::min(length(tick - then_), tick < then_ ? -1 : 0));
  }
  /// Every clock now reads as the world's does.
  void move(Deadline& when, ClockRef clock = {}) const {
    if (when.isNever()) return;
    const bool isOwn = clock.pace != Pace::World && !clocks_.empty();
    const Deadline reading = isOwn ? clocks_[WorldState::placeOf(clock)].reading(then_) : Deadline{then_};
    when = sim_.present() + length(std::int64_t{when.onClock} - reading.onClock);
  }
  void move(Rhythm& rhythm, ClockRef clock = {}) const {
    if (rhythm.next.isNever()) return;
    move(rhythm.origin, clock);
    move(rhythm.next, clock);
    rhythm.period = sim_.settings.rate.period({rhythm.period.seconds, rhythm.period.rest});
  }
  void move(Leg& leg) const { leg.steps = scaled(leg.steps, to_, from_); }
  void forgetRest(std::int32_t& rest) const { rest = from_ == to_ ? rest : 0; }

  template <class Subject>
  void setTimer(TimerKind kind, Deadline when, Age age, Handle<Subject> subject, ClockRef clock = {}) {
    sim_.setTimer(kind, std::max(when, sim_.present() + 1), age, subject, clock);
  }

  void resetClocks() {
    clocks_ = std::exchange(world_.clocks, {});
    for (UnitId unit{0}; unit.index < world_.units.size(); ++unit.index) startClocks(sim_, unit);
    for (std::size_t i = 0; i < std::min(clocks_.size(), world_.clocks.size()); ++i)
      world_.clocks[i].rate = world_.clocks[i].earlierRate = clocks_[i].rate;
  }

  Pace paceOf(const Effect& effect) const {
    if (!sim_.hasClocks || model_[effect.def].setsClock) return Pace::World;
    if (effect.pace != Pace::World) return effect.pace;
    const auto coolsBy = [&](const OwnedAbility& owned) {
      return model_[owned.ability].cooldownEffect.id() == effect.def;
    };
    return std::ranges::any_of(world_[effect.holder].abilities, coolsBy) ? Pace::Cooldown : Pace::Unit;
  }

  /// Each has the end of its cooldown in a variable.
  void retimeTriggers(const std::vector<TriggerDef>& triggers, FrameId from, UnitId unit) {
    for (const TriggerDef& trigger : triggers) {
      const FrameId frame = trigger.readyAt.given() ? frameOf(world_, from, trigger.readyAt.scope) : FrameId{};
      if (!frame || !retimed_.emplace(frame.index, trigger.readyAt.slot).second) continue;
      Cell& cell = world_[frame].values[trigger.readyAt.slot];
      Deadline ready = cell.deadline();
      move(ready, {unit, Pace::Unit});
      cell = Cell::of(ready);
    }
  }

  void retimeUnit(UnitId id) {
    Unit& unit = world_[id];
    move(unit.until);
    movePast(unit.steppedAt);
    movePast(unit.record.aliveSince);
    unit.record.aliveBefore = length(unit.record.aliveBefore);
    if (unit.present) setTimer(TimerKind::SummonExpiry, unit.until, unit.age, Handle<Unit>{id.index, unit.serial});
    for (const OwnedAbility& owned : unit.abilities) {
      AbilitySlot& slot = world_[owned.slot];
      move(slot.readyAt, {id, Pace::Cooldown});
      forgetRest(slot.readyRest);
      if (slot.spentCharges > 0) setTimer(TimerKind::Cooldown, slot.readyAt, slot.age, owned.slot, sim_.clockOf(slot));
      retimeTriggers(model_[slot.ability].triggers, slot.kept, id);
    }
  }

  void retimeEffect(InstanceId id) {
    Effect& effect = world_[id];
    const ClockRef clock = effect.clock();
    move(effect.rhythm, clock);
    for (Deadline* each : {&effect.expiresAt, &effect.alarm, &effect.lastStackEnd}) move(*each, clock);
    for (StackRun& run : effect.stackRuns) move(run.end, clock);
    movePast(effect.start);
    effect.duration.ticks = length(effect.duration.ticks);
    forgetRest(effect.duration.rest);
    forgetRest(effect.endRest);
    effect.pace = paceOf(effect);
    if (!effect.alarm.isNever()) effect.alarm = std::max(effect.alarm, sim_.present() + 1);
    setTimer(TimerKind::EffectBeat, effect.rhythm.next, effect.age, id, effect.clock());
    setTimer(TimerKind::EffectExpiry, effect.alarm, effect.age, id, effect.clock());
    retimeTriggers(model_[effect.def].triggers, effect.frame, effect.holder);
  }

  void retimeCast(CastId id) {
    Cast& cast = world_[id];
    const ClockRef clock{cast.unit, Pace::Unit};
    movePast(cast.start);
    retimeTriggers(model_[cast.ability].triggers, cast.frame, cast.unit);
    if (!cast.inTimeline) return;
    move(cast.timelineEnd, clock);
    move(cast.timelineNext, clock);
    for (Clip& clip : cast.clips) {
      move(clip.from, clock);
      move(clip.to, clock);
    }
    setTimer(TimerKind::Timeline, cast.timelineNext, cast.timelineAge, id, sim_.clockOf(cast.unit));
  }

  void retimeSequence(SequenceId id) {
    Sequence& sequence = world_[id];
    move(sequence.wakeAt, sequence.clock);
    move(sequence.deadline, sequence.clock);
    movePast(sequence.context.start);
    // It matters only whether this is the present tick.
    sequence.chainTick = sequence.chainTick == then_ ? world_.tick : -1;
    sequence.clock = sim_.hasClocks ? clockOfActions(sim_, sequence.context) : ClockRef{};
    setTimer(TimerKind::Sequence, sequence.wakeAt, sequence.age, id, sequence.clock);
  }

  void retimeZone(ZoneId id) {
    Zone& zone = world_.zones[id];
    move(zone.rhythm);
    move(zone.expiresAt);
    movePast(zone.context.start);
    forgetRest(zone.endRest);
    for (Member& member : zone.members) move(member.until);
    setTimer(TimerKind::AreaBeat, zone.rhythm.next, zone.age, id);
    setTimer(TimerKind::AreaExpiry, zone.expiresAt, zone.age, id);
  }

  void retimeMotion() {
    for (const ProjectileId id : allIn(world_.projectiles)) {
      Projectile& projectile = world_.projectiles[id];
      move(projectile.leg);
      movePast(projectile.start);
      movePast(projectile.context.start);
    }
    for (const MoveId id : allIn(world_.moves)) {
      Move& each = world_.moves[id];
      move(each.leg);
      each.ticks = length(each.ticks);
      movePast(each.start);
      movePast(each.context.start);
    }
    for (Rotator& rotator : world_.rotators) move(rotator.walk);
    for (Wall& wall : world_.walls) {
      move(wall.until);
      movePast(wall.context.start);
    }
  }

  void retimeRecords() {
    for (BufferedCast& waiting : world_.buffered) move(waiting.until);
    for (Posted& posted : world_.posted) posted.heard = world_.tick + length(posted.heard - then_);
    for (std::vector<PastValue>& samples : world_.history) {
      for (PastValue& sample : samples) movePast(sample.tick);
    }
    for (auto& [what, count] : world_.counts) {
      movePast(count.since);
      count.total = length(count.total);
    }
  }

  Sim& sim_;
  const Model& model_;
  WorldState& world_;
  /// Ticks a second.
  std::int64_t from_, to_;
  Tick then_;
  /// As they were.
  std::vector<Clock> clocks_;
  std::set<std::pair<std::uint32_t, std::uint32_t>> retimed_;
};

}  // namespace

void retime(Mending& mending) {
  if (Retimer retimer(mending); retimer.isNeeded()) retimer.run();
  const int earlier = mending.patch.legend.tickRate;
  if (earlier != mending.sim.settings.rate.perSecond)
    mending.lose(LossKind::TickRate, std::to_string(earlier), {}, Msg::LossTickRate);
}

}  // namespace gaslab::impl::saves
