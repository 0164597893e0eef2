// Loads any field, as its entry in the schema says.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

/// `key` is where the field is named; a value that was given alone is its own key.
void loadValue(const Site& site, const Field& field, const Pair& written, void* member);
/// Loads a record's fields into its struct, with defaults for those left out. Special ones are left to the caller.
void loadFields(const Site& site, const Record& record, const Fields& fields, void* object);

/// Loads a special field as if its member's type had been declared.
template <class Value>
void loadAs(const Site& site, const Given& given, Value& member, Quantity quantity = Quantity::Unknown,
            RefUse use = RefUse::Plain) {
  loadValue(site, looseField<Value>(given.field->name).of(quantity).use(use), {given.key, given.value}, &member);
}

/// What one of an action's own fields was loaded into.
template <class Value>
const Value& argumentCalled(const Instruction& instruction, std::string_view field) {
  return *static_cast<const Value*>(instruction.spec->fields.find(field)->in(instruction.arguments.get()));
}

void defer(const Site& site, Expr* target, Syntax syntax, Expects expects);
void deferValue(const Site& site, Expr& target, const Node& node, Expects expects, std::string_view what);
/// A site whose values must suit this variable.
Site assigning(Site site, Variable variable);

}  // namespace gaslab::impl
