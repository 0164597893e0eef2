#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/parts.h"
#include "model/syntax.h"

namespace gaslab::impl {

struct VariableDef {
  /// Empty for the engine's own, such as a trigger's cooldown.
  std::string name;
  ValueType type = ValueType::Unknown;
  /// Without one it starts at 0.
  AnyExpr initial;
};

struct TableEntry {
  std::string name;
  Syntax value;
  /// In a `DamageTable`.
  DamageTypeId type;
};

/// The names that one definition adds to those around it. At run time a scope with variables has a frame.
struct ScopeDef {
  ScopeId parent;
  AbilityId ability;
  /// Unlike its id, the same however the project was loaded.
  std::uint64_t key = 0;
  std::vector<VariableDef> variables;
  std::vector<TableEntry> data;
  std::vector<TableEntry> damage;
  /// A scenario's.
  std::map<std::string, UnitId, std::less<>> units;
  /// Where each name is in `variables`, and in `data`.
  std::map<std::string, std::size_t, std::less<>> variableSlots, dataSlots;

  /// Returns its slot.
  std::uint32_t add(VariableDef variable) {
    variableSlots.emplace(variable.name, variables.size());
    variables.push_back(std::move(variable));
    return static_cast<std::uint32_t>(variables.size() - 1);
  }
  void add(TableEntry entry) {
    dataSlots.emplace(entry.name, data.size());
    data.push_back(std::move(entry));
  }
  const TableEntry* findData(std::string_view name) const {
    const auto found = dataSlots.find(name);
    return found == dataSlots.end() ? nullptr : &data[found->second];
  }
};

/// A piece of Lua, and where the names in its `eval` and `act` calls are looked up.
struct ScriptDef {
  std::string bytecode;
  ScopeId scope;
  /// Its first line, from which Lua counts.
  Source source;
  /// Whether its lines are the file's lines, as they are in a `|` block or a `.lua` file.
  bool keepsLines = true;
  /// A calculation's.
  std::vector<std::string> parameters;
};

}  // namespace gaslab::impl
