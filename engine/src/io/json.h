// The API's records as JSON, by their lists of fields.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <ranges>
#include <variant>

#include "gaslab/editor.h"
#include "gaslab/fields.h"
#include "gaslab/number.h"

namespace gaslab::impl {

using Json = nlohmann::ordered_json;

/// On one line. Malformed UTF-8 becomes U+FFFD, and controls are escaped, so that it is safe on a terminal.
std::string dump(const Json& json);
/// An integer if it is whole, and otherwise the double that its decimal would parse to.
Json jsonOf(Number number);
/// Without its `brief`, unless it has one.
Json jsonOf(const Message& message);

/// Adds a key that the object does not have yet, without the search that `[]` makes.
void append(Json& object, std::string_view key, Json value);

template <class Value>
Json jsonOf(const Value& value);

template <ListsFields Record>
void appendFields(Json& object, const Record& record) {
  forEachField(record, [&]<class Field>(const char* name, const Field& field) {
    // An entry of the outline is a symbol with more to it.
    if constexpr (std::is_same_v<Field, Symbol>)
      appendFields(object, field);
    else
      append(object, name, jsonOf(field));
  });
}

template <class Value>
Json jsonOf(const Value& value) {
  if constexpr (ListsFields<Value>) {
    Json object = Json::object();
    // Growing it would copy every value, as its keys are constant.
    object.get_ref<Json::object_t&>().reserve(kFieldStarts<Value>.size());
    appendFields(object, value);
    return object;
  } else if constexpr (HasWords<Value>) {
    return wordsOf(value)[static_cast<std::size_t>(value)];
  } else if constexpr (requires { value.has_value(); }) {
    return value ? jsonOf(*value) : Json();
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    return std::visit([](const auto& held) { return jsonOf(held); }, value);
  } else if constexpr (std::ranges::range<Value> && !std::is_convertible_v<Value, std::string_view>) {
    Json array = Json::array();
    for (const auto& item : value) array.push_back(jsonOf(item));
    return array;
  } else {
    return value;
  }
}

inline void appendAll(Json& /*object*/) {}

/// Takes names and values in turn.
template <class Value, class... Rest>
void appendAll(Json& object, std::string_view name, const Value& value, const Rest&... rest) {
  if constexpr (std::is_same_v<Value, Json>)
    append(object, name, value);
  else
    append(object, name, jsonOf(value));
  appendAll(object, rest...);
}

template <class... NamesAndValues>
Json objectOf(const NamesAndValues&... namesAndValues) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(sizeof...(namesAndValues) / 2);
  appendAll(object, namesAndValues...);
  return object;
}

}  // namespace gaslab::impl
