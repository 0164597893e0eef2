#include "language/yaml/mending.h"

#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

#include "core/text.h"
#include "language/yaml/extents.h"

namespace gaslab::impl {

namespace {

/// A file with a control character in it is refused before it is parsed.
constexpr std::string_view kQuestionMask = "\x01";
constexpr std::size_t kUnitEscapeSize = std::string_view("\\ud83d").size();

/// Which of the 1,024 surrogates from `first` on is escaped at the start of the text, if one is.
std::optional<std::uint32_t> escapedSurrogate(std::string_view text, std::uint32_t first) {
  if (text.size() < kUnitEscapeSize || !text.starts_with("\\u")) return std::nullopt;
  const std::string_view digits = text.substr(2, 4);
  std::uint32_t unit = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16);
  return unit >= first && unit < first + 0x400 ? std::optional(unit - first) : std::nullopt;
}

std::string escapeOf(std::uint32_t point) {
  std::string escape = "\\U";
  for (int shift = 28; shift >= 0; shift -= 4) escape += std::string_view("0123456789abcdef")[point >> shift & 0xf];
  return escape;
}

/// Follows YAML's tokens just far enough to know what kind of text each character is in. Errors are the parser's.
class Mender {
 public:
  explicit Mender(std::string_view file) : file_(file), copy_(file) {}

  StandIn run() && {
    startLine(0);
    for (skipGap(); at_ < file_.size(); skipGap()) readToken();
    return std::move(copy_);
  }

 private:
  static constexpr std::size_t kNone = std::string_view::npos;

  char charAt(std::size_t position) const { return position < file_.size() ? file_[position] : '\n'; }
  bool isOneOf(std::size_t position, std::string_view these) const { return contains(these, charAt(position)); }
  bool isGap(std::size_t position) const { return isOneOf(position, " \t\n"); }
  bool isAtLineBreak() const { return at_ < file_.size() && file_[at_] == '\n'; }
  std::size_t past(std::string_view these, std::size_t position) const {
    return std::min(file_.find_first_not_of(these, position), file_.size());
  }
  std::size_t lineEnd(std::size_t position) const { return std::min(file_.find('\n', position), file_.size()); }
  std::size_t column() const { return at_ - line_; }
  std::size_t parentColumn() const { return parents_.empty() ? 0 : parents_.back(); }

  bool isAtDocumentMark() const {
    const std::string_view mark = file_.substr(at_, 3);
    return column() == 0 && (mark == "---" || mark == "...") && isGap(at_ + 3);
  }
  bool isValueColon(std::size_t position) const {
    return charAt(position) == ':' && (isGap(position + 1) || (depth_ > 0 && isOneOf(position + 1, ",]}")));
  }

  void dropMarginWithTab(std::size_t start) {
    const std::size_t end = past(" \t", start);
    if (past(" ", start) < end) copy_.replace(start, end, "");
  }

  void startLine(std::size_t start) {
    line_ = start;
    keyColumn_ = kNone;
    at_ = past(" \t", start);
    if (isOneOf(at_, "\n#")) dropMarginWithTab(start);
  }

  void skipGap() {
    for (at_ = past(" \t", at_); at_ < file_.size() && isOneOf(at_, "\n#");) {
      at_ = lineEnd(at_);
      if (isAtLineBreak()) startLine(at_ + 1);
    }
  }

  void readToken() {
    while (depth_ == 0 && parentColumn() > column()) parents_.pop_back();
    const bool colonMayTouch = std::exchange(isAfterClosing_, false) && depth_ > 0;
    if (isAtDocumentMark()) {
      parents_.clear();
      at_ += 3;
    } else if (column() == 0 && charAt(at_) == '%') {
      at_ = lineEnd(at_);
    } else if (isValueColon(at_) || (colonMayTouch && charAt(at_) == ':')) {
      readIndicator(std::min(keyColumn_, column()));
    } else if (isOneOf(at_, "-?") && isGap(at_ + 1)) {
      readIndicator(column());
    } else {
      keyColumn_ = std::min(keyColumn_, column());
      readNodePart();
    }
  }

  /// A dash, `?` or colon, whose entry starts at that column.
  void readIndicator(std::size_t entry) {
    ++at_;
    if (depth_ > 0) return;
    if (parents_.empty() || entry > parents_.back()) parents_.push_back(entry);
    keyColumn_ = kNone;
  }

  void readNodePart() {
    if (isOneOf(at_, "[]{},")) return readPunctuation();
    if (isOneOf(at_, "\"'")) return readQuoted();
    if (depth_ == 0 && isOneOf(at_, "|>")) return readBlock();
    // No text may be a lone `?`, which is left for the parser to refuse.
    if (isOneOf(at_, "&*!") || (depth_ > 0 && charAt(at_) == '?' && isOneOf(at_ + 1, "[]{},")))
      at_ = endOfWord(file_, at_);
    else
      readPlain();
  }

  void readPunctuation() {
    isAfterClosing_ = isOneOf(at_, "]}");
    if (isOneOf(at_, "[{")) ++depth_;
    if (isAfterClosing_ && depth_ > 0) --depth_;
    ++at_;
  }

  void readQuoted() {
    const std::size_t end = std::min(endOfQuoted(file_, at_), file_.size());
    if (charAt(at_) == '"') {
      while (at_ < end) at_ += file_[at_] == '\\' ? mendEscape() : 1;
    }
    at_ = end;
    isAfterClosing_ = true;
  }

  /// Returns how much of the file it has dealt with.
  std::size_t mendEscape() {
    const auto respell = [&](std::size_t size, std::uint32_t point) {
      copy_.replace(at_, at_ + size, escapeOf(point));
      return size;
    };
    // The parser gives these two as Latin-1.
    if (charAt(at_ + 1) == '_') return respell(2, 0xa0);
    if (charAt(at_ + 1) == 'N') return respell(2, 0x85);
    const auto high = escapedSurrogate(file_.substr(at_), 0xd800);
    if (!high) return 2;
    const auto low = escapedSurrogate(file_.substr(at_ + kUnitEscapeSize), 0xdc00);
    return low ? respell(2 * kUnitEscapeSize, 0x10000 + (*high << 10) + *low) : 2;
  }

  bool endsPlainLine() const {
    const bool startsComment = charAt(at_) == '#' && isGap(at_ - 1);
    return charAt(at_) == '\n' || startsComment || isValueColon(at_) || (depth_ > 0 && isOneOf(at_, "[]{},"));
  }

  void readPlain() {
    for (bool goesOn = true; goesOn; goesOn = isAtLineBreak() && plainGoesOnBelow()) {
      for (; !endsPlainLine(); ++at_) {
        if (depth_ > 0 && file_[at_] == '?') copy_.replace(at_, at_ + 1, kQuestionMask);
      }
    }
  }

  /// Moves to the next line that is not blank.
  bool plainGoesOnBelow() {
    while (isAtLineBreak()) startLine(at_ + 1);
    return !isOneOf(at_, "\n#") && !isAtDocumentMark() && (depth_ > 0 || column() > parentColumn());
  }

  std::size_t indentAt(std::size_t start) const { return past(" ", start) - start; }

  /// That of the block whose header ends here: its first line's, where a tab past the indentation is text too.
  std::size_t detectIndent() {
    const std::size_t ink = past(" \t\n", at_);
    const std::size_t inked = ink < file_.size() ? indentAt(file_.rfind('\n', ink) + 1) : 0;
    const std::size_t most = inked > parentColumn() ? inked : kNone;
    for (; at_ < file_.size() && lineEnd(at_ + 1) <= ink; at_ = lineEnd(at_ + 1)) {
      const std::size_t indent = indentAt(at_ + 1);
      if (charAt(at_ + 1 + indent) == '\t' && indent > parentColumn() && indent <= most) return indent;
      dropMarginWithTab(at_ + 1);
    }
    return most;
  }

  void readBlock() {
    const char digit = charAt(past("+-", at_ + 1));
    at_ = lineEnd(at_);
    const std::size_t indent = isDigit(digit) ? parentColumn() + static_cast<std::size_t>(digit - '0') : detectIndent();
    for (; at_ < file_.size(); at_ = lineEnd(at_ + 1)) {
      if (indentAt(at_ + 1) >= indent) continue;
      if (charAt(past(" \t", at_ + 1)) != '\n') return;
      dropMarginWithTab(at_ + 1);
    }
  }

  std::string_view file_;
  StandIn copy_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  /// Of brackets.
  std::size_t depth_ = 0;
  /// The columns of the open lists and maps that have no brackets.
  std::vector<std::size_t> parents_;
  /// Where the entry starts, should a colon come on this line.
  std::size_t keyColumn_ = kNone;
  /// After a closing quote or bracket, as in JSON, a colon needs no space.
  bool isAfterClosing_ = false;
};

}  // namespace

StandIn mendedForParser(std::string_view file) { return Mender(file).run(); }

std::string unmasked(std::string value) {
  std::ranges::replace(value, kQuestionMask[0], '?');
  return value;
}

}  // namespace gaslab::impl
