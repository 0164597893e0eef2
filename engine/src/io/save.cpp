#include "io/save.h"

#include "core/hash.h"
#include "gaslab/host/world.h"
#include "io/log.h"
#include "language/declarations.h"
#include "sim/state/visitor.h"

namespace gaslab::host {
namespace {

using impl::StateVisitor;

std::uint64_t checksumOf(std::span<const std::uint8_t> bytes) {
  impl::Hasher hasher;
  hasher.add(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
  return hasher.value();
}

/// Of its own files, whatever their encoding and line ends.
std::uint64_t fingerprintOf(const impl::Model& model) {
  impl::Hasher hasher;
  for (std::size_t file = impl::kFirstOwnFile; file < model.sources.files.size(); ++file)
    hasher.add(std::string_view(model.sources.files[file]->name()),
               std::string_view(model.sources.files[file]->text()));
  return hasher.value();
}

/// Numbers are LEB128, with the sign in the lowest bit. A definition's key is written once, and numbered from then on.
class SaveWriter final : public StateVisitor {
 public:
  SaveWriter(const impl::Model& project, impl::WorldState& state) : StateVisitor(project, state, {.values = true}) {
    bytes.assign(kSaveHeading.begin(), kSaveHeading.end());
    bytes.push_back(kSaveFormat);
  }

  std::vector<std::uint8_t> bytes;

 private:
  void onNumber(std::uint64_t& number) override {
    std::uint64_t rest = number << 1 ^ (0 - (number >> 63));
    for (; rest >= 0x80; rest >>= 7) bytes.push_back(static_cast<std::uint8_t>(rest | 0x80));
    bytes.push_back(static_cast<std::uint8_t>(rest));
  }
  std::uint32_t onDefinition(std::uint32_t index, std::uint64_t key, impl::MakeKeyIndex /*all*/) override {
    const auto [entry, isNew] = keys_.try_emplace(key, keys_.size());
    onNumber(entry->second);
    if (isNew) onNumber(key);
    return index;
  }
  // One more, so that nothing is 0.
  void onUnit(impl::UnitId& unit) override { (*this)(unit.index + 1); }
  void onItem(impl::PoolItem& item) override { (*this)(item.index + 1, item.generation); }
  void onEvent(impl::EventRef& event) override { (*this)(event.index + 1); }

  std::map<std::uint64_t, std::uint64_t> keys_;
};

class SaveReader final : public StateVisitor {
 public:
  SaveReader(const impl::Model& project, impl::WorldState& state, std::span<const std::uint8_t> bytes)
      : StateVisitor(project, state, {.values = true, .isLoading = true}), rest_(bytes) {}

  /// Once all is read: that nothing is left over, and no reference leads outside the world.
  void checkReferences() {
    insist(rest_.empty() && units_ <= world.units.size());
    for (std::size_t pool = 0; pool < items_.size(); ++pool)
      withPool(world, pool, [&](const auto& items) { insist(items_[pool] <= items.capacity()); });
  }
  static void insist(bool holds) {
    if (!holds) refuse(Msg::HostSaveDamaged);
  }

 private:
  void onNumber(std::uint64_t& number) override {
    std::uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
      insist(!rest_.empty() && shift < 64);
      const std::uint8_t byte = std::exchange(rest_, rest_.subspan(1)).front();
      bits |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) break;
    }
    number = bits >> 1 ^ (0 - (bits & 1));
  }
  void onSize(std::uint64_t& size) override {
    onNumber(size);
    insist(size <= rest_.size());
  }
  std::uint32_t onDefinition(std::uint32_t /*index*/, std::uint64_t /*key*/, impl::MakeKeyIndex all) override {
    const auto number = read<std::uint64_t>();
    insist(number <= keys_.size());
    if (number == keys_.size()) keys_.push_back(read<std::uint64_t>());
    const std::uint64_t key = keys_[static_cast<std::size_t>(number)];
    const auto [known, isNew] = indices_.try_emplace(all);
    if (isNew) known->second = all(model);
    if (const auto found = known->second.find(key); found != known->second.end()) return found->second;
    // A team that the project does not mention is its own key.
    insist(all == impl::keyIndexOf<impl::InternedText> && key >= model.texts.size() && key < impl::kNoIndex);
    return static_cast<std::uint32_t>(key);
  }
  void onUnit(impl::UnitId& unit) override { unit.index = readIndex(units_); }
  void onItem(impl::PoolItem& item) override {
    item.index = readIndex(items_[item.pool]);
    item.generation = read<std::uint32_t>();
  }
  void onEvent(impl::EventRef& event) override { event.index = read<std::uint32_t>() - 1; }

  template <class Integer>
  Integer read() {
    Integer value = 0;
    (*this)(value);
    return value;
  }
  std::uint32_t readIndex(std::uint32_t& needed) {
    const auto oneMore = read<std::uint32_t>();
    needed = std::max(needed, oneMore);
    return oneMore - 1;
  }

  std::span<const std::uint8_t> rest_;
  std::vector<std::uint64_t> keys_;
  std::map<impl::MakeKeyIndex, impl::KeyIndex> indices_;
  /// How many slots the references so far need.
  std::uint32_t units_ = 0;
  std::array<std::uint32_t, std::tuple_size_v<decltype(impl::kPools)>> items_{};
};

/// A cue's parameter, with room for whichever type it has.
struct SavedParameter {
  std::string name;
  std::uint8_t type = 0;
  std::vector<Number> numbers;
  std::vector<std::string> texts;
  std::vector<std::uint64_t> ids;

  GASLAB_STATE((name, type, numbers, texts, ids), ())
};

struct SavedCue {
  std::uint32_t event = 0;
  Tick tick = 0;
  impl::TextId name;
  std::uint64_t unit = 0, source = 0, serial = 0;
  std::vector<SavedParameter> parameters;

  GASLAB_STATE((event, tick, name, unit, source, serial, parameters), ())
};

/// Adds a value to a saved parameter, or each item of a list.
struct ParameterWriter {
  SavedParameter& saved;

  void operator()(Number number) const { saved.numbers.push_back(number); }
  void operator()(bool flag) const { saved.numbers.push_back(Number{flag ? 1 : 0}); }
  void operator()(const std::string& text) const { saved.texts.push_back(text); }
  void operator()(Point point) const { saved.numbers.insert(saved.numbers.end(), {point.x, point.y}); }
  template <class Subject>
  void operator()(Id<Subject> id) const {
    saved.ids.push_back(id.value);
  }
  template <class Item>
  void operator()(const std::vector<Item>& items) const {
    for (const Item& item : items) (*this)(item);
  }
};

SavedParameter savedOf(const NamedValue& parameter) {
  SavedParameter saved{parameter.name, static_cast<std::uint8_t>(parameter.value.index())};
  std::visit(ParameterWriter{saved}, parameter.value);
  return saved;
}

NamedValue parameterOf(const SavedParameter& saved) {
  std::vector<bool> flags;
  std::vector<Point> points;
  std::vector<UnitId> units;
  for (std::size_t i = 0; i < saved.numbers.size(); ++i) {
    flags.push_back(saved.numbers[i] != Number{});
    if (i % 2 == 1) points.push_back({saved.numbers[i - 1], saved.numbers[i]});
  }
  std::ranges::transform(saved.ids, std::back_inserter(units), [](std::uint64_t id) { return UnitId{id}; });
  const auto first = []<class Item>(const std::vector<Item>& items) { return items.empty() ? Item{} : items.front(); };
  // No cue has an effect for a parameter.
  const std::array<Value, std::variant_size_v<Value>> asEachType{
      first(saved.numbers), first(flags), first(saved.texts), first(points), units, EffectId{},
      saved.numbers,        flags,        saved.texts,        points};
  SaveReader::insist(saved.type < asEachType.size());
  return {saved.name, asEachType[saved.type]};
}

/// What a save has besides the world's state and the host's.
struct Extras {
  std::uint64_t hash = 0;
  Start start;
  std::vector<Diagnostic> diagnostics;
  std::vector<SavedCue> cues;
  /// Empty unless the world keeps one.
  std::string log;

  GASLAB_STATE((hash, start, diagnostics, cues, log), ())
};

void takeExtras(const impl::Model& model, Extras extras, Saved& saved) {
  saved.start = extras.start;
  saved.diagnostics = std::move(extras.diagnostics);
  for (const SavedCue& each : extras.cues) {
    SaveReader::insist(each.name.index < model.texts.size());
    Cue& cue = saved.state.lastingCues[each.event] = {CuePhase::Start, each.tick,     model[each.name],
                                                      {each.unit},     {each.source}, each.serial};
    std::ranges::transform(each.parameters, std::back_inserter(cue.parameters), parameterOf);
  }
  if (!saved.state.keepsLog) return;
  std::shared_ptr<History>& history = saved.state.history;
  for (LoggedCommand& each : readLog(model, extras.log).commands)
    history = std::make_shared<History>(std::move(each), std::move(history));
}

/// What is not stored, as it follows from the rest.
void rebuild(const impl::Model& model, impl::WorldState& world) {
  const std::size_t words = (model.tags->size() + 63) / 64;
  SaveReader::insist(world.attributes.size() == std::size_t{world.units.size()} * model.attributes.size() &&
                     world.roster.turns.size() == world.units.size() &&
                     world.clocks.size() == (model.hasClocks ? std::size_t{world.units.size()} * 2 : 0) &&
                     world.history.size() == world.units.size() * model.memories.size());
  world.tagBits.resize(world.units.size() * words);
  for (std::uint32_t slot = 0; slot < world.units.size(); ++slot) {
    const impl::Unit& unit = world.units[slot];
    if (unit.present) world.grid.add(slot, unit.position);
    for (const impl::TagCount& count : unit.tags) {
      SaveReader::insist(static_cast<bool>(count.tag));
      world.tagBits[slot * words + count.tag.index / 64] |= std::uint64_t{1} << (count.tag.index % 64);
    }
  }
}

/// Returns what lies between the heading and the checksum.
std::span<const std::uint8_t> bodyOf(std::span<const std::uint8_t> bytes) {
  const std::size_t shared = std::min(bytes.size(), kSaveHeading.size());
  if (bytes.empty() || !std::ranges::equal(bytes.first(shared), kSaveHeading.substr(0, shared)))
    refuse(Msg::HostNotASave);
  SaveReader::insist(bytes.size() > kSaveHeading.size() + kChecksumBytes);
  std::vector<std::uint8_t> resealed(bytes.begin(), bytes.end() - kChecksumBytes);
  seal(resealed);
  SaveReader::insist(std::ranges::equal(resealed, bytes));
  if (const std::uint8_t format = bytes[kSaveHeading.size()]; format != kSaveFormat)
    refuse(Msg::HostSaveNewer, format, kSaveFormat);
  return bytes.first(bytes.size() - kChecksumBytes).subspan(kSaveHeading.size() + 1);
}

}  // namespace

void seal(std::vector<std::uint8_t>& bytes) {
  const std::uint64_t checksum = checksumOf(bytes);
  for (std::size_t i = 0; i < kChecksumBytes; ++i) bytes.push_back(static_cast<std::uint8_t>(checksum >> (8 * i)));
}

std::vector<std::uint8_t> writeSave(const Session& session) {
  const impl::Model& model = session.model;
  impl::Sim& sim = *session.sim;
  Extras extras{hashOf(model, sim.world, session.state), session.start, sim.diagnostics};
  if (session.state.keepsLog) extras.log = writeLog(session, extras.hash);
  for (const auto& [event, cue] : session.state.lastingCues) {
    extras.cues.push_back({event, cue.tick, model.findText(cue.name), cue.unit.value, cue.source.value, cue.serial});
    std::ranges::transform(cue.parameters, std::back_inserter(extras.cues.back().parameters), savedOf);
  }
  SaveWriter write(model, sim.world);
  write(fingerprintOf(model), extras, HostState(session.state));
  write.walkWorld();
  seal(write.bytes);
  return std::move(write.bytes);
}

Saved readSave(const std::shared_ptr<const impl::Build>& build, std::span<const std::uint8_t> bytes) {
  const impl::Model& model = build->model;
  Saved saved{build};
  SaveReader read(model, saved.world, bodyOf(bytes));
  std::uint64_t fingerprint = 0;
  read(fingerprint);
  if (fingerprint != fingerprintOf(model)) refuse(Msg::HostSaveOfOtherFiles);
  Extras extras;
  read(extras, saved.state);
  read.walkWorld();
  read.checkReferences();
  rebuild(model, saved.world);
  SaveReader::insist(saved.world.isMidTick && hashOf(model, saved.world, saved.state) == extras.hash);
  takeExtras(model, std::move(extras), saved);
  return saved;
}

std::vector<std::uint8_t> World::save() const {
  const Session& own = *session();
  own.enter(Mode::Notifying);
  if (own.state.replaying) refuse(Msg::HostReplaying);
  return writeSave(own);
}

using Loaded = decltype(std::declval<World&>().load({}));

Loaded World::load(std::span<const std::uint8_t> bytes) {
  Session& own = *session();
  own.insistOn(Mode::Idle);
  own.restore(readSave(own.build, bytes));
  return Loaded();
}

}  // namespace gaslab::host
