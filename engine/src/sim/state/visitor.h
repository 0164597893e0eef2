// Walks a world's state by the lists of GASLAB_STATE, down to numbers and references.
#pragma once

#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "gaslab/fields.h"
#include "sim/expr/value_types.h"
#include "sim/state/pools.h"

namespace gaslab::impl {

/// What an id of the project indexes. Saves hold these numbers. The last is followed by one for each further DefKind.
enum class IdSpace : std::uint8_t { Text, Tag, Attribute, UnitVariables, Scope, Instruction, Definitions };
inline constexpr std::size_t kIdSpaces = static_cast<std::size_t>(IdSpace::Definitions) + kDefKinds;

constexpr IdSpace spaceOf(DefKind kind) {
  return static_cast<IdSpace>(static_cast<int>(IdSpace::Definitions) + static_cast<int>(kind));
}
constexpr IdSpace spaceOf(TextId /*id*/) { return IdSpace::Text; }
constexpr IdSpace spaceOf(TagId /*id*/) { return IdSpace::Tag; }
constexpr IdSpace spaceOf(AttributeId /*id*/) { return IdSpace::Attribute; }
constexpr IdSpace spaceOf(ScopeId /*id*/) { return IdSpace::Scope; }
constexpr IdSpace spaceOf(InstructionId /*id*/) { return IdSpace::Instruction; }
template <class Def>
constexpr IdSpace spaceOf(Id<Def> /*id*/) {
  return spaceOf(kKindOf<Def>);
}
constexpr DefKind kindIn(IdSpace space) {
  return static_cast<DefKind>(static_cast<int>(space) - static_cast<int>(IdSpace::Definitions));
}

/// As `Model::keyOf`.
std::uint64_t keyIn(const Model& model, IdSpace space, std::uint32_t index);

class StateVisitor {
 public:
  struct Wants {
    /// Numbers, and ids of the project, besides references within the world.
    bool values = false;
    bool unhashed = true;
    bool weak = true;
    /// It fills in what it is shown.
    bool isLoading = false;
    /// Also what its model can never make, as that of a save may be another.
    bool everyPart = false;
    /// That of the save which it reads or checks.
    int format = std::numeric_limits<int>::max();
  };

  StateVisitor(const Model& project, WorldState& state, Wants wanted) : model(project), world(state), wants_(wanted) {}
  StateVisitor(const StateVisitor&) = delete;
  StateVisitor& operator=(const StateVisitor&) = delete;
  virtual ~StateVisitor() = default;

  template <class... Members>
  void operator()(Members&&... members) {
    (walk(members), ...);
  }

  // These three are compiled once, however many visitors there are.
  void walkWorld();
  void walkUnit(UnitId unit);
  void walkItem(PoolItem item);

 protected:
  const Model& model;
  WorldState& world;

  virtual void onNumber(std::uint64_t& /*number*/) {}
  /// Of a list, before its items.
  virtual void onSize(std::uint64_t& size) { onNumber(size); }
  /// An id of the project.
  virtual void onDefinition(IdSpace /*space*/, std::uint32_t& /*index*/) {}
  /// The variables of a scope or of a unit, or an effect's snapshots.
  virtual void onCells(std::vector<Cell>& cells, IdSpace space, std::uint32_t owner);
  /// The rows of all units.
  virtual void onAttributes(std::vector<Attribute>& attributes) { walk<Attribute>(attributes); }
  virtual void onUnit(UnitId& unit) { walk(unit.index); }
  virtual void onItem(PoolItem& item) { (*this)(item.index, item.generation); }
  virtual void onEvent(EventRef& event) { walk(event.index); }

 private:
  template <class Integer>
    requires std::is_integral_v<Integer> || std::is_enum_v<Integer>
  void walk(Integer& value) {
    if (!wants_.values) return;
    // Whether a `char` has a sign depends on the platform.
    using Portable = std::conditional_t<std::is_same_v<Integer, char>, unsigned char, Integer>;
    auto number = static_cast<std::uint64_t>(static_cast<Portable>(value));
    onNumber(number);
    if (wants_.isLoading) value = static_cast<Integer>(number);
  }
  void walk(Number& number) { walk(number.millionths); }
  void walk(UnitId& unit) { onUnit(unit); }
  void walk(EventRef& event) { onEvent(event); }
  void walk(ListedId& listed) { walk(listed.index); }
  void walk(HeldId& held);
  /// Outside `Cells`, it is a group.
  void walk(Cell& group) { rulesOf(ValueType::Units).visit(*this, group); }
  void walk(std::string& text);
  /// By its code, as its number changes between releases.
  void walk(Msg& message);
  void walk(TimerWheel& wheel);
  /// A cue is attached only while someone looks on, so a hash sees only the effects.
  void walk(std::vector<Attachment>& attachments);
  /// Only a project with a `Network` has any.
  void walk(std::vector<Posted>& posted);
  void walk(std::vector<Attribute>& attributes) { onAttributes(attributes); }

  template <class Subject>
  void walk(Id<Subject>& id) {
    if (wants_.values) onDefinition(spaceOf(id), id.index);
  }
  template <class Item>
  void walk(Handle<Item>& handle) {
    if (!mayHave<Item>()) return;
    PoolItem item{poolNumberOf<Item>(), handle.index, handle.generation};
    onItem(item);
    handle = {item.index, item.generation};
  }
  template <class Item, std::size_t Alignment>
  void walk(Pool<Item, Alignment>& pool) {
    if (mayHave<Item>()) walkMembers(pool);
  }
  /// What a project can never make takes no room in its saves, and no time in its hashes.
  template <class Item>
  bool mayHave() const {
    if constexpr (std::is_same_v<Item, Spec>) return wants_.everyPart || model.keeps(Tally::Specs);
    if constexpr (std::is_same_v<Item, EventInfo>) return wants_.everyPart || model.keeps(Tally::StartingEvents);
    return true;
  }
  template <class Owner>
  void walk(Cells<Owner>& typed) {
    onCells(typed.cells, spaceOf(typed.owner), typed.owner.index);
  }
  void walk(Cells<UnitVariables>& typed) { onCells(typed.cells, IdSpace::UnitVariables, 0); }
  void walk(Cells<ValueType>& typed) { walkCells(typed.cells, typesOf(typed.owner)); }
  template <class Member>
  void walk(Since<Member>& added) {
    if (wants_.format >= added.format) walk(added.member);
  }
  template <class Member>
  void walk(Weak<Member>& held) {
    if (wants_.weak) walk(held.member);
  }
  template <class Member>
  void walk(Rebuilt<Member>& /*member*/) {}

  template <class Part>
    requires requires(Part& part) { part.withHashed([](auto&&...) {}); }
  void walk(Part& part) {
    walkMembers(part);
  }
  template <class Part>
  void walkMembers(Part& part) {
    static_assert(listsAll<Part>(), "GASLAB_STATE lacks a member.");
    part.withHashed(*this);
    if (wants_.unhashed) part.withUnhashed(*this);
  }
  template <ListsFields Record>
  void walk(Record& record) {
    forEachField(record, [this](const char*, auto& field) { this->walk(field); });
  }
  template <class Part>
    requires requires(Part& part, StateVisitor& visitor) { part.walk(visitor); }
  void walk(Part& part) {
    part.walk(*this);
  }

  template <class Item>
  void walk(std::optional<Item>& item) {
    bool isThere = item.has_value();
    walk(isThere);
    if (isThere) walk(item ? *item : item.emplace());
  }
  template <class First, class Second>
  void walk(std::pair<First, Second>& pair) {
    (*this)(pair.first, pair.second);
  }
  template <class... Items>
  void walk(std::tuple<Items...>& items) {
    std::apply([this](auto&... each) { (*this)(each...); }, items);
  }
  template <class Item>
  void walk(std::vector<Item>& items) {
    walkList<Item>(items, [&](Item& item) { items.push_back(std::move(item)); });
  }
  template <class Item, std::uint32_t Room>
  void walk(SmallVector<Item, Room>& items) {
    walkList<Item>(items, [&](Item& item) { items.push(item); });
  }
  template <class Item>
  void walk(StableVector<Item>& items) {
    const std::uint64_t size = sizeOf(items.size());
    for (std::uint32_t i = 0; i < size; ++i) walk(wants_.isLoading ? items.add() : items[i]);
  }
  template <class Key, class Value>
  void walk(std::map<Key, Value>& items) {
    walkList<std::pair<Key, Value>>(items, [&](auto& item) { items.insert(std::move(item)); });
  }
  template <class Key>
  void walk(std::set<Key>& items) {
    walkList<Key>(items, [&](Key& item) { items.insert(item); });
  }

  /// A load starts from an empty list, and grows it only as it reads, so a false size costs no memory.
  template <class Item, class Items, class Add>
  void walkList(Items& items, Add add) {
    const std::uint64_t size = sizeOf(items.size());
    for (std::uint64_t i = 0; wants_.isLoading && i < size; ++i) {
      Item item{};
      walk(item);
      add(item);
    }
    if (wants_.isLoading) return;
    for (auto& item : items) walkHeld(item);
  }
  template <class Item>
  void walkHeld(Item& item) {
    walk(item);
  }
  /// Keys cannot change, so their copies are shown.
  template <class Key>
  void walkHeld(const Key& key) {
    (*this)(Key(key));
  }
  template <class Key, class Value>
  void walkHeld(std::pair<const Key, Value>& entry) {
    (*this)(Key(entry.first), entry.second);
  }

  std::uint64_t sizeOf(std::uint64_t size) {
    if (wants_.values) onSize(size);
    return size;
  }
  struct Types {
    std::size_t count = 0;
    ValueType (*at)(const Model& model, std::uint32_t owner, std::size_t index) = nullptr;
    std::uint32_t owner = 0;
  };
  Types typesOf(ScopeId scope) const;
  Types typesOf(EffectId effect) const;
  Types typesOf(UnitVariables /*all*/) const;
  static Types typesOf(ValueType each);
  void walkCells(std::vector<Cell>& cells, Types types);

  /// A struct's members are counted. A class hides its own, so there their sizes must add up.
  template <class Part>
  static constexpr bool listsAll() {
    constexpr auto kList = [](auto&&... members) {
      return std::type_identity<std::tuple<std::remove_cvref_t<decltype(members)>...>>();
    };
    using Hashed = typename decltype(std::declval<Part&>().withHashed(kList))::type;
    using Unhashed = typename decltype(std::declval<Part&>().withUnhashed(kList))::type;
    return isEveryMember<Part>(static_cast<Hashed*>(nullptr), static_cast<Unhashed*>(nullptr));
  }
  template <class Part, class... Hashed, class... Unhashed>
  static constexpr bool isEveryMember(std::tuple<Hashed...>* /*hashed*/, std::tuple<Unhashed...>* /*unhashed*/) {
    if constexpr (std::is_aggregate_v<Part>)
      return !hasMoreMembers<Part>(std::index_sequence_for<Hashed..., Unhashed...>());
    else
      return (alignof(Part) + ... + sizeof(Hashed)) + (0 + ... + sizeof(Unhashed)) > sizeof(Part);
  }

  Wants wants_;
};

}  // namespace gaslab::impl
