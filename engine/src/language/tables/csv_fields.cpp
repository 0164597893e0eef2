// Only the library's quoting rules are used. Its reader wants the columns when it is compiled, takes 48 MB for any
// file, tells no places, and ends a row at a line break inside quotes.
#include "language/tables/csv_fields.h"

#include <limits>

// In a namespace of our own, so that it cannot meet a game's copy of another version.
#define io gaslab_csv  // NOLINT(readability-identifier-naming)
#define CSV_IO_NO_THREAD
#include <csv.h>
#undef io

#include "core/text.h"

namespace gaslab::impl {

namespace {

/// They are given a copy of the text with a line break for each delimiter, so that either ends a field.
using Quoted = gaslab_csv::double_quote_escape<'\n', '"'>;
using Unquoted = gaslab_csv::no_quote_escape<'\n'>;

/// With each quote inside written twice. The library would read past the end of `"a""`.
bool isInQuotes(std::string_view text) {
  if (!text.starts_with('"')) return false;
  std::size_t closer = text.find('"', 1);
  while (closer < text.size() - 1 && text[closer + 1] == '"') closer = text.find('"', closer + 2);
  return closer == text.size() - 1;
}

/// Null if its quote is never closed, or only by the one that opens a field of a later row.
const char* endOfQuoted(const char* start, std::string_view original) {
  try {
    const char* end = Quoted::find_next_column_end(start);
    const std::string_view field = trimmed(original.substr(0, static_cast<std::size_t>(end - start)));
    return isInQuotes(field) || !contains(field, '\n') ? end : nullptr;
  } catch (const gaslab_csv::error::escaped_string_not_closed&) {
    return nullptr;
  }
}

CsvField fieldAt(std::string_view text, std::size_t file, std::size_t begin, std::size_t end) {
  const Source source(file, begin, end);
  const std::string_view written = text.substr(begin, end - begin);
  if (!isInQuotes(trimmed(written))) return {source, std::string(written), source};
  std::string quoted(trimmed(written));
  char* first = quoted.data();
  char* last = first + quoted.size();
  Quoted::unescape(first, last);
  return {source, {first, last}, {file, begin + written.find('"') + 1, begin + written.rfind('"')}};
}

}  // namespace

Csv splitFields(const std::string& text, std::size_t file, char delimiter, std::size_t mostFields) {
  Csv csv{.delimiter = delimiter};
  std::string broken = text;
  std::ranges::replace(broken, delimiter, '\n');
  for (std::size_t begin = 0, count = 0; begin <= text.size(); ++count) {
    const bool startsRow = begin == 0 || text[begin - 1] == '\n';
    if (startsRow && begin == text.size()) break;
    if (count == mostFields) {
      csv.fault = {Severity::Error, {file, begin, begin}, whyTableTooLarge()};
      break;
    }
    const char* start = broken.c_str() + begin;
    // A quote further on is the field's own, as in `5" blade`.
    const bool isQuoted = !csv.fault && text[std::min(text.find_first_not_of(' ', begin), text.size())] == '"';
    const char* stop = isQuoted ? endOfQuoted(start, std::string_view(text).substr(begin)) : nullptr;
    const auto end = static_cast<std::size_t>((stop ? stop : Unquoted::find_next_column_end(start)) - broken.c_str());
    if (isQuoted && !stop) csv.fault = {Severity::Error, {file, begin, end}, say(Msg::TableQuoteUnclosed)};
    if (startsRow) csv.rows.emplace_back();
    csv.rows.back().push_back(fieldAt(text, file, begin, end));
    begin = end + 1;
  }
  return csv;
}

}  // namespace gaslab::impl
