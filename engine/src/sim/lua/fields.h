#pragma once

#include "sim/lua/values.h"

namespace gaslab::impl::lua {

/// Fills the structs of an action from Lua's values, by its schema, as the loader does from YAML.
class FieldReader {
 public:
  explicit FieldReader(lua_State* state) : state_(state) {}

  /// A struct, and the record that describes it.
  struct Part {
    const Record& record;
    void* object;
  };

  /// From a table of fields, the bold field's value alone, or nil. A name means the first part that has it.
  void readRecord(int index, std::span<const Part> parts);
  Expr readExpression(int index, Expects expects, std::string_view what);

  /// The keys of a table of fields, sorted.
  std::vector<std::string> keysAt(int index, std::string_view what);
  /// Whether it is a table with names for keys, and not a point or a list.
  bool isMapAt(int index);

 private:
  struct Given {
    const Field* field;
    void* object;
    /// Where its value is on the stack.
    int index;
  };

  std::vector<Given> pushGiven(int index, std::span<const Part> parts);
  void pushDefaults(const Part& part, std::vector<Given>& given);
  void checkConstraints(const Record& record, const std::vector<Given>& given);
  void readField(int index, const Field& field, void* object);
  void readEntries(int index, const Field& field, void* member);
  void readValue(int index, const Field& field, void* value);
  void readVariable(const Given& name, const std::vector<Given>& given);
  void readQuery(int index, const Field& field, TagQuery& query);
  QueryTerm readInnerQuery(int index, std::string_view what, bool isExact, int depth);
  std::vector<QueryTerm> readTerms(int index, std::string_view what, bool isExact, int depth);
  TagId readTag(int index, std::string_view what);
  std::uint8_t readChoice(int index, const Field& field);
  int readInteger(int index, const Field& field);
  DamageEntry readDamageEntry(int index, std::string_view what);
  Expr readText(int index, Expects expects, std::string_view what);

  lua_State* state_;
  Visit& visit_ = Visit::current();
  const Model& model_ = visit_.sim.model;
};

}  // namespace gaslab::impl::lua
