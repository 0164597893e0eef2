#include "language/expr/typing_slips.h"

#include "core/text.h"
#include "language/expr/look_alikes.h"

namespace gaslab::impl {

namespace {

Slip slipOf(const LookAlike& found) { return {found.position, found.position + found.typed.size(), found.message()}; }

char characterAt(std::string_view text, std::size_t position) { return position < text.size() ? text[position] : '\n'; }

std::size_t startOfLine(std::string_view text, std::size_t position) {
  return position == 0 ? 0 : text.rfind('\n', position - 1) + 1;
}

std::size_t pastAny(std::string_view text, std::size_t position, std::string_view characters) {
  return std::min(text.find_first_not_of(characters, position), text.size());
}

bool isFirstOnLine(std::string_view text, std::size_t position) {
  const std::size_t before = position == 0 ? std::string_view::npos : text.find_last_not_of(" \t-", position - 1);
  return before == std::string_view::npos || text[before] == '\n';
}

/// A name, and then something that was meant to be a colon and a space.
std::optional<Slip> failedKey(std::string_view text, std::size_t start, bool colonMayBeText) {
  std::size_t end = endOfName(text, start);
  while (end > start && characterAt(text, end) == '.') end = endOfName(text, end + 1);
  if (end == start) return std::nullopt;
  if (const auto found = lookAlikeAt(text, end); found && found->meant == ":") return slipOf(*found);
  if (characterAt(text, end) != ':') return std::nullopt;
  if (const auto found = lookAlikeAt(text, end + 1); found && found->isBlank()) return slipOf(*found);
  const char next = characterAt(text, end + 1);
  if (colonMayBeText || next == ' ' || next == '\t' || next == '\n') return std::nullopt;
  const std::size_t stop = std::min(text.find_first_of(" \n,}", end + 2), text.size());
  return Slip{end, end + 1, say(Msg::MissingSpaceAfterColon, text.substr(start, stop - start))};
}

/// Whether YAML has ended a value inside the bracket or quote that follows its first colon.
bool endsUnclosed(std::string_view text, Extent value) {
  const std::size_t opening = text.find(':', value.begin) + 1;
  const std::string_view rest = text.substr(opening, value.end - std::min(opening, value.end));
  const auto count = [&](char c) { return std::ranges::count(rest, c); };
  if (text[opening] == '"' || text[opening] == '\'') return count(text[opening]) == 1;
  if (text[opening] != '[' && text[opening] != '{') return false;
  return rest.empty() || count('[') + count('{') > count(']') + count('}');
}

std::optional<Slip> slipInBrackets(std::string_view line, std::size_t start) {
  const std::string_view code = line.substr(0, line.find_first_of("#\"'", start));
  for (auto found = firstLookAlike(code, code.find_first_of("[{", start)); found;
       found = firstLookAlike(code, found->position + 1)) {
    if (found->isBlank() || containsText(",:]}", found->meant)) return slipOf(*found);
  }
  return std::nullopt;
}

/// `line` is the text up to that line's end.
std::optional<Slip> slipOnLine(std::string_view line, std::size_t start, bool inBrackets) {
  std::size_t first = pastAny(line, start, " \t");
  if (first == line.size() || line[first] == '#') return std::nullopt;
  if (const std::size_t tab = line.find('\t', start); tab < first && !inBrackets)
    return Slip{tab, tab + 1, say(Msg::YamlTab)};
  if (line.substr(first).starts_with("```")) return Slip{first, line.size(), say(Msg::MarkdownFence)};
  while (line.substr(first).starts_with("- ")) first = pastAny(line, first + 1, " ");
  if (const auto found = lookAlikeAt(line, first); found && found->isBlank()) return slipOf(*found);
  if (std::optional<Slip> slip = failedDash(line, first)) return slip;
  if (std::optional<Slip> slip = gluedValue(line, first)) return slip;
  if (std::optional<Slip> slip = failedKey(line, first, false)) return slip;
  return slipInBrackets(line, first);
}

bool isTightComma(std::string_view text, Extent before, Extent after) {
  return after.begin == before.end + 1 && before.end > 0 && isDigit(text[before.end - 1]) &&
         isDigit(characterAt(text, after.begin));
}

std::optional<Slip> lookAlikeIn(std::string_view text, Extent value, bool inBrackets) {
  const std::string_view upToEnd = text.substr(0, value.end);
  const std::optional<LookAlike> first = lookAlikeAt(upToEnd, value.begin);
  if (first && (first->isBlank() || isDigit(first->meant[0]))) return slipOf(*first);
  for (auto found = firstLookAlike(upToEnd, value.begin); found; found = firstLookAlike(upToEnd, found->position + 1)) {
    const bool isLast = found->position + found->typed.size() == value.end;
    if (isLast && found->isQuote() && first && first->isQuote()) return slipOf(*first);
    if ((isLast && found->isBlank()) || (inBrackets && found->meant == ",")) return slipOf(*found);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Slip> failedDash(std::string_view text, std::size_t start) {
  if (const auto found = lookAlikeAt(text, start); found && found->meant == "-") return slipOf(*found);
  if (characterAt(text, start) != '-') return std::nullopt;
  if (const auto found = lookAlikeAt(text, start + 1); found && found->isBlank()) return slipOf(*found);
  const char next = characterAt(text, start + 1);
  // After a tab a value may follow, but no more of the indented structure.
  if (next == '\t' && !contains(std::string_view("[{\n#"), characterAt(text, pastAny(text, start + 1, " \t"))))
    return Slip{start + 1, start + 2, say(Msg::YamlTab)};
  const bool isGlued = next == '{' || (!isDigit(next) && endOfName(text, start + 1) > start + 1);
  return isGlued ? std::optional(Slip{start, start + 1, say(Msg::MissingSpaceAfterDash)}) : std::nullopt;
}

std::optional<Slip> gluedValue(std::string_view text, std::size_t start) {
  std::size_t colon = text.substr(start).starts_with("<<") ? start + 2 : endOfName(text, start);
  if (colon == start) return std::nullopt;
  while (contains(std::string_view(". -"), characterAt(text, colon))) colon = endOfName(text, colon + 1);
  if (characterAt(text, colon) != ':' || !contains(std::string_view("[{\"'|>&*"), characterAt(text, colon + 1)))
    return std::nullopt;
  // An editor's fix rewrites what the message quotes, so all of that is marked.
  const std::size_t end = std::min(text.find_first_of(" \t\n,:}", colon + 2), text.size());
  return Slip{start, end, say(Msg::MissingSpaceAfterColon, text.substr(start, end - start))};
}

std::optional<Slip> gluedValueIn(std::string_view text, Extent value, Standing standing) {
  const bool mayBeKey = standing.asKey || standing.inList || (!standing.inBrackets && isFirstOnLine(text, value.begin));
  // One more character, as inside brackets YAML ends the value before the bracket that is glued to it.
  if (!mayBeKey || !gluedValue(text.substr(0, value.end + 1), value.begin)) return std::nullopt;
  const bool isCut = text[value.end - 1] == ':';
  if (standing.inProse && !isCut) return std::nullopt;
  const bool mayBeName = standing.inList || characterAt(text, pastAny(text, value.end, " \t")) == ':';
  return mayBeName && !endsUnclosed(text, value) ? std::nullopt : gluedValue(text, value.begin);
}

std::optional<Slip> slipInPlainValue(std::string_view text, Extent value, Standing standing) {
  if (std::optional<Slip> slip = lookAlikeIn(text, value, standing.inBrackets)) return slip;
  if (characterAt(text, pastAny(text, value.end, " \t")) == ':') return std::nullopt;
  if (standing.inBrackets && !standing.asKey) return std::nullopt;
  if (standing.inBrackets && value.begin >= 2 && isTightComma(text, {0, value.begin - 1}, value))
    return Slip{value.begin - 1, value.begin, say(Msg::DecimalComma)};
  if (!standing.inBrackets && !isFirstOnLine(text, value.begin)) return std::nullopt;
  return failedKey(text.substr(0, value.end), value.begin, standing.inList);
}

std::optional<Slip> runawayQuote(std::string_view text, Extent value) {
  const std::string_view upToEnd = text.substr(0, value.end);
  std::size_t newline = upToEnd.find('\n', value.begin);
  if (newline == std::string_view::npos) return std::nullopt;
  const std::size_t line = startOfLine(text, value.begin);
  const std::size_t indent = pastAny(text, line, " ") - line;
  const std::size_t leastIndent = line + indent == value.begin ? std::min<std::size_t>(indent, 1) : indent + 1;
  for (; newline != std::string_view::npos; newline = upToEnd.find('\n', newline + 1)) {
    const std::size_t first = pastAny(text, newline + 1, " ");
    const char ink = characterAt(text, pastAny(text, first, " \t"));
    if (ink == '\n' || first - newline - 1 >= leastIndent) continue;
    if (text[first] == '\t' && ink != '#') return Slip{first, first + 1, say(Msg::YamlTab)};
    return Slip{value.begin, value.begin + 1, say(Msg::YamlUnclosedQuote)};
  }
  return std::nullopt;
}

std::optional<Slip> decimalCommaIn(std::string_view text, std::span<const Extent> items) {
  std::optional<Slip> slip;
  bool wasTight = false;
  bool anySpaced = false;
  for (std::size_t i = 1; i < items.size(); ++i) {
    const bool isTight = isTightComma(text, items[i - 1], items[i]);
    // No number has two decimal marks, so this is just a list without spaces.
    if (isTight && wasTight) return std::nullopt;
    if (isTight && !slip) slip = Slip{items[i - 1].end, items[i].begin, say(Msg::DecimalCommaInList)};
    anySpaced = anySpaced || items[i].begin > items[i - 1].end + 1;
    wasTight = isTight;
  }
  return anySpaced ? slip : std::nullopt;
}

std::optional<Slip> slipOnLines(std::string_view text, Extent stretch, bool inBrackets) {
  for (std::size_t start = startOfLine(text, stretch.begin); start <= stretch.end && start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    if (std::optional<Slip> slip = slipOnLine(text.substr(0, end), start, inBrackets)) return slip;
    start = end + 1;
  }
  return std::nullopt;
}

}  // namespace gaslab::impl
