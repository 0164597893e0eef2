#include "language/yaml/slips.h"

#include "core/text.h"
#include "language/problems.h"

namespace gaslab::impl {

void SlipWatch::checkQuoted(Extent value) const { refuse(runawayQuote(text_, value)); }

void SlipWatch::checkPlain(Extent value, std::string_view folded, Standing standing) {
  if (standing.asKey) latestKey_ = value.begin;
  refuse(gluedValueIn(text_, value, standing));
  if (!standing.inProse) refuse(slipInPlainValue(text_, value, standing));
  if (standing.inBrackets) checkCut(value, folded);
}

void SlipWatch::checkLostKey(std::size_t start) const { refuse(gluedValue(text_, start)); }

void SlipWatch::checkCommas(const Node& list) const {
  std::vector<Extent> items;
  items.reserve(list.items.size());
  for (const Node* item : list.items) items.push_back({item->source.begin(), item->source.end()});
  refuse(decimalCommaIn(text_, items));
}

void SlipWatch::checkUnread(Extent stretch, Standing standing) const {
  if (!standing.inProse) refuse(failedDash(text_, latestKey_));
  const std::size_t first = std::min(text_.find_first_not_of(" \t\n", stretch.begin), stretch.end);
  refuse(slipOnLines(text_, {first, stretch.end}, standing.inBrackets));
}

void SlipWatch::refuse(const std::optional<Slip>& slip) const {
  if (slip) throw Refusal(yaml_.between(slip->begin, slip->end), slip->message);
}

/// In brackets, YAML cuts an unquoted expression at its first comma or bracket.
void SlipWatch::checkCut(Extent value, std::string_view folded) const {
  const std::size_t next = text_.find_first_not_of(" \t", value.end);
  const char cut = next == std::string_view::npos ? ' ' : text_[next];
  const bool isInParentheses = cut == ',' && std::ranges::count(folded, '(') > std::ranges::count(folded, ')');
  if (!isInParentheses && cut != '{' && cut != '[') return;
  const bool isPair = isInParentheses && folded.rfind('(') == 0;
  throw Refusal(yaml_.between(value.begin, next + 1), say(isPair ? Msg::PlaceNeedsTwo : Msg::YamlNeedsQuotes));
}

bool holdsProse(std::string_view field) {
  return isSameWord(field, "Description") || isSameWord(field, "Text") || isSameWord(field, "Lesson");
}

}  // namespace gaslab::impl
