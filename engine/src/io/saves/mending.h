// Makes a world that was saved under other files fit these. What is gone has no rules left by which to end, so it is
// first cut out. All that follows from the rest is then worked out afresh, and only then do the rules run again.
// Nothing here may depend on what a hash leaves out because it varies with who listens.
#pragma once

#include "gaslab/host/losses.h"
#include "io/saves/codec.h"

namespace gaslab::impl::saves {

using host::LossKind;

struct Mending {
  Mending(host::Session& owner, Opened& opened)
      : session(owner),
        sim(*owner.sim),
        model(sim.model),
        world(sim.world),
        patch(*opened.patch),
        extras(opened.extras),
        lostAttributes(opened.lostAttributes) {}

  host::Session& session;
  Sim& sim;
  const Model& model;
  WorldState& world;
  const Patch& patch;
  Extras& extras;
  const std::vector<AttributeRef>& lostAttributes;
  std::vector<host::Loss> losses;

  /// Those that were made for effects, whose variables have yet to be started.
  std::vector<FrameId> newFrames;

  // What has to wait until the rules can run.
  /// Those of casts and effects that were cut out.
  std::vector<FrameId> closedFrames;
  std::vector<InstanceId> releasedHolds;
  std::vector<InstanceId> removedEffects;
  std::vector<CastId> cancelledCasts;
  std::vector<UnitId> stoppedMovers;
  /// Their passives and what they hold are to be started again.
  std::vector<SlotId> restartedSlots;
  /// They have had an effect cut out, for which another may be queueing.
  std::vector<UnitId> bereaved;

  /// The message is given the name.
  void lose(LossKind kind, const std::string& name, UnitId unit, Msg why);
  template <class Subject>
  void lose(LossKind kind, Id<Subject> id, UnitId unit, Msg why) {
    lose(kind, patch.before(id).name, unit, why);
  }
  Heritage& heritageOf(UnitId unit) const { return extras.heritages[unit.index]; }
  /// Null unless it is present, and what it was made from is still there.
  const Kit* earlierKitOf(UnitId unit) const {
    const std::uint32_t kit = heritageOf(unit).kit;
    return world[unit].present && kit != kNoIndex ? &extras.kits[kit] : nullptr;
  }
};

/// A copy, for a loop that may add or release some.
template <class Item, std::size_t Alignment>
std::vector<Handle<Item>> allIn(const Pool<Item, Alignment>& pool) {
  std::vector<Handle<Item>> all;
  pool.forEach([&](Handle<Item> id, const Item&) { all.push_back(id); });
  return all;
}

/// The session has adopted the opened world. Throws Halt if the new rules pass a limit.
std::vector<host::Loss> mend(host::Session& session, Opened& opened);

// Its steps, in order.

/// Says what has become of each unit's preset, place in the scenario, team, attributes, tags and variables.
void pruneUnits(Mending& mending);
/// Cuts out the casts, effects, actions and things whose definitions have gone or changed their shape.
void pruneActivities(Mending& mending);
/// Leaves no id that is gone, and no reference to what was cut out.
void scrub(Mending& mending);
/// Moves every time to another tick rate or other clocks, if the files have those.
void retime(Mending& mending);
/// Gives each effect and area what its definition now needs.
void refit(Mending& mending);
/// Works out tags, listeners, attributes and what is new. No event is raised, and nobody dies.
void rederive(Mending& mending);
/// The part of that which takes new snapshots, and starts new variables.
void fillBlanks(Mending& mending);
/// By the new rules, ends what was waiting for that, and starts what they add.
void reconcile(Mending& mending);

}  // namespace gaslab::impl::saves
