#include "io/saves/codec.h"

namespace gaslab::impl::saves {
namespace {

bool areAlike(Attribute& one, Attribute& other) {
  const auto tied = [](auto&... members) { return std::tie(members...); };
  return one.withHashed(tied) == other.withHashed(tied) && one.withUnhashed(tied) == other.withUnhashed(tied);
}

/// Numbers are LEB128. An id is its number in the legend, which grows as they are met.
class Writer final : public StateVisitor {
 public:
  explicit Writer(const host::Session& session)
      : StateVisitor(session.model, session.sim->world, {.values = true, .everyPart = true}),
        session_(session),
        outline_(outlineOf(session)) {
    const Id<ScenarioDef> scenario = session.start.scenario;
    legend = {outline_.fingerprint,
              session.sim->settings.rate.perSecond,
              model.hasClocks,
              scenario ? model[scenario].name : "",
              entrantsOf(model, scenario),
              outline_.memories,
              model.attributes.size()};
    for (std::uint32_t index = 0; index < model.attributes.size(); ++index) numberOf(IdSpace::Attribute, index);
    numberOf(IdSpace::UnitVariables, 0);
  }

  Legend legend;
  std::vector<std::uint8_t> bytes;

 private:
  void put(std::uint64_t number) {
    std::uint64_t rest = traded(folded(static_cast<std::int64_t>(number)));
    for (; rest >= 0x80; rest >>= 7) bytes.push_back(static_cast<std::uint8_t>(rest | 0x80));
    bytes.push_back(static_cast<std::uint8_t>(rest));
  }

  Part partFor(IdSpace space, std::uint32_t index) const {
    if (space > IdSpace::Tag) return outline_[space][index];
    const std::string& name = space == IdSpace::Tag ? model[TagId{index}].name : session_.nameOfTeam({index});
    return {space, name, space == IdSpace::Text && index >= host::kBeyondTexts ? index : 1, 1};
  }

  /// One more than its place in the legend.
  std::uint32_t numberOf(IdSpace space, std::uint32_t index) {
    std::vector<std::uint32_t>& known = numbers_[static_cast<std::size_t>(space)];
    if (index < host::kBeyondTexts && index >= known.size()) known.resize(index + 1);
    std::uint32_t& number = index < host::kBeyondTexts ? known[index] : teams_[index];
    if (number == 0) {
      legend.parts.push_back(partFor(space, index));
      number = static_cast<std::uint32_t>(legend.parts.size());
    }
    return number;
  }

  void onNumber(std::uint64_t& number) override { put(number); }
  // Each is one more, so that nothing is 0.
  void onDefinition(IdSpace space, std::uint32_t& index) override {
    put(index == kNoIndex ? 0 : numberOf(space, index));
  }
  void onUnit(UnitId& unit) override { put(unit.index + 1); }
  void onEvent(EventRef& event) override { put(event.index + 1); }
  void onItem(PoolItem& item) override {
    put(item.index + 1);
    if (item.index != kNoIndex) put(item.generation);
  }

  /// Most are just as the unit before has them.
  void onAttributes(std::vector<Attribute>& attributes) override {
    const std::size_t row = legend.attributes;
    put(attributes.size());
    for (std::size_t i = 0; i < attributes.size(); ++i) {
      const bool repeats = i >= row && areAlike(attributes[i], attributes[i - row]);
      put(repeats ? 1 : 0);
      if (!repeats) (*this)(attributes[i]);
    }
  }

  const host::Session& session_;
  const Outline& outline_;
  std::array<std::vector<std::uint32_t>, kIdSpaces> numbers_;
  std::map<std::uint32_t, std::uint32_t> teams_;
};

}  // namespace

void writeBody(const host::Session& session, std::vector<std::uint8_t>& bytes) {
  Writer write(session);
  write(extrasOf(session), host::HostState(session.state));
  write.walkWorld();
  const std::vector<std::uint8_t> state = std::exchange(write.bytes, std::move(bytes));
  write(write.legend);
  bytes = std::move(write.bytes);
  bytes.insert(bytes.end(), state.begin(), state.end());
}

}  // namespace gaslab::impl::saves
