// A world keeps a row for each unit, of attributes and of memories. Other files may have other rows, and other slots
// for a scenario's units.
#include "io/saves/codec.h"

namespace gaslab::impl::saves {
namespace {

/// `columns` has the new place of each item of a row, if it has one.
template <class Item>
void moveRows(std::vector<Item>& items, const Patch& patch, std::uint32_t slots, std::span<const std::uint32_t> columns,
              std::size_t width) {
  insist(items.size() == slots * columns.size());
  std::vector<Item> moved(patch.slotOf(slots) * width);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::uint32_t column = columns[i % columns.size()];
    const std::uint32_t slot = patch.slotOf(static_cast<std::uint32_t>(i / columns.size()));
    if (column < width) moved[slot * width + column] = std::move(items[i]);
  }
  items = std::move(moved);
}

void moveUnits(WorldState& world, const Patch& patch) {
  StableVector<Unit> moved;
  while (moved.size() < patch.slotOf(world.units.size())) moved.add();
  for (std::uint32_t slot = 0; slot < world.units.size(); ++slot)
    moved[patch.slotOf(slot)] = std::move(world.units[slot]);
  const std::vector<Timer> timers = world.timers.all();
  world.timers = {};
  for (Timer timer : timers) {
    const bool isOfUnit = timer.kind == TimerKind::SummonExpiry;
    insist(!isOfUnit || timer.index < world.units.size());
    if (isOfUnit) timer.index = patch.slotOf(timer.index);
    world.timers.add(timer);
  }
  world.units = std::move(moved);
}

/// What is new has yet to be given its starting value, so it counts as written.
void moveFlags(std::vector<std::uint8_t>& flags, std::span<const std::uint32_t> attributes, const Relay& variables,
               const Model& model) {
  if (flags.empty()) flags.resize(attributes.size() + variables.slots.size());
  insist(flags.size() == attributes.size() + variables.slots.size());
  std::vector<std::uint8_t> moved(model.attributes.size() + model.unitVariables.size(), 1);
  for (std::size_t i = 0; i < attributes.size(); ++i) {
    if (!isGone(attributes[i])) moved[attributes[i]] = flags[i];
  }
  for (std::size_t i = 0; i < variables.slots.size(); ++i) {
    if (variables.slots[i] != kNoIndex)
      moved[model.attributes.size() + variables.slots[i]] = flags[attributes.size() + i];
  }
  flags = std::move(moved);
}

}  // namespace

void layOut(const Model& model, Opened& opened) {
  if (opened.isExact()) return;
  const Patch& patch = *opened.patch;
  WorldState& world = opened.saved.world;
  const std::uint32_t slots = world.units.size();
  insist(slots >= patch.earlierSeats());
  std::vector<std::uint32_t> attributes(patch.legend.attributes);
  for (std::size_t i = 0; i < attributes.size(); ++i) attributes[i] = patch.indexOf(i);
  insist(world.attributes.size() == slots * attributes.size());
  for (std::size_t i = 0; i < world.attributes.size(); ++i) {
    const AttributeRef ref{{patch.slotOf(static_cast<std::uint32_t>(i / attributes.size()))},
                           {attributes[i % attributes.size()]}};
    if (isGone(ref.attribute) && world.attributes[i].present) opened.lostAttributes.push_back(ref);
  }
  constexpr std::array<std::uint32_t, 2> kInPlace{0, 1};
  moveRows(world.attributes, patch, slots, attributes, model.attributes.size());
  moveRows(world.history, patch, slots, relayOf(patch.legend.memories, patch.now.memories).slots,
           model.memories.size());
  if (patch.legend.hasClocks) moveRows(world.clocks, patch, slots, kInPlace, 2);
  moveRows(world.roster.turns, patch, slots, std::span(kInPlace).first(1), 1);
  moveRows(opened.extras.heritages, patch, slots, std::span(kInPlace).first(1), 1);
  for (Heritage& each : opened.extras.heritages)
    moveFlags(each.isAsWritten, attributes, patch.relay(IdSpace::UnitVariables, 0), model);
  moveUnits(world, patch);
}

}  // namespace gaslab::impl::saves
