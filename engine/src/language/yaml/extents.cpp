#include "language/yaml/extents.h"

#include <algorithm>

namespace gaslab::impl {

namespace {

bool isBlank(char c) { return c == ' ' || c == '\n' || c == '\t'; }

std::size_t endOfLine(std::string_view file, std::size_t position) {
  return std::min(file.find('\n', position), file.size());
}

std::size_t skipBlanksAndComments(std::string_view file, std::size_t position) {
  while (position < file.size() && (isBlank(file[position]) || file[position] == '#')) {
    position = file[position] == '#' ? endOfLine(file, position) : position + 1;
  }
  return position;
}

}  // namespace

Source YamlText::wordAt(std::size_t start) const {
  return between(start, std::min(std::max(endOfWord(file.text(), start), start + 1), file.text().size()));
}

std::size_t endOfWord(std::string_view file, std::size_t start) {
  return std::min(file.find_first_of(" \t\n,[]{}", start), file.size());
}

std::size_t skipProperties(std::string_view file, std::size_t position) {
  while (position < file.size() && (file[position] == '&' || file[position] == '!')) {
    position = skipBlanksAndComments(file, endOfWord(file, position));
  }
  return position;
}

std::size_t endOfQuoted(std::string_view file, std::size_t opening) {
  const char quote = file[opening];
  for (std::size_t i = opening + 1; i < file.size(); ++i) {
    const bool escapes = quote == '"' ? file[i] == '\\' : file.substr(i, 2) == "''";
    if (escapes)
      ++i;
    else if (file[i] == quote)
      return i + 1;
  }
  return std::string_view::npos;
}

std::size_t endOfUnquoted(std::string_view file, std::size_t start, std::string_view value) {
  std::size_t position = start;
  if (start < file.size() && (file[start] == '|' || file[start] == '>')) position = endOfLine(file, start);
  // Folding changes only blanks, so the rest can be counted off.
  for (auto left = std::ranges::count_if(value, [](char c) { return !isBlank(c); }); left > 0 && position < file.size();
       ++position) {
    left -= isBlank(file[position]) ? 0 : 1;
  }
  return position;
}

std::size_t endOfFlow(std::string_view file, std::size_t position) {
  position = skipBlanksAndComments(file, position);
  while (position < file.size() && (file[position] == ',' || file[position] == ':')) {
    position = skipBlanksAndComments(file, position + 1);
  }
  return std::min(position + 1, file.size());
}

}  // namespace gaslab::impl
