// The host API's answers as plain JavaScript values, with the field names that they have in C++.
#pragma once

#include <emscripten/bind.h>

#include "from_script.h"
#include "results.h"

namespace gaslab::host::script {

using emscripten::val;

inline val written(bool flag) { return val(flag); }
inline val written(int count) { return val(count); }
/// For a serial, which fits a double.
inline val written(std::uint64_t serial) { return val(static_cast<double>(serial)); }
inline val written(Number number) { return val(number.toDouble()); }
inline val written(std::string_view text) { return val(std::string(text)); }
inline val written(const std::string& text) { return val(text); }

inline val written(const Bytes& bytes) { return bindings::typedArrayOf(bytes); }
/// A world's `userData` points at a JavaScript value.
inline val written(void* userData) { return userData ? *static_cast<const val*>(userData) : val::undefined(); }
inline val written(const Snapshot& snapshot) { return val(snapshot); }

template <HasWords Choice>
val written(Choice choice) {
  return written(wordsOf(choice)[static_cast<std::size_t>(choice)]);
}

template <ListsFields Record>
val written(const Record& record);
inline val written(const Values& values);

/// Null for the id of nothing.
template <class Subject>
val written(Id<Subject> id) {
  return id ? written(id.value) : val::null();
}

template <class Item>
val written(const std::optional<Item>& item) {
  return item ? written(*item) : val::null();
}

template <class Item>
val written(const std::vector<Item>& items) {
  val array = val::array();
  for (const Item& item : items) array.call<void>("push", written(item));
  return array;
}

template <ListsFields Record>
val written(const Record& record) {
  val object = val::object();
  forEachField(record, [&](const char* name, const auto& field) { object.set(name, written(field)); });
  return object;
}

/// Made from entries, so that a name such as `__proto__` is a name like any other.
inline val written(const Values& values) {
  val entries = val::array();
  for (const auto& [name, value] : values) {
    const val converted = std::visit([](const auto& held) { return written(held); }, value);
    entries.call<void>("push", val::array(std::vector{written(name), converted}));
  }
  return val::global("Object").call<val>("fromEntries", entries);
}

}  // namespace gaslab::host::script
