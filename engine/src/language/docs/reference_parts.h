// The little Markdown that the reference needs, as GitHub reads it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"
#include "model/registry.h"
#include "model/schema.h"

namespace gaslab::impl::markdown {

using Row = std::vector<std::string>;

inline std::string code(std::string_view text) { return '`' + std::string(text) + '`'; }

template <class Words>
std::string codeList(const Words& words, std::string_view separator = ", ") {
  Row parts;
  parts.reserve(words.size());
  for (const std::string_view word : words) parts.push_back(code(word));
  return joined(parts, separator);
}

/// To a heading of letters, spaces and hyphens.
inline std::string link(std::string_view text, std::string_view heading) {
  std::string anchor = lowerCase(heading);
  std::ranges::replace(anchor, ' ', '-');
  return '[' + std::string(text) + "](#" + anchor + ')';
}

inline std::string heading(std::size_t level, std::string_view text) {
  return std::string(level, '#') + ' ' + std::string(text) + "\n\n";
}

inline std::string paragraph(std::string_view text) { return text.empty() ? "" : std::string(text) + "\n\n"; }

/// Leaves out a column in which every row is empty.
inline std::string table(const Row& titles, std::vector<Row> rows) {
  if (rows.empty()) return "";
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    if (std::ranges::any_of(rows, [&](const Row& row) { return !row[i].empty(); })) columns.push_back(i);
  }
  rows.insert(rows.begin(), {titles, Row(titles.size(), "---")});
  std::string text;
  for (const Row& row : rows) {
    for (const std::size_t column : columns) {
      text += "| ";
      for (const char c : row[column]) text += c == '|' ? "\\|" : std::string(1, c);
      text += ' ';
    }
    text += "|\n";
  }
  return text + '\n';
}

}  // namespace gaslab::impl::markdown

namespace gaslab::impl {

/// The reference's sections on operators, functions, built-ins and members.
/// As it is written: `$SELF`, `min(a, b, ...)` or `.hasTag(Tag)`.
std::string writtenForm(const FunctionSpec& function);

std::string referenceOfExpressions(const Registry& registry);
std::string referenceOfEvents();

/// Writes fields up for the reference. A type that is one of `records` links to the heading of that name.
class FieldTables {
 public:
  explicit FieldTables(std::vector<const Record*> records) : records_(std::move(records)) {}

  std::string tableOf(const std::vector<const Field*>& fields) const;
  std::string typeOf(const Field& field) const;
  /// A list of which fields may stand together.
  static std::string rulesOf(const Record& record);

 private:
  /// What one value is called, in the singular and in the plural.
  struct Noun {
    std::string one;
    std::string many;
  };

  Noun nounFor(const Field& field) const;
  std::string linked(std::string_view phrase) const;

  std::vector<const Record*> records_;
};

}  // namespace gaslab::impl
