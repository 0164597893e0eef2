#include "io/saves/mending.h"

#include "core/text.h"
#include "sim/effects/effects.h"
#include "sim/flow/cues.h"
#include "sim/flow/sequences.h"
#include "sim/space/things.h"
#include "sim/space/walls.h"

namespace gaslab::impl::saves {
namespace {

class Pruner {
 public:
  explicit Pruner(Mending& mending)
      : m_(mending), sim_(mending.sim), model_(mending.model), world_(mending.world), patch_(mending.patch) {}

  void run() {
    for (const UnitId unit : world_.roster.oldestFirst) {
      for (const OwnedEffect& owned : decltype(Unit::effects)(world_[unit].effects)) pruneEffect(owned.id);
      for (const CastId cast : std::vector(world_[unit].casts)) pruneCast(cast);
      std::erase_if(world_[unit].abilities, [&](const OwnedAbility& owned) { return prunesSlot(owned.slot); });
    }
    for (const SequenceId id : allIn(world_.sequences)) pruneSequence(id);
    for (const ProjectileId id : allIn(world_.projectiles)) pruneProjectile(id);
    for (const ZoneId id : allIn(world_.zones)) pruneZone(id);
    for (const MoveId id : allIn(world_.moves)) pruneMove(world_.moves[id]);
    pruneWalls();
    for (BufferedCast& each : world_.buffered) pruneBuffered(each);
    std::erase_if(world_.buffered, [](const BufferedCast& each) { return isGone(each.ability); });
    prunePrepared();
    for (const SavedCue& cue : m_.extras.cues) {
      if (isGone(cue.name)) m_.lose(LossKind::Cue, cue.name, host::unitIfKnown(world_, {cue.unit}), Msg::LossCue);
    }
  }

 private:
  /// Why it cannot go on, if it cannot.
  std::optional<Msg> faultOf(const Effect& effect) const {
    if (isGone(effect.def)) return Msg::LossEffect;
    const EffectDef& def = model_[effect.def];
    if (def.isInstant()) return Msg::LossEffectInstant;
    if (waitsInQueue(effect) && !def.stacking.queuesOverflow) return Msg::LossStacks;
    return std::nullopt;
  }

  void pruneEffect(InstanceId id) {
    const Effect& effect = world_[id];
    const std::optional<Msg> fault = faultOf(effect);
    if (!fault) return;
    m_.lose(LossKind::Effect, effect.def, effect.holder, *fault);
    // Without a frame of its own, it has that of whatever it was written in.
    if (effect.frame && isOwnFrame(effect)) m_.closedFrames.push_back(effect.frame);
    auto& owned = world_[effect.holder].effects;
    owned.erase(std::ranges::find(owned, id, &OwnedEffect::id));
    world_.effects.release(id);
    cut_.push_back(id);
    m_.bereaved.push_back(effect.holder);
  }

  bool isOwnFrame(const Effect& effect) const {
    const ScopeId scope = world_.frames[effect.frame].scope;
    if (!isGone(effect.def)) return scope == model_[effect.def].scope;
    return patch_.before(scope).name == patch_.before(effect.def).name;
  }

  void dropClips(Cast& cast) {
    for (const Clip& clip : std::exchange(cast.clips, {})) {
      if (!clip.open) continue;
      for (const EventRef cue : clip.cues) stopCue(sim_, cue);
      m_.releasedHolds.push_back(clip.held);
    }
    cast.inTimeline = false;
  }

  /// A passive is cast again, and would otherwise have what it applies twice.
  void dropHoldings(CastId id) {
    for (const InstanceId each : world_[id].holdings) {
      if (world_.effects.has(each) && world_[each].cast == id) m_.removedEffects.push_back(each);
    }
  }

  void cancel(CastId id) {
    if (contains(m_.cancelledCasts, id)) return;
    const Cast& cast = world_[id];
    const bool isPassive = model_[cast.ability].passive;
    m_.lose(LossKind::Cast, cast.ability, cast.unit, isPassive ? Msg::LossPassive : Msg::LossCast);
    m_.cancelledCasts.push_back(id);
    m_.restartedSlots.push_back(cast.slot);
    dropHoldings(id);
  }

  void pruneCast(CastId id) {
    Cast& cast = world_[id];
    const bool isReformed = patch_.hasChanged(cast.ability, Trait::Form);
    if (isReformed) dropClips(cast);
    if (!isGone(cast.ability)) {
      const bool needsMain = model_[cast.ability].passive || world_.sequences.has(cast.main);
      if (isReformed || (needsMain && patch_.hasChanged(cast.ability, Trait::Work))) cancel(id);
      return;
    }
    m_.lose(LossKind::Cast, cast.ability, cast.unit, Msg::LossCastGone);
    m_.closedFrames.push_back(cast.frame);
    dropHoldings(id);
    std::erase(world_[cast.unit].casts, id);
    const Move* move = world_.moves.find(world_[cast.unit].move);
    if (move && move->isOwn() && move->context.cast == id) m_.stoppedMovers.push_back(cast.unit);
  }

  bool prunesSlot(SlotId id) {
    AbilitySlot& slot = world_[id];
    const bool isHeldAnew = patch_.hasChanged(slot.ability, Trait::Holding) || contains(cut_, slot.held);
    if (isHeldAnew) m_.releasedHolds.push_back(std::exchange(slot.held, {}));
    if (!isGone(slot.ability)) {
      if (isHeldAnew || patch_.hasChanged(slot.ability, Trait::Form) || patch_.hasChanged(slot.ability, Trait::Work))
        m_.restartedSlots.push_back(id);
      return false;
    }
    if (!slot.grants.empty() && world_[slot.unit].present)
      m_.lose(LossKind::Ability, slot.ability, slot.unit, Msg::LossAbility);
    return true;
  }

  void pruneSequence(SequenceId id) {
    const Sequence* lost = world_.sequences.find(id);
    if (!lost || !isGone(lost->cursor.at)) return;
    const Context& context = lost->context;
    if (lost->owner && contains(m_.closedFrames, lost->owner)) return;
    if (context.cast && lost->owner && world_[context.cast].frame == lost->owner)
      cancel(context.cast);
    else
      m_.lose(LossKind::Actions, lost->cursor.at, context.holder ? context.holder : context.self, Msg::LossActions);
    // Those that wait for it would go on as if it had done its work.
    while (const Sequence* sequence = world_.sequences.find(id)) {
      stopListening(sim_, id);
      if (sequence->owner) std::erase(world_[sequence->owner].sequences, id);
      world_.sequences.releaseAtOnce(std::exchange(id, sequence->parent));
    }
  }

  void pruneProjectile(ProjectileId id) {
    const Projectile& projectile = world_.projectiles[id];
    if (!patch_.hasChanged(projectile.def, Trait::Form)) return;
    m_.lose(LossKind::Projectile, projectile.def, projectile.context.self, Msg::LossProjectile);
    retireThing(sim_, projectile.context.thing, projectile);
    world_.projectiles.release(id);
  }

  void letOut(Zone& zone) {
    for (const Member& member : std::exchange(zone.members, {})) m_.releasedHolds.push_back(member.held);
  }

  /// Whoever is let out of one that stays comes in again on the next tick.
  void pruneZone(ZoneId id) {
    Zone& zone = world_.zones[id];
    const Context& context = zone.context;
    const bool lacksEffect =
        std::ranges::any_of(zone.members, [&](const Member& each) { return contains(cut_, each.held); });
    const bool isHeldAnew = lacksEffect || (zone.area ? patch_.hasChanged(zone.area, Trait::Holding)
                                                      : patch_.hasChanged(context.effect, Trait::Holding));
    const bool goes = zone.area ? isGone(zone.area) : isHeldAnew || contains(cut_, context.instance);
    if (goes || isHeldAnew) letOut(zone);
    if (!goes) return;
    if (zone.area) {
      m_.lose(LossKind::Area, zone.area, context.self, Msg::LossArea);
      retireThing(sim_, context.thing, zone);
    }
    std::erase(world_.timedZones, id);
    world_.zones.release(id);
  }

  void pruneMove(const Move& move) {
    const InstructionId lost = isGone(move.onHit.start) ? move.onHit.start : move.onWall.start;
    if (!isGone(lost)) return;
    m_.lose(LossKind::Move, lost, move.unit, Msg::LossMove);
    m_.stoppedMovers.push_back(move.unit);
  }

  void pruneWalls() {
    for (Wall& wall : world_.walls) {
      if (isGone(wall.ability)) wall.ability = {};
      if (isGone(wall.onBlock.start)) m_.lose(LossKind::Wall, wall.onBlock.start, wall.owner, Msg::LossWall);
    }
    removeWalls(sim_, [](const Wall& wall) { return isGone(wall.onBlock.start); });
  }

  void pruneBuffered(BufferedCast& waiting) {
    if (isGone(waiting.ability)) m_.lose(LossKind::Cast, waiting.ability, waiting.unit, Msg::LossCastGone);
    for (Variable& passed : waiting.passed) {
      const std::vector<std::uint32_t>& slots = patch_.relay(passed.scope).slots;
      passed.slot = passed.slot < slots.size() ? slots[passed.slot] : kNoIndex;
    }
    std::erase_if(waiting.passed, [](Variable passed) { return !passed.given(); });
  }

  void prunePrepared() {
    std::erase_if(m_.session.state.prepared, [&](const auto& entry) {
      const Prepared& prepared = entry.second;
      if (isGone(prepared.effect)) m_.lose(LossKind::Prepared, prepared.effect, prepared.source, Msg::LossPrepared);
      return isGone(prepared.effect);
    });
  }

  Mending& m_;
  Sim& sim_;
  const Model& model_;
  WorldState& world_;
  const Patch& patch_;
  std::vector<InstanceId> cut_;
};

}  // namespace

void pruneActivities(Mending& mending) { Pruner(mending).run(); }

}  // namespace gaslab::impl::saves
