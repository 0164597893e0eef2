#include "io/json_writer.h"

#include <utility>

#include "core/text.h"

namespace gaslab::impl {
namespace {

bool isPlainInJson(char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; }

/// Controls, and the marks that reorder or break a line.
bool isInvisible(char32_t point) {
  return point < 0x20 || (point >= 0x7f && point < 0xa0) || (point >= 0x2028 && point <= 0x202e) ||
         (point >= 0x2066 && point <= 0x2069);
}

void appendEscaped(std::string& text, char32_t point) {
  if (point == '"' || point == '\\') {
    text += '\\';
    text += static_cast<char>(point);
  } else if (point == '\n') {
    text += "\\n";
  } else if (isInvisible(point)) {
    text += "\\u";
    for (int shift = 12; shift >= 0; shift -= 4) text += "0123456789abcdef"[point >> shift & 0xf];
  } else {
    appendCodePoint(text, point == kBadCodePoint ? 0xfffd : point);
  }
}

}  // namespace

void JsonWriter::separate() {
  if (std::exchange(needsComma_, true)) text += ',';
}

void JsonWriter::literal(std::string_view written) {
  separate();
  text += written;
}

void JsonWriter::open(char bracket) {
  separate();
  text += bracket;
  needsComma_ = false;
}

void JsonWriter::close(char bracket) {
  text += bracket;
  needsComma_ = true;
}

void JsonWriter::key(std::string_view name) {
  value(name);
  text += ':';
  needsComma_ = false;
}

void JsonWriter::plainKey(const char* name) {
  text += std::exchange(needsComma_, false) ? ",\"" : "\"";
  text += name;
  text += "\":";
}

void JsonWriter::value(std::string_view string) {
  literal("\"");
  for (std::size_t position = 0; position < string.size();) {
    const std::size_t start = position;
    while (position < string.size() && isPlainInJson(string[position])) ++position;
    text += string.substr(start, position - start);
    if (position < string.size()) appendEscaped(text, readCodePoint(string, position));
  }
  text += '"';
}

}  // namespace gaslab::impl
