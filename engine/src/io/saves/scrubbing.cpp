#include "io/saves/mending.h"

#include "sim/flow/sequences.h"

namespace gaslab::impl::saves {
namespace {

class Scrubber final : public StateVisitor {
 public:
  explicit Scrubber(Sim& sim) : StateVisitor(sim.model, sim.world, {.values = true, .everyPart = true}) {}

 private:
  void onDefinition(IdSpace space, std::uint32_t& index) override {
    // A variable cannot be without a text, so it has the empty one.
    if (isGone(index)) index = space == IdSpace::Text ? 0 : kNoIndex;
  }
  void onItem(PoolItem& item) override {
    if (item.pool >= kSharedPools || item.index == kNoIndex) return;
    withPool(world, item.pool, [&](const auto& pool) {
      if (pool.handleAt(item.index).generation != item.generation) item = {item.pool};
    });
  }
};

template <class Item, class Test>
void releaseIf(Pool<Item>& pool, Test test) {
  for (const Handle<Item> id : allIn(pool)) {
    if (test(pool[id])) pool.releaseAtOnce(id);
  }
}

/// Those for which its effect has no use are dropped, and those that it lacks are left to the moment of application.
void refitPrepared(const Mending& mending, Prepared& prepared) {
  EffectId expected = prepared.effect;
  std::size_t kept = 0;
  for (; kept < prepared.snapshots.size() && expected && prepared.snapshots[kept].effect == expected; ++kept) {
    const Relay& relay = mending.patch.relay(expected);
    std::set<std::uint32_t>& left = prepared.snapshots[kept].left;
    for (const std::uint32_t slot : std::exchange(left, {relay.blanks.begin(), relay.blanks.end()})) {
      if (slot < relay.slots.size() && relay.slots[slot] != kNoIndex) left.insert(relay.slots[slot]);
    }
    expected = mending.model[expected].periodExecution.id();
  }
  prepared.snapshots.resize(kept);
}

}  // namespace

void scrub(Mending& mending) {
  WorldState& world = mending.world;
  const Model& model = mending.model;
  releaseIf(world.casts, [](const Cast& cast) { return isGone(cast.ability); });
  releaseIf(world.slots, [](const AbilitySlot& slot) { return isGone(slot.ability); });
  // The collector would not see these under files that can make none.
  releaseIf(world.specs, [&](const Spec& spec) { return isGone(spec.effect) || !model.keeps(Tally::Specs); });
  releaseIf(world.startingEvents, [&](const EventInfo&) { return !model.keeps(Tally::StartingEvents); });
  for (const SpecId id : allIn(world.specs)) refitPrepared(mending, world.specs[id]);
  for (auto& [serial, prepared] : mending.session.state.prepared) refitPrepared(mending, prepared);
  Scrubber scrubber(mending.sim);
  scrubber.walkWorld();
  scrubber(mending.session.state, mending.extras.kits);
  for (const SequenceId id : allIn(world.sequences)) {
    if (!world[id].actionAt) world[id].actionWaits = false;
  }
  for (const PayloadId id : allIn(world.payloads)) {
    Payload& payload = world[id];
    if (payload.child &&
        (!payload.effect || world[payload.child].effect != model[payload.effect].periodExecution.id() ||
         !world[payload.child].effect))
      payload.child = {};
  }
  for (const FrameId frame : mending.closedFrames) stopSequences(mending.sim, frame, false);
}

}  // namespace gaslab::impl::saves
