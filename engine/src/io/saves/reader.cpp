#include "io/saves/codec.h"

#include "language/declarations.h"
#include "sim/state/hash.h"

namespace gaslab::impl::saves {
namespace {

/// What all formats share.
class Reader : public StateVisitor {
 public:
  Reader(const Model& project, WorldState& state, int format, std::span<const std::uint8_t> bytes)
      : StateVisitor(project, state, {.values = true, .isLoading = true, .everyPart = format > 1, .format = format}),
        isFirstFormat_(format == 1),
        rest_(bytes) {}

  /// Then checks that nothing is left over, and that no reference leads outside the world.
  void readState(Opened& opened) {
    (*this)(opened.extras, opened.saved.state);
    walkWorld();
    insist(rest_.empty() && units_ <= world.units.size());
    for (const PoolItem& item : items_) {
      withPool(world, item.pool, [&](const auto& pool) {
        insist(item.index < pool.capacity());
        insist(item.pool >= kSharedPools ||
               (item.generation % 2 == 1 && pool.handleAt(item.index).generation == item.generation));
      });
    }
  }

  template <class Value>
  Value read() {
    Value value{};
    (*this)(value);
    return value;
  }

 protected:
  void onNumber(std::uint64_t& number) override {
    std::uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
      insist(!rest_.empty() && shift < 64);
      const std::uint8_t byte = std::exchange(rest_, rest_.subspan(1)).front();
      bits |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) break;
    }
    if (!isFirstFormat_) bits = traded(bits);
    number = bits >> 1 ^ (0 - (bits & 1));
  }
  void onSize(std::uint64_t& size) override {
    onNumber(size);
    insist(size <= rest_.size());
  }
  void onUnit(UnitId& unit) override {
    const auto oneMore = read<std::uint32_t>();
    units_ = std::max(units_, oneMore);
    unit.index = oneMore - 1;
  }
  void onItem(PoolItem& item) override {
    item.index = read<std::uint32_t>() - 1;
    if (item.index != kNoIndex || isFirstFormat_) item.generation = read<std::uint32_t>();
    if (item.index != kNoIndex) items_.push_back(item);
  }
  void onEvent(EventRef& event) override { event.index = read<std::uint32_t>() - 1; }

 private:
  bool isFirstFormat_;
  std::span<const std::uint8_t> rest_;
  /// How many slots the references so far need.
  std::uint32_t units_ = 0;
  std::vector<PoolItem> items_;
};

/// Format 1 has no legend: a definition's key is written once, and numbered from then on.
class KeyReader final : public Reader {
 public:
  using Reader::Reader;

 private:
  std::map<std::uint64_t, std::uint32_t> indicesIn(IdSpace space) const {
    std::map<std::uint64_t, std::uint32_t> indices{{keyIn(model, space, kNoIndex), kNoIndex}};
    const auto add = [&](auto id) { indices.emplace(keyIn(model, space, id.index), id.index); };
    if (space == IdSpace::Text) model.forEachId<InternedText>(add);
    if (space == IdSpace::Tag) model.forEachId<TagDef>(add);
    if (space == IdSpace::Attribute) model.forEachId<AttributeDef>(add);
    if (space == IdSpace::Scope) model.forEachId<ScopeDef>(add);
    if (space == IdSpace::Instruction) model.forEachId<Instruction>(add);
    if (space < IdSpace::Definitions) return indices;
    for (const About* def : model.all(kindIn(space))) indices.emplace(def->key, def->index);
    return indices;
  }

  void onDefinition(IdSpace space, std::uint32_t& index) override {
    const auto number = read<std::uint64_t>();
    insist(number <= keys_.size());
    if (number == keys_.size()) keys_.push_back(read<std::uint64_t>());
    const std::uint64_t key = keys_[static_cast<std::size_t>(number)];
    auto& known = indices_[static_cast<std::size_t>(space)];
    if (known.empty()) known = indicesIn(space);
    const auto found = known.find(key);
    // A team that the project does not mention is its own key.
    insist(found != known.end() || (space == IdSpace::Text && key >= host::kBeyondTexts && key < kFirstGone));
    index = found == known.end() ? static_cast<std::uint32_t>(key) : found->second;
  }

  std::vector<std::uint64_t> keys_;
  std::array<std::map<std::uint64_t, std::uint32_t>, kIdSpaces> indices_;
};

/// Gives each id, unit and variable the place that it has under the model's files.
class PatchReader final : public Reader {
 public:
  using Reader::Reader;

  const Patch* patch = nullptr;

 private:
  void onDefinition(IdSpace space, std::uint32_t& index) override {
    const auto oneMore = read<std::uint32_t>();
    insist(oneMore <= patch->legend.parts.size() && (oneMore == 0 || patch->legend.parts[oneMore - 1].space == space));
    index = oneMore == 0 ? kNoIndex : patch->indexOf(oneMore - 1);
  }

  void onUnit(UnitId& unit) override {
    Reader::onUnit(unit);
    if (unit) unit.index = patch->slotOf(unit.index);
  }

  void onAttributes(std::vector<Attribute>& attributes) override {
    const std::size_t row = patch->legend.attributes;
    std::uint64_t size = 0;
    for (onSize(size); attributes.size() < size;) {
      const bool repeats = read<bool>();
      insist(!repeats || (row > 0 && attributes.size() >= row));
      attributes.push_back(repeats ? attributes[attributes.size() - row] : read<Attribute>());
    }
  }

  bool isAtStart(const Slot& slot, Cell value) const {
    return slot.start == (slot.type == ValueType::Text ? hashOfName(patch->before(value.text()).name) : markOf(value));
  }

  /// A variable that is still at its starting value takes the new one.
  Cell readCell(const Slot& slot, const Expr* start) {
    Cell value;
    rulesOf(slot.type).visit(*this, value);
    if (slot.type == ValueType::Text) insist(static_cast<bool>(value.text()));
    return start && start->isConstant() && slot.start != 0 && isAtStart(slot, value) ? start->constant : value;
  }

  void onCells(std::vector<Cell>& cells, IdSpace space, std::uint32_t owner) override {
    const std::vector<Slot>& slots = patch->before(space, owner).slots;
    const auto size = read<std::uint32_t>();
    insist(size == slots.size() || (size < slots.size() && space != IdSpace::Scope));
    const bool isKept = owner != kNoIndex && !isGone(owner);
    const Relay& relay = patch->relay(space, owner);
    insist(!isKept || relay.slots.size() == slots.size());
    cells.resize(isKept ? patch->now[space][owner].slots.size() : 0);
    for (std::uint32_t slot = 0; slot < size; ++slot) {
      const std::uint32_t to = isKept ? relay.slots[slot] : kNoIndex;
      const bool isVariable = to != kNoIndex && space == IdSpace::Scope;
      const Cell value = readCell(slots[slot], isVariable ? &model[Variable{{owner}, to}].initial : nullptr);
      if (to != kNoIndex) cells[to] = value;
    }
    // Snapshots are taken in order, so those from the first that is missing on are yet to be.
    for (std::size_t slot = size; isKept && slot < slots.size(); ++slot)
      cells.resize(std::min<std::size_t>(cells.size(), relay.slots[slot]));
  }
};

void readFirstFormat(const Model& model, std::span<const std::uint8_t> bytes, Opened& opened) {
  KeyReader reader(model, opened.saved.world, 1, bytes);
  if (reader.read<std::uint64_t>() != fingerprintOf(model, kFirstOwnFile)) host::refuse(Msg::SaveOfFirstFormat);
  reader.readState(opened);
  StateHasher hasher(model, opened.saved.world, 1);
  hasher(opened.saved.state);
  insist(hasher.finish() == opened.extras.hash);
}

/// What is not stored, as it follows from the rest.
void indexUnits(const Model& model, WorldState& world) {
  const std::size_t words = (model.tags->size() + 63) / 64;
  world.tagBits.resize(world.units.size() * words);
  for (std::uint32_t slot = 0; slot < world.units.size(); ++slot) {
    const Unit& unit = world.units[slot];
    if (unit.present) world.grid.add(slot, unit.position);
    for (const TagCount& count : unit.tags) {
      insist(static_cast<bool>(count.tag));
      if (!isGone(count.tag))
        world.tagBits[slot * words + count.tag.index / 64] |= std::uint64_t{1} << (count.tag.index % 64);
    }
  }
}

}  // namespace

void readBody(const host::Session& session, int format, std::span<const std::uint8_t> bytes, Opened& opened) {
  const Model& model = session.model;
  host::Saved& saved = opened.saved;
  if (format == 1) {
    readFirstFormat(model, bytes, opened);
  } else {
    PatchReader reader(model, saved.world, format, bytes);
    reader.patch = &opened.patch.emplace(model, outlineOf(session), reader.read<Legend>());
    reader.readState(opened);
    layOut(model, opened);
  }
  checkSoundness(model, opened);
  indexUnits(model, saved.world);
  saved.build = session.build;
  saved.start = opened.extras.start;
  if (isGone(saved.start.scenario)) saved.start.scenario = {};
  insist(!opened.patch || opened.patch->scenario == saved.start.scenario);
  saved.diagnostics = std::move(opened.extras.diagnostics);
  for (const SavedCue& cue : opened.extras.cues) {
    insist(isGone(cue.name) || cue.name.index < model.texts.size());
    if (!isGone(cue.name)) saved.state.lastingCues[cue.event] = cueOf(model, cue);
  }
}

}  // namespace gaslab::impl::saves
