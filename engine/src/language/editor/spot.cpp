#include "language/editor/spot.h"

#include <deque>

#include "core/text.h"
#include "language/yaml/extents.h"

namespace gaslab::impl {

namespace {

/// Put in at the cursor, so that there is always a word there. No decoded text has one of its own.
constexpr char kCursor = '\x01';

/// Reads the structure by indentation and brackets alone, and refuses nothing.
class SpotScanner {
 public:
  SpotScanner(std::string_view text, std::size_t offset) : text_(text), cursor_(offset) {
    text_.insert(offset, 1, kCursor);
  }

  std::optional<Spot> scan() {
    while (at_ < text_.size()) line();
    if (spot_ && home_) spot_->siblings = home_->keys;
    return spot_;
  }

 private:
  struct Level {
    bool isList = false;
    bool isInBrackets = false;
    /// That of its keys or dashes.
    std::size_t column = 0;
    int item = 0;
    /// The key whose value is being read.
    std::optional<std::string> key;
    std::vector<std::string> keys;
  };

  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
  bool isBlankAt(std::size_t at) const {
    return at >= text_.size() || text_[at] == ' ' || text_[at] == '\n' || text_[at] == '\t';
  }
  std::size_t endOfLine(std::size_t at) const { return std::min(text_.find('\n', at), text_.size()); }
  std::size_t column() const { return at_ - lineStart_; }
  Level* top() const { return open_.empty() ? nullptr : open_.back(); }
  bool isInBrackets() const { return top() && top()->isInBrackets; }

  void line() {
    lineStart_ = at_;
    skipBlanks();
    if (peek() != '\n') outdent();
    if (column() == 0 && text_.compare(at_, 3, "---") == 0) {
      open_.clear();
      at_ += 3;
    }
    for (bool followsKey = false; skipBlanks(), peek() != '\n';)
      followsKey = isInBrackets() ? inBrackets() : inBlock(followsKey);
    ++at_;
  }

  /// Comments, anchors and tags too.
  void skipBlanks() {
    for (; peek() != '\n'; ++at_) {
      if (peek() == '#')
        at_ = endOfLine(at_) - 1;
      else if (peek() == '&' || peek() == '!')
        at_ = endOfWord(text_, at_) - 1;
      else if (!isBlankAt(at_))
        return;
    }
  }

  /// A line that is not indented past its block also ends any bracket that was left open.
  void outdent() {
    const auto block =
        std::ranges::find_if(open_.rbegin(), open_.rend(), [](const Level* each) { return !each->isInBrackets; });
    const bool closes = peek() == '}' || peek() == ']';
    if (isInBrackets() && (closes || block == open_.rend() || column() > (*block)->column)) return;
    const bool isDash = peek() == '-' && isBlankAt(at_ + 1);
    const auto hasEnded = [&](const Level& level) {
      return level.isInBrackets || level.column > column() || (level.column == column() && level.isList && !isDash);
    };
    while (top() && hasEnded(*top())) open_.pop_back();
    if (top() && top()->column == column() && !isDash) top()->key.reset();
  }

  Level& openBlock(bool isList, std::size_t at) {
    if (top() && top()->isList == isList && top()->column == at) return *top();
    return *open_.emplace_back(&levels_.emplace_back(Level{isList, false, at, -1}));
  }

  /// Each of these two reads one thing, and returns whether it was a key.
  bool inBlock(bool followsKey) {
    if (!followsKey && peek() == '-' && isBlankAt(at_ + 1)) {
      ++openBlock(true, column()).item;
      ++at_;
      return false;
    }
    return !openBracket() && scalar(!followsKey);
  }

  bool inBrackets() {
    if (peek() == '}' || peek() == ']') {
      open_.pop_back();
    } else if (peek() == ',') {
      ++top()->item;
      top()->key.reset();
    } else {
      return !openBracket() && scalar(!top()->isList && !top()->key);
    }
    ++at_;
    return false;
  }

  bool openBracket() {
    if (peek() != '{' && peek() != '[') return false;
    open_.push_back(&levels_.emplace_back(Level{peek() == '[', true}));
    ++at_;
    return true;
  }

  std::size_t endOfPlain(bool mayBeKey) const {
    std::size_t end = at_ + 1;
    for (; end < text_.size() && text_[end] != '\n'; ++end) {
      const bool isColon = mayBeKey && text_[end] == ':' && (isBlankAt(end + 1) || text_[end + 1] == kCursor);
      if (isColon || (text_[end] == '#' && isBlankAt(end - 1)) ||
          (isInBrackets() && containsText(",[]{}", {&text_[end], 1})))
        break;
    }
    return end;
  }

  /// A value goes on over the lines that are indented past its key.
  std::size_t endOfIndented(std::size_t end) const {
    for (std::size_t next = endOfLine(end); top() && next < text_.size(); next = endOfLine(next + 1)) {
      const std::size_t first = text_.find_first_not_of(' ', next + 1);
      if (first == std::string::npos || text_[first] == '\n') continue;
      if (first - next - 1 <= top()->column || text_[first] == '#') break;
      end = endOfLine(first);
    }
    return end;
  }

  /// One line is tried first: inside brackets, the indented lines are all the rest of the section.
  bool staysInValue(std::size_t begin, std::size_t end) const {
    return !containsText(std::string_view(text_).substr(begin, end - begin), "\n") ||
           end <= endOfIndented(endOfLine(begin));
  }

  bool scalar(bool mayBeKey) {
    const bool isQuoted = peek() == '"' || peek() == '\'';
    const std::size_t start = at_;
    const std::size_t begin = start + (isQuoted ? 1 : 0);
    const std::size_t closed = isQuoted ? endOfQuoted(text_, start) : std::string::npos;
    const bool isClosed = closed != std::string::npos && staysInValue(start, closed);
    if (isClosed)
      at_ = closed;
    else
      at_ = isQuoted ? endOfLine(start) : endOfPlain(mayBeKey);
    const bool isKey = mayBeKey && peek() == ':';
    if (!mayBeKey && !isQuoted && !isInBrackets()) at_ = endOfIndented(at_);
    const std::size_t end = at_ - (isClosed ? 1 : 0);
    if (isKey && !isInBrackets()) openBlock(false, start - lineStart_).key.reset();
    const bool hasCursor = begin <= cursor_ && cursor_ < end;
    if (hasCursor) found(begin, end, mayBeKey, isKey);
    if (!isKey) return false;
    top()->key = trimmed(std::string_view(text_).substr(begin, end - begin));
    if (!hasCursor) top()->keys.push_back(*top()->key);
    ++at_;
    return true;
  }

  void found(std::size_t begin, std::size_t end, bool mayBeKey, bool isKey) {
    const bool isAmongKeys = top() && !top()->isList && !top()->key;
    spot_ = {{},    mayBeKey,       top() && !isAmongKeys,
             isKey, isInBrackets(), text_.find_first_not_of(' ', lineStart_) == begin,
             begin, end - 1};
    for (const Level* level : open_) {
      if (level->isList) spot_->path.emplace_back(level->item);
      if (level->key) spot_->path.emplace_back(*level->key);
    }
    // The keys that follow it are its siblings too.
    if (mayBeKey) home_ = isAmongKeys ? top() : &openBlock(false, begin - lineStart_);
  }

  std::string text_;
  std::size_t cursor_;
  std::size_t at_ = 0;
  std::size_t lineStart_ = 0;
  std::deque<Level> levels_;
  std::vector<Level*> open_;
  std::optional<Spot> spot_;
  const Level* home_ = nullptr;
};

}  // namespace

std::optional<Spot> spotAt(std::string_view text, std::size_t offset) { return SpotScanner(text, offset).scan(); }

}  // namespace gaslab::impl
