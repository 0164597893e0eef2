// How each type of value behaves. Whatever holds, compares, shows or hands over a value of any type goes through here.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/sim.h"

namespace gaslab::impl {

class StateVisitor;

/// A value as Lua or a game gets it.
using PlainValue =
    std::variant<std::monostate, Number, bool, std::string_view, Point, std::vector<UnitId>, ThingId, SpecId, Values>;

struct ValueRules {
  /// For hashing, marking, saving and loading.
  void (*visit)(StateVisitor& visitor, Cell& value) = nullptr;
  bool (*equal)(const WorldState& world, Cell a, Cell b) = nullptr;
  Message (*print)(const Sim& sim, Cell value) = nullptr;
  PlainValue (*plain)(const Sim& sim, Cell value) = nullptr;
};

const ValueRules& rulesOf(ValueType type);
inline Message wordsFor(const Sim& sim, ValueType type, Cell value) { return rulesOf(type).print(sim, value); }
inline std::string textOf(const Sim& sim, ValueType type, Cell value) { return wordsFor(sim, type, value).text; }
inline PlainValue plainOf(const Sim& sim, ValueType type, Cell value) { return rulesOf(type).plain(sim, value); }
/// The first few, and how many more there are.
std::string namesOf(const Sim& sim, std::span<const UnitId> units);

}  // namespace gaslab::impl
