// Variables and snapshots that the save has no values for are worked out at the moment of the load.
#include "io/saves/mending.h"

#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/effects/effects.h"
#include "sim/effects/payloads.h"
#include "sim/flow/frames.h"
#include "sim/loadouts.h"

namespace gaslab::impl::saves {
namespace {

class Filler {
 public:
  explicit Filler(Mending& mending) : m_(mending), sim_(mending.sim), world_(mending.world), patch_(mending.patch) {}

  void run() {
    for (const UnitId unit : world_.roster.oldestFirst) fillUnit(unit);
    for (const UnitId unit : world_.roster.oldestFirst) {
      for (const OwnedAbility& owned : world_[unit].abilities) fillFrames(contextOf(sim_, owned.slot));
      for (const CastId cast : world_[unit].casts) fillFrames(contextOf(sim_, cast));
      for (const InstanceId effect : world_[unit].effects) fillEffect(effect);
    }
    for (const SequenceId id : allIn(world_.sequences)) fillFrames(world_[id].context);
    for (const ProjectileId id : allIn(world_.projectiles)) fillFrames(world_.projectiles[id].context);
    for (const ZoneId id : allIn(world_.zones)) fillFrames(world_.zones[id].context);
    // The rest are taken when they are next needed.
    for (const PayloadId id : stale_) {
      const Payload& payload = world_[id];
      const std::vector<std::uint32_t>& blanks = patch_.relay(payload.effect).blanks;
      if (!blanks.empty() && !filledPayloads_.contains(id.index))
        world_[id].snapshots.resize(std::min<std::size_t>(payload.snapshots.size(), blanks.front()));
    }
  }

 private:
  void fillUnit(UnitId unit) {
    const std::vector<std::uint32_t>& blanks = patch_.relay(IdSpace::UnitVariables, 0).blanks;
    const Loadouts loadouts(m_.model, world_[unit].origin);
    for (UnitVariableId variable{0}; variable.index < m_.model.unitVariables.size(); ++variable.index) {
      if (!contains(blanks, variable.index) && !m_.heritageOf(unit).isAsWritten[sim_.attributeCount + variable.index])
        continue;
      const Expr& start = loadouts.startOf(m_.model, variable);
      assignOnUnit(sim_, unit, variable, evaluate(sim_, startingContext(sim_, unit), start));
    }
  }

  /// The outermost first, as the inner may read those.
  void fillFrames(Context context) {
    const FrameId id = context.frame;
    if (!id || !filledFrames_.insert(id.index).second) return;
    context.frame = world_[id].parent;
    fillFrames(context);
    context.frame = id;
    if (contains(m_.newFrames, id)) return startVariables(sim_, context);
    const ScopeId scope = world_[id].scope;
    for (const std::uint32_t slot : patch_.relay(scope).blanks)
      assign(sim_, id, {scope, slot}, evaluate(sim_, context, m_.model[Variable{scope, slot}].initial));
  }

  void fillEffect(InstanceId id) {
    const Context context = contextOf(sim_, id);
    fillFrames(context);
    if (!context.payload || world_[context.payload].effect != context.effect) return;
    std::vector<Cell>& snapshots = world_[context.payload].snapshots;
    for (const std::uint32_t slot : patch_.relay(context.effect).blanks) {
      if (slot < snapshots.size()) snapshots[slot] = evaluate(sim_, context, m_.model[context.effect].snapshots[slot]);
    }
    filledPayloads_.insert(context.payload.index);
    fixPayload(sim_, context);
  }

  Mending& m_;
  Sim& sim_;
  WorldState& world_;
  const Patch& patch_;
  /// Those that were there before it began.
  const std::vector<PayloadId> stale_ = allIn(world_.payloads);
  std::set<std::uint32_t> filledFrames_, filledPayloads_;
};

}  // namespace

void fillBlanks(Mending& mending) { Filler(mending).run(); }

}  // namespace gaslab::impl::saves
