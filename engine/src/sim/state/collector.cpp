#include "sim/state/collector.h"

#include "sim/attributes/watches.h"
#include "sim/state/groups.h"
#include "sim/state/visitor.h"

namespace gaslab::impl {
namespace {

/// Finds what the world's own lists and the units that it is given lead to.
class Marker final : public StateVisitor {
 public:
  explicit Marker(Sim& sim)
      : StateVisitor(sim.model, sim.world, {.weak = false}),
        reached_(sim.reached),
        units_(sim.unitsReached),
        waiting_(sim) {
    reached_.reset(world);
    units_.assign(world.units.size(), false);
  }

  void keep(UnitId unit) {
    if (!unit || units_[unit.index]) return;
    units_[unit.index] = true;
    waiting_.push_back(unit);
  }
  void run() {
    walkWorld();
    while (!waiting_.empty() || !reached_.waiting.empty()) {
      if (waiting_.empty())
        walkItem(takeLast(reached_.waiting));
      else
        walkUnit(takeLast(waiting_));
    }
  }
  bool isKept(UnitId unit) const { return units_[unit.index]; }

 private:
  template <class Item>
  static Item takeLast(std::vector<Item>& items) {
    const Item last = items.back();
    items.pop_back();
    return last;
  }
  void onUnit(UnitId& unit) override { keep(unit); }
  void onItem(PoolItem& item) override {
    if (item.pool < kSharedPools && item.index != kNoIndex) reached_.meet(item);
  }

  Reached& reached_;
  std::vector<bool>& units_;
  UnitList waiting_;
};

void sweep(WorldState& world, const Reached& reached) {
  for (std::size_t number = 0; number < kSharedPools; ++number) {
    withPool(world, number, [&](auto& pool) {
      pool.forEach([&](auto handle, const auto&) {
        if (reached.order[number][handle.index] == 0) pool.releaseAtOnce(handle);
      });
    });
  }
}

/// The rules may yet have to do with it: a scenario's units have names, and a charge may be on its way back.
bool isInPlay(const Sim& sim, UnitId unit) {
  const Unit& body = sim.world[unit];
  return body.present || body.origin.scenario || body.until > sim.present() ||
         std::ranges::any_of(body.abilities, [&](const OwnedAbility& owned) {
           const AbilitySlot& slot = sim.world.slots[owned.slot];
           return slot.spentCharges > 0 && !slot.readyAt.isNever();
         });
}

/// How many units have been gone long enough.
std::uint32_t overdueUnits(const Sim& sim) {
  const std::vector<UnitId>& departed = sim.world.roster.departed;
  const auto recent =
      std::ranges::upper_bound(departed, sim.present(), {}, [&](UnitId unit) { return sim.world[unit].until; });
  return static_cast<std::uint32_t>(recent - departed.begin());
}

void clearSlot(Sim& sim, UnitId unit) {
  WorldState& world = sim.world;
  GASLAB_ASSERT(world[unit].effects.empty() && world[unit].casts.empty() && !world[unit].move);
  world[unit] = {};
  std::fill_n(world.tagBits.begin() + static_cast<std::ptrdiff_t>(unit.index * sim.tagWords), sim.tagWords, 0);
  for (AttributeRef ref{unit, {0}}; ref.attribute.index < sim.attributeCount; ++ref.attribute.index) {
    Attribute& state = stateOf(sim, ref);
    // Its watches lapse, and stay so for the slot's next unit.
    const std::uint32_t epoch = state.epoch + 1;
    state = {};
    state.epoch = epoch;
  }
  for (std::size_t i = 0; i < sim.model.memories.size(); ++i)
    world.history[unit.index * sim.model.memories.size() + i] = {};
  world.ratios.erase(world.ratios.lower_bound({unit, {0}}), world.ratios.upper_bound({unit, {}}));
  world.counts.erase(world.counts.lower_bound({unit, {}, 0}), world.counts.lower_bound({{unit.index + 1}, {}, 0}));
}

/// What a timer's subject is waiting for, if it is still waiting.
struct Due {
  Deadline when;
  ClockRef clock;
};

Due dueOf(Sim& sim, const Timer& timer) {
  WorldState& world = sim.world;
  const auto of = [&]<class Item, std::size_t Alignment>(Pool<Item, Alignment>& pool, auto due) {
    const Item* item = pool.find(timer.subject<Item>());
    return item ? due(*item) : Due{};
  };
  const auto onlyIf = [&](bool stands) { return stands ? Due{{timer.tick}} : Due{}; };
  switch (timer.kind) {
    case TimerKind::EffectBeat:
      return of(world.effects, [](const Effect& effect) { return Due{effect.rhythm.next, effect.clock()}; });
    case TimerKind::EffectExpiry:
      return of(world.effects, [](const Effect& effect) { return Due{effect.alarm, effect.clock()}; });
    case TimerKind::AreaBeat:
    case TimerKind::AreaExpiry: return onlyIf(world.zones.has(timer.subject<Zone>()));
    case TimerKind::Cooldown:
      return of(world.slots, [&](const AbilitySlot& slot) {
        return slot.spentCharges > 0 ? Due{slot.readyAt, sim.clockOf(slot)} : Due{};
      });
    case TimerKind::Sequence:
      return of(world.sequences, [](const Sequence& sequence) { return Due{sequence.wakeAt, sequence.clock}; });
    case TimerKind::Timeline:
      return of(world.casts, [&](const Cast& cast) {
        return cast.inTimeline ? Due{cast.timelineNext, sim.clockOf(cast.unit)} : Due{};
      });
    case TimerKind::SummonExpiry:
      return onlyIf(world.units[timer.index].present && world.units[timer.index].serial == timer.generation);
    case TimerKind::Command: break;
  }
  return onlyIf(true);
}

void dropStaleTimers(Sim& sim) {
  WorldState& world = sim.world;
  world.timers.drop([&](const Timer& timer) {
    const auto [when, clock] = dueOf(sim, timer);
    return timer.tick !=
           (clock.pace == Pace::World ? when.onClock : std::max(world[clock].tickOf(when, sim.now()), sim.now() + 1));
  });
  for (Clock& clock : world.clocks)
    std::erase_if(clock.alarms, [&](const Timer& alarm) { return dueOf(sim, alarm).when.onClock != alarm.tick; });
}

std::size_t collectable(const WorldState& world) {
  return world.casts.live() + world.frames.live() + world.payloads.live() + world.groups.live() +
         world.tagLists.live() + world.lists.live() + world.things.live() + world.specs.live() +
         world.startingEvents.live() + world.timers.size();
}

}  // namespace

void collect(Sim& sim) {
  WorldState& world = sim.world;
  Marker marker(sim);
  for (const UnitId unit : world.roster.oldestFirst) marker.keep(unit);
  marker.run();
  sweep(world, sim.reached);
  dropStaleTimers(sim);
}

void collectIfDue(Sim& sim) {
  // Few, as a snapshot copies the garbage too.
  constexpr std::size_t kLeastGarbage = 48;
  WorldState& world = sim.world;
  if (collectable(world) < std::max<std::uint64_t>(world.collectAt, kLeastGarbage)) return;
  collect(sim);
  world.collectAt =
      2 * collectable(world) + world.effects.live() + world.slots.live() + world.units.size() + kLeastGarbage;
}

bool isForgettingDue(const Sim& sim) {
  // A look at the whole world is then spread over enough units, and a few more are remembered than need be.
  constexpr std::uint32_t kSizePerUnit = 32;
  const WorldState& world = sim.world;
  if (world.roster.departed.empty() || world.tick % sim.settings.rate.perSecond != 0) return false;
  return overdueUnits(sim) >
         world.roster.stillNeeded + (world.roster.oldestFirst.size() + world.effects.live()) / kSizePerUnit;
}

std::vector<UnitId> forgettableUnits(Sim& sim, std::span<const UnitId> kept) {
  Marker marker(sim);
  for (const UnitId unit : kept) marker.keep(unit);
  for (const UnitId unit : sim.world.roster.oldestFirst) {
    if (isInPlay(sim, unit)) marker.keep(unit);
  }
  marker.run();
  std::vector<UnitId> units = sim.world.roster.departed;
  std::erase_if(units, [&](UnitId unit) { return marker.isKept(unit); });
  return units;
}

void forgetUnits(Sim& sim, std::span<const UnitId> units) {
  WorldState& world = sim.world;
  for (const UnitId unit : units) clearSlot(sim, unit);
  world.roster.forget([&](UnitId unit) { return world.units[unit.index].serial == kNoIndex; });
  world.roster.stillNeeded = overdueUnits(sim);
  world.tree.clear();
  collect(sim);
}

}  // namespace gaslab::impl
