// A record lists its fields once, beside them. Its JSON, its JavaScript object and its TypeScript type come of that.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

namespace gaslab {

#define GASLAB_FIELDS(...)                                     \
  static constexpr std::string_view kFieldList = #__VA_ARGS__; \
  template <class Visit>                                       \
  auto withFields(Visit&& visit) {                             \
    return visit(__VA_ARGS__);                                 \
  }                                                            \
  template <class Visit>                                       \
  auto withFields(Visit&& visit) const {                       \
    return visit(__VA_ARGS__);                                 \
  }

/// What each enumerator is called outside C++, in order.
#define GASLAB_WORDS(Enum, ...)                                                                \
  inline constexpr std::array kWordsOf##Enum = std::to_array<std::string_view>({__VA_ARGS__}); \
  constexpr std::span<const std::string_view> wordsOf(Enum) { return kWordsOf##Enum; }

template <class Type>
concept ListsFields = requires { Type::kFieldList; };
template <class Type>
concept HasWords = std::is_enum_v<Type> && requires(Type choice) { wordsOf(choice); };

namespace impl {

struct AnyMember {
  template <class Member>
  operator Member() const;  // NOLINT(google-explicit-constructor)
};

/// Whether a struct has more than so many members, a base counting as one.
template <class Struct, std::size_t... Indices>
constexpr bool hasMoreMembers(std::index_sequence<Indices...> /*count*/) {
  return requires { Struct{AnyMember{}, (static_cast<void>(Indices), AnyMember{})...}; };
}

// NOLINTBEGIN(bugprone-dynamic-static-initializers): it takes a template's constexpr for dynamic.
/// Each name ends in a zero, so that it is a C string too.
template <class Record>
inline constexpr auto kFieldLetters = [] {
  std::array<char, Record::kFieldList.size() + 1> letters{};
  std::ranges::replace_copy(Record::kFieldList, letters.begin(), ',', '\0');
  return letters;
}();

template <class Record>
inline constexpr auto kFieldStarts = [] {
  std::array<std::size_t, std::ranges::count(Record::kFieldList, ',') + 1> starts{};
  for (std::size_t i = 1; i < starts.size(); ++i) starts[i] = Record::kFieldList.find(", ", starts[i - 1]) + 2;
  return starts;
}();
// NOLINTEND(bugprone-dynamic-static-initializers)

}  // namespace impl

/// Calls `visit(const char* name, field)` for each field, in order.
template <class Record, class Visit>
void forEachField(Record& record, Visit visit) {
  using Plain = std::remove_const_t<Record>;
  record.withFields([&](auto&... fields) {
    static_assert(!impl::hasMoreMembers<Plain>(std::index_sequence_for<decltype(fields)...>()),
                  "GASLAB_FIELDS lacks a member.");
    std::size_t index = 0;
    (visit(&impl::kFieldLetters<Plain>[impl::kFieldStarts<Plain>[index++]], fields), ...);
  });
}

}  // namespace gaslab
