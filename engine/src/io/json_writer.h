// Writes JSON with exact decimals, which a library that goes through doubles would round.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/number.h"

namespace gaslab::impl {

class JsonWriter {
 public:
  /// What has been written. It may be taken away at any point.
  std::string text;

  void open(char bracket);
  void close(char bracket);
  void key(std::string_view name);

  /// Malformed UTF-8 becomes U+FFFD, and every control character is escaped, so the result is safe on a terminal.
  void value(std::string_view string);
  void value(const std::string& string) { value(std::string_view(string)); }
  void value(const char* string) { value(std::string_view(string)); }
  void value(Number number) { literal(number.toString()); }
  void value(std::nullopt_t /*nothing*/) { literal("null"); }

  template <std::integral Integer>
  void value(Integer number) {
    if constexpr (std::same_as<Integer, bool>)
      literal(number ? "true" : "false");
    else
      literal(std::to_string(number));
  }

  template <class Item>
  void value(const std::optional<Item>& item) {
    if (item)
      value(*item);
    else
      value(std::nullopt);
  }

  template <class Item>
  void value(const std::vector<Item>& items) {
    open('[');
    for (const Item& item : items) value(item);
    close(']');
  }

  /// Anything else is written by a `writeJson` for its type.
  template <class Record>
    requires requires(JsonWriter& json, const Record& record) { writeJson(json, record); }
  void value(const Record& record) {
    writeJson(*this, record);
  }

  /// An enumerator, given a word for each.
  template <class Enum>
  void word(Enum choice, std::initializer_list<std::string_view> words) {
    value(std::data(words)[static_cast<std::size_t>(choice)]);
  }

  /// Takes names and values in turn. The names are the engine's own, so they need no escaping.
  template <class Value, class... Rest>
  void fields(const char* name, const Value& first, const Rest&... rest) {
    plainKey(name);
    value(first);
    if constexpr (sizeof...(rest) > 0) fields(rest...);
  }

  template <class... Fields>
  void object(const Fields&... namesAndValues) {
    open('{');
    fields(namesAndValues...);
    close('}');
  }

 private:
  void separate();
  void literal(std::string_view written);
  void plainKey(const char* name);

  bool needsComma_ = false;
};

template <class Value>
std::string jsonOf(const Value& value) {
  JsonWriter json;
  json.value(value);
  return std::move(json.text);
}

}  // namespace gaslab::impl
