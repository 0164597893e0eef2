#include "io/saves/mending.h"

#include "sim/units.h"

namespace gaslab::impl::saves {
namespace {

/// It keeps all that it has, as nothing now says what it should have.
void orphan(Mending& mending, UnitId id) {
  Origin& origin = mending.world[id].origin;
  if (isGone(origin.preset)) origin.preset = {};
  if (id.index >= mending.patch.seats) {
    origin = {.preset = origin.preset, .number = nextNumberOf(mending.sim, origin.preset)};
  }
  Heritage& heritage = mending.heritageOf(id);
  heritage.kit = kNoIndex;
  std::ranges::fill(heritage.isAsWritten, 0);
}

/// Those of the scenario's units, by slot.
std::vector<Origin> seatsOf(const Model& model, Id<ScenarioDef> scenario) {
  std::vector<Origin> seats;
  for (std::uint32_t entry = 0; scenario && entry < model[scenario].units.size(); ++entry) {
    const std::optional<int> count = model[scenario].units[entry].value.count;
    for (int number = 1; number <= count.value_or(1); ++number)
      seats.push_back({{}, scenario, entry, count ? number : 0});
  }
  return seats;
}

void pruneOrigin(Mending& mending, UnitId id, const std::vector<Origin>& seats) {
  Origin& origin = mending.world[id].origin;
  const Origin earlier = origin;
  if (id.index < seats.size())
    origin = {origin.preset, seats[id.index].scenario, seats[id.index].entry, seats[id.index].number};
  const bool isUnseated = earlier.scenario && id.index >= seats.size();
  if (isUnseated || isGone(earlier.preset)) orphan(mending, id);
  if (!mending.world[id].present) return;
  if (isGone(earlier.preset)) mending.lose(LossKind::Preset, earlier.preset, id, Msg::LossPreset);
  if (!isUnseated) return;
  const std::string number = earlier.number == 0 ? "" : std::to_string(earlier.number);
  mending.lose(LossKind::Script, mending.patch.legend.entrants[earlier.entry].name + number, id, Msg::LossSeat);
}

/// Counts them again without those that are gone, keeping their order.
void pruneTags(Mending& mending, UnitId id) {
  Unit& unit = mending.world[id];
  for (FixedTag& fixed : unit.fixedTags) {
    fixed.source = {};
    if (isGone(fixed.tag) && unit.present) mending.lose(LossKind::Tag, fixed.tag, id, Msg::LossTag);
  }
  std::erase_if(unit.fixedTags, [](const FixedTag& fixed) { return isGone(fixed.tag); });
  const auto earlier = std::exchange(unit.tags, {});
  for (TagCount count : earlier) {
    if (isGone(count.tag)) continue;
    count.total = 0;
    for (const TagCount& other : earlier)
      count.total += !isGone(other.tag) && mending.model.isUnder(other.tag, count.tag) ? other.exact : 0;
    if (count.total > 0)
      unit.tags.push(count);
    else
      mending.world.tagBits[id.index * mending.sim.tagWords + count.tag.index / 64] &=
          ~(std::uint64_t{1} << (count.tag.index % 64));
  }
}

/// Those that have gone, changed their type, or hold a text that has gone.
void reportVariables(Mending& mending, UnitId unit, IdSpace space, std::uint32_t owner, std::span<const Cell> values) {
  if (owner == kNoIndex || isGone(owner)) return;
  const Part& part = mending.patch.before(space, owner);
  const Relay& relay = mending.patch.relay(space, owner);
  for (std::size_t slot = 0; slot < relay.slots.size(); ++slot) {
    const std::uint32_t to = relay.slots[slot];
    const Slot& variable = part.slots[slot];
    if (variable.name.empty()) continue;
    const std::string name = part.name.empty() ? variable.name : part.name + '.' + variable.name;
    if (to == kNoIndex) {
      mending.lose(LossKind::Variable, name, unit, Msg::LossVariable);
    } else if (variable.type == ValueType::Text && isGone(values[to].text())) {
      const bool startsAnew =
          space == IdSpace::UnitVariables && mending.heritageOf(unit).isAsWritten[mending.sim.attributeCount + to];
      if (!startsAnew) mending.lose(LossKind::Variable, name, unit, Msg::LossText);
    }
  }
}

void reportVariables(Mending& mending, UnitId id) {
  WorldState& world = mending.world;
  const auto inFrame = [&](FrameId frame) {
    reportVariables(mending, id, IdSpace::Scope, world[frame].scope.index, world[frame].values);
  };
  reportVariables(mending, id, IdSpace::UnitVariables, 0, world[id].variables);
  for (const OwnedAbility& owned : world[id].abilities) inFrame(world[owned.slot].kept);
  for (const CastId cast : world[id].casts) inFrame(world[cast].frame);
  for (const OwnedEffect& owned : world[id].effects) {
    const FrameId frame = world[owned.id].frame;
    if (frame && !isGone(owned.def) && world[frame].scope == mending.model[owned.def].scope) inFrame(frame);
  }
}

}  // namespace

void pruneUnits(Mending& mending) {
  WorldState& world = mending.world;
  host::HostState& state = mending.session.state;
  const std::vector<Origin> seats = seatsOf(mending.model, mending.patch.scenario);
  // The files may have come to mention a game's team, or ceased to mention their own.
  std::erase_if(state.teams, [](const auto& team) { return team.first.index < host::kBeyondTexts; });
  for (const UnitId id : world.roster.oldestFirst) {
    pruneOrigin(mending, id, seats);
    if (isGone(world[id].team)) world[id].team = state.teamCalled(mending.patch.before(world[id].team).name);
    pruneTags(mending, id);
    if (world[id].present) reportVariables(mending, id);
  }
  for (const auto& [unit, attribute] : mending.lostAttributes) {
    if (world.units[unit.index].present) mending.lose(LossKind::Attribute, attribute, unit, Msg::LossAttribute);
  }
  std::erase_if(world.ratios, [](const auto& ratio) { return isGone(ratio.first.attribute); });
}

}  // namespace gaslab::impl::saves
