#include "io/saves/patch.h"

#include "io/saves/routines.h"

namespace gaslab::impl::saves {
namespace {

/// A variable of another type is another variable.
std::vector<std::uint64_t> keysOf(const std::vector<Slot>& slots, bool byPosition) {
  std::vector<std::uint64_t> keys;
  keys.reserve(slots.size());
  for (const Slot& slot : slots) keys.push_back(mixed(byPosition ? 0 : slot.key, static_cast<int>(slot.type)));
  return keys;
}

void checkLegend(const Legend& legend) {
  insist(legend.tickRate > 0 && legend.tickRate <= kMaxTickRate && legend.attributes < legend.parts.size());
  for (std::size_t number = 0; number < legend.parts.size(); ++number) {
    const Part& part = legend.parts[number];
    insist(static_cast<std::size_t>(part.space) < kIdSpaces && part.key != 0 && part.place != 0);
    insist((part.space == IdSpace::Attribute) == (number < legend.attributes));
    insist((part.space == IdSpace::UnitVariables) == (number == legend.attributes));
    for (const Slot& slot : part.slots) insist(static_cast<std::size_t>(slot.type) < kValueTypes.size());
  }
}

std::uint32_t indexOfText(const Model& model, const Part& part) {
  if (const TextId known = model.findText(part.name)) return known.index;
  // A team that no project mentions has its id for a key.
  return part.key >= host::kBeyondTexts && part.key < kFirstGone ? static_cast<std::uint32_t>(part.key) : kNoIndex;
}

}  // namespace

Relay relayOf(const std::vector<std::uint64_t>& before, const std::vector<std::uint64_t>& after) {
  std::set<std::pair<std::uint64_t, std::uint32_t>> open;
  for (std::uint32_t slot = 0; slot < after.size(); ++slot) open.emplace(after[slot], slot);
  Relay relay;
  std::vector<bool> isTaken(after.size());
  for (const std::uint64_t key : before) {
    const auto found = open.lower_bound({key, 0});
    const bool isThere = found != open.end() && found->first == key;
    relay.slots.push_back(isThere ? found->second : kNoIndex);
    if (!isThere) continue;
    isTaken[found->second] = true;
    open.erase(found);
  }
  for (std::uint32_t slot = 0; slot < after.size(); ++slot) {
    if (!isTaken[slot]) relay.blanks.push_back(slot);
  }
  return relay;
}

Patch::Patch(const Model& model, const Outline& outline, Legend earlier)
    : legend(std::move(earlier)), now(outline), relays_(legend.parts.size()) {
  checkLegend(legend);
  for (std::size_t number = 0; number < legend.parts.size(); ++number) {
    const Part& part = legend.parts[number];
    indices_.push_back(kFirstGone + static_cast<std::uint32_t>(number));
    if (part.space == IdSpace::Text) match(number, indexOfText(model, part));
    if (part.space == IdSpace::Tag) match(number, model.findTag(part.name).index);
  }
  matchBy(&Part::key);
  matchBy(&Part::place);
  insist(!isGone(indices_[legend.attributes]));
  seat(model);
  const auto isWhole = [](const Relay& relay) { return relay.blanks.empty(); };
  isEmpty_ = legend.fingerprint == now.fingerprint && numbers_.size() == legend.parts.size() &&
             std::ranges::all_of(relays_, isWhole) && seated_.size() == seats && firstFree_ == seats;
}

void Patch::match(std::size_t number, std::uint32_t index) {
  const Part& part = legend.parts[number];
  if (index == kNoIndex || !numbers_.emplace(placeOf(part.space, index), number).second) return;
  indices_[number] = index;
  if (index >= now[part.space].size()) return;
  // In the same files, a snapshot still looks otherwise where a game's calculation has a stand-in.
  const bool byPosition = legend.fingerprint == now.fingerprint;
  relays_[number] = relayOf(keysOf(part.slots, byPosition), keysOf(now[part.space][index].slots, byPosition));
}

void Patch::matchBy(std::uint64_t Part::* name) {
  std::map<std::uint64_t, std::size_t> sought;
  for (std::size_t number = 0; number < legend.parts.size(); ++number) {
    const Part& part = legend.parts[number];
    if (isGone(indices_[number])) sought.emplace(mixed(part.*name, static_cast<int>(part.space)), number);
  }
  for (const std::vector<Part>& parts : now.parts) {
    for (std::uint32_t index = 0; index < parts.size(); ++index) {
      const auto found = sought.find(mixed(parts[index].*name, static_cast<int>(parts[index].space)));
      if (found == sought.end() || parts[index].key == 0) continue;
      if (isGone(indices_[found->second]) && legend.parts[found->second].space == parts[index].space)
        match(found->second, index);
    }
  }
}

void Patch::seat(const Model& model) {
  if (!legend.scenario.empty()) scenario = {model.find(DefKind::Scenario, legend.scenario).index};
  const std::vector<Entrant> entrants = entrantsOf(model, scenario);
  std::map<std::uint64_t, std::uint64_t> firstSeats;
  std::map<std::uint64_t, std::uint64_t> counts;
  for (const auto& [name, count] : entrants) {
    firstSeats[hashOfName(name)] = seats;
    counts[hashOfName(name)] = count;
    seats += count;
  }
  firstFree_ = seats;
  for (const auto& [name, count] : legend.entrants) {
    insist(count <= kMaxScenarioUnits - seated_.size());
    const std::uint64_t key = hashOfName(name);
    const std::uint64_t kept = std::exchange(counts[key], 0);
    for (std::uint32_t i = 0; i < count; ++i)
      seated_.push_back(i < kept ? static_cast<std::uint32_t>(firstSeats[key]) + i : firstFree_++);
  }
}

std::size_t Patch::numberOf(IdSpace space, std::uint32_t index) const {
  if (isGone(index)) return index - kFirstGone;
  const auto found = numbers_.find(placeOf(space, index));
  return found == numbers_.end() ? legend.parts.size() : found->second;
}

const Part& Patch::before(IdSpace space, std::uint32_t index) const {
  const std::size_t number = numberOf(space, index);
  if (number < legend.parts.size()) return legend.parts[number];
  return index < now[space].size() ? now[space][index] : sampleOf<Part>();
}

const Relay& Patch::relay(IdSpace space, std::uint32_t index) const {
  const std::size_t number = numberOf(space, index);
  return number < relays_.size() ? relays_[number] : sampleOf<Relay>();
}

bool Patch::hasChanged(IdSpace space, std::uint32_t index, Trait trait) const {
  if (isGone(index)) return true;
  const auto place = static_cast<std::size_t>(trait);
  const std::vector<std::uint64_t>& earlier = before(space, index).traits;
  return place < earlier.size() && earlier[place] != now[space][index].traits[place];
}

}  // namespace gaslab::impl::saves
