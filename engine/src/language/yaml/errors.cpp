#include "language/yaml/errors.h"

#include <array>

#include "core/text.h"
#include "language/yaml/extents.h"

namespace gaslab::impl {

namespace {

/// Where the innermost `[` or `{` before a place opens, if one is still open there.
std::size_t openBracketBefore(std::string_view text, std::size_t position) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < position; ++i) {
    const bool startsComment = text[i] == '#' && (i == 0 || containsText(" \t\n", text.substr(i - 1, 1)));
    if (startsComment)
      i = std::min(text.find('\n', i), position);
    else if (text[i] == '[' || text[i] == '{')
      open.push_back(i);
    else if ((text[i] == ']' || text[i] == '}') && !open.empty())
      open.pop_back();
  }
  return open.empty() ? std::string_view::npos : open.back();
}

Msg likelyMistake(std::string_view line, std::size_t column, std::string_view reason) {
  const std::string_view before = trimmed(line.substr(0, column));
  if (containsText(reason, "anchor") || containsText(reason, "alias")) return Msg::YamlAlias;
  if (containsText(reason, "escape") || containsText(reason, "hex")) return Msg::YamlEscape;
  if (containsText(reason, "map value"))
    return containsText(before, ": ") || containsText(before, ":\t") ? Msg::YamlSecondColon : Msg::YamlIndentation;
  if (before.ends_with('"') || before.ends_with('\'')) return Msg::YamlAfterQuote;
  if (before.ends_with(']') || before.ends_with('}')) return Msg::YamlAfterBracket;
  if (containsText(reason, "unknown token") || containsText(reason, "map key")) return Msg::YamlFirstCharacter;
  return containsText(reason, "end of") || containsText(reason, "block") ? Msg::YamlIndentation : Msg::YamlOther;
}

/// The parser stops just after the escape.
Refusal explainBadCodePoint(std::string_view text, std::size_t fileIndex, std::size_t end) {
  const std::size_t start = text.rfind('\\', end - 1);
  const std::string_view escape = text.substr(start, end - start);
  return {{fileIndex, start, end},
          say(escape.starts_with("\\u") ? Msg::YamlHalfCharacter : Msg::YamlNoCharacter, escape)};
}

/// Whether what follows `!Name` goes on with a condition.
bool startsWithOperator(std::string_view text) {
  static constexpr std::array<std::string_view, 6> kOperators{"and", "or", "&&", "||", "==", "!="};
  text = trimmed(text.substr(0, text.find('\n')));
  return contains(kOperators, lowerCase(text.substr(0, endOfWord(text, 0))));
}

}  // namespace

Message explainBang(std::string_view text, bool hasContent) {
  const std::string_view word = text.substr(0, endOfWord(text, 0));
  const bool isName = word.size() > 1 && word.find_first_of("$(") == std::string_view::npos;
  const bool isTag = isName && hasContent && !startsWithOperator(text.substr(word.size()));
  return isTag ? say(Msg::YamlTag, word) : say(Msg::YamlBang);
}

Refusal explainYamlError(const SourceText& file, std::size_t fileIndex, std::size_t position, std::string_view reason) {
  const std::string_view text = file.text();
  if (reason.starts_with("invalid unicode")) return explainBadCodePoint(text, fileIndex, position);
  if (containsText(reason, "flow") && text.substr(position).starts_with('?'))
    return {{fileIndex, position, position + 1}, say(Msg::YamlFirstCharacter)};
  if (containsText(reason, "flow")) {
    const std::size_t bracket = openBracketBefore(text, position);
    const bool runsOn =
        bracket != std::string_view::npos && (position == text.size() || file.lineOf(bracket) < file.lineOf(position));
    if (runsOn) return {{fileIndex, bracket, bracket + 1}, say(Msg::YamlUnclosedBracket, text.substr(bracket, 1))};
    return {{fileIndex, position, std::min(position + 1, text.size())}, say(Msg::YamlInBrackets)};
  }
  const int line = file.lineOf(position);
  const std::size_t start = file.lineStart(line);
  const Msg mistake = likelyMistake(file.line(line), position - start, reason);
  if (mistake == Msg::YamlIndentation) position = std::min(position, text.find_first_not_of(' ', start));
  return {{fileIndex, position, start + file.line(line).size()}, say(mistake)};
}

}  // namespace gaslab::impl
