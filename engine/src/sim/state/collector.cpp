#include "sim/state/collector.h"

#include "sim/state/groups.h"

namespace gaslab::impl {
namespace {

class Collector {
 public:
  explicit Collector(Sim& sim)
      : model_(sim.model),
        world_(sim.world),
        casts_(cleared(sim.marks[0], world_.casts)),
        frames_(cleared(sim.marks[1], world_.frames)),
        payloads_(cleared(sim.marks[2], world_.payloads)),
        lists_(cleared(sim.marks[3], world_.lists)) {}

  void run() {
    markRoots();
    sweep(world_.casts, casts_);
    sweep(world_.frames, frames_);
    sweep(world_.payloads, payloads_);
    sweep(world_.lists, lists_);
  }

 private:
  template <class Item>
  static std::vector<bool>& cleared(std::vector<bool>& marks, const Pool<Item>& pool) {
    marks.assign(pool.capacity(), false);
    return marks;
  }

  /// Returns whether it is marked for the first time.
  template <class Item>
  static bool visit(std::vector<bool>& marks, Handle<Item> handle) {
    if (!handle || marks[handle.index]) return false;
    marks[handle.index] = true;
    return true;
  }

  template <class Item>
  static void sweep(Pool<Item>& pool, const std::vector<bool>& marks) {
    pool.forEach([&](Handle<Item> handle, const Item&) {
      if (!marks[handle.index]) pool.releaseAtOnce(handle);
    });
  }

  void markValue(ValueType type, Cell value) {
    if (type == ValueType::Units) visit(lists_, listOf(world_, value));
  }

  void mark(FrameId id) {
    for (; visit(frames_, id); id = world_[id].parent) {
      const Frame& frame = world_[id];
      for (std::size_t i = 0; i < frame.values.size(); ++i)
        markValue(model_[frame.scope].variables[i].type, frame.values[i]);
    }
  }

  void mark(PayloadId id) {
    for (; visit(payloads_, id); id = world_[id].child) {
      const Payload& payload = world_[id];
      for (std::size_t i = 0; i < payload.snapshots.size(); ++i) {
        markValue(model_[payload.effect].snapshots[i].type, payload.snapshots[i]);
      }
    }
  }

  void mark(CastId id) {
    if (!visit(casts_, id)) return;
    mark(world_[id].frame);
    visit(lists_, world_[id].hit);
  }

  void mark(const Context& context) {
    mark(context.frame);
    mark(context.activity);
    mark(context.payload);
    mark(context.cast);
    mark(context.event.cast);
    visit(lists_, context.event.tags);
    markValue(ValueType::Units, context.found);
  }

  void markRoots() {
    world_.effects.forEach([this](InstanceId, const Effect& effect) {
      mark(effect.frame);
      mark(effect.payload);
      mark(effect.cast);
    });
    world_.slots.forEach([this](SlotId, const AbilitySlot& slot) {
      mark(slot.kept);
      mark(slot.active);
    });
    world_.sequences.forEach([this](SequenceId, const Sequence& sequence) {
      mark(sequence.context);
      mark(sequence.owner);
      for (const Loop& loop : sequence.loops) markValue(ValueType::Units, loop.group);
    });
    const auto markContext = [this](auto, const auto& thing) { mark(thing.context); };
    world_.projectiles.forEach(markContext);
    world_.zones.forEach(markContext);
    world_.moves.forEach(markContext);
    for (UnitVariableId variable{0}; variable.index < model_.unitVariables.size(); ++variable.index) {
      if (model_[variable].initial.type != ValueType::Units) continue;
      for (std::uint32_t i = 0; i < world_.units.size(); ++i)
        markValue(ValueType::Units, world_.units[i].variables[variable.index]);
    }
  }

  const Model& model_;
  WorldState& world_;
  std::vector<bool>&casts_, &frames_, &payloads_, &lists_;
};

bool isStale(WorldState& world, const Timer& timer) {
  const auto lacks = [&]<class Item, std::size_t Alignment>(Pool<Item, Alignment>& pool, auto due) {
    const Item* item = pool.find(timer.subject<Item>());
    return !item || due(*item) != timer.tick;
  };
  switch (timer.kind) {
    case TimerKind::EffectBeat: return lacks(world.effects, [](const Effect& effect) { return effect.rhythm.next; });
    case TimerKind::EffectExpiry: return lacks(world.effects, [](const Effect& effect) { return effect.alarm; });
    case TimerKind::AreaBeat:
    case TimerKind::AreaExpiry: return !world.zones.has(timer.subject<Zone>());
    case TimerKind::Cooldown:
      return lacks(world.slots, [](const AbilitySlot& slot) { return slot.spentCharges > 0 ? slot.readyAt : kNever; });
    case TimerKind::Sequence: return lacks(world.sequences, [](const Sequence& sequence) { return sequence.wakeAt; });
    case TimerKind::Timeline:
      return lacks(world.casts, [](const Cast& cast) { return cast.inTimeline ? cast.timelineNext : kNever; });
    case TimerKind::SummonExpiry: return !world.units[timer.index].present;
    case TimerKind::Command: break;
  }
  return false;
}

std::size_t collectable(const WorldState& world) {
  return world.casts.live() + world.frames.live() + world.payloads.live() + world.lists.live() + world.timers.size();
}

}  // namespace

void collect(Sim& sim) {
  WorldState& world = sim.world;
  Collector(sim).run();
  world.timers.drop([&](const Timer& timer) { return isStale(world, timer); });
}

void collectIfDue(Sim& sim) {
  // Few, as a snapshot copies the garbage too.
  constexpr std::size_t kLeastGarbage = 48;
  WorldState& world = sim.world;
  if (collectable(world) < std::max(world.collectAt, kLeastGarbage)) return;
  collect(sim);
  world.collectAt = 2 * collectable(world) + world.effects.live() + world.slots.live() + kLeastGarbage;
}

}  // namespace gaslab::impl
