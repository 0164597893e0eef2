#include "language/patching.h"

#include "core/text.h"

namespace gaslab::impl {
namespace {

/// A file's bytes, and the text that was decoded from them. Edits are of the text, and leave all other bytes alone.
class Patcher {
 public:
  Patcher(std::string_view bytes, std::string_view text)
      : bytes_(bytes),
        text_(text),
        isBigEndian_(bytes.starts_with("\xfe\xff")),
        isUtf16_(isBigEndian_ || bytes.starts_with("\xff\xfe")) {
    const std::string mark = encoded("\uFEFF");
    while (bytes_.substr(byte_).starts_with(mark)) byte_ += mark.size();
    result_ = bytes_.substr(0, byte_);
    const std::array ends{encoded("\r\n"), encoded("\n"), encoded("\r")};
    const auto used = std::ranges::find_if(ends, [&](const std::string& end) { return containsText(bytes, end); });
    lineEnd_ = used == ends.end() ? ends[1] : *used;
  }

  /// In order, and without overlaps.
  void apply(const Edit& edit) {
    result_ += takeUpTo(edit.source.begin());
    takeUpTo(edit.source.end());
    for (std::size_t at = 0; at < edit.text.size();) {
      const std::size_t end = std::min(edit.text.find('\n', at), edit.text.size());
      result_ += encoded(std::string_view(edit.text).substr(at, end - at)) + (end < edit.text.size() ? lineEnd_ : "");
      at = end + 1;
    }
  }

  std::string finish() { return std::move(result_.append(bytes_.substr(byte_))); }

 private:
  std::string encoded(std::string_view text) const {
    if (!isUtf16_) return std::string(text);
    std::string bytes;
    const auto add = [&](char32_t unit) {
      for (const int shift : {isBigEndian_ ? 8 : 0, isBigEndian_ ? 0 : 8})
        bytes += static_cast<char>(unit >> shift & 0xff);
    };
    for (std::size_t at = 0; at < text.size();) {
      const char32_t point = readCodePoint(text, at);
      if (point >= 0x10000) add(0xd800 + ((point - 0x10000) >> 10));
      add(point >= 0x10000 ? 0xdc00 + (point & 0x3ff) : point);
    }
    return bytes;
  }

  std::string_view takeUpTo(std::size_t end) {
    const std::size_t first = byte_;
    const std::string pair = encoded("\r\n");
    while (position_ < end) {
      const std::size_t start = position_;
      const bool isPair = readCodePoint(text_, position_) == '\n' && bytes_.substr(byte_).starts_with(pair);
      byte_ += isPair ? pair.size() : encoded(text_.substr(start, position_ - start)).size();
    }
    return bytes_.substr(first, byte_ - first);
  }

  std::string_view bytes_;
  std::string_view text_;
  bool isBigEndian_;
  bool isUtf16_;
  std::string lineEnd_;
  std::string result_;
  std::size_t byte_ = 0;
  std::size_t position_ = 0;
};

}  // namespace

std::vector<SourceFile> patched(const ParsedFiles& files, std::span<const Edit> edits) {
  std::vector<SourceFile> changed;
  for (auto next = edits.begin(); next != edits.end();) {
    const ParsedFile& file = *files[next->source.file()];
    Patcher patcher(file.source.text, file.text->text());
    for (; next != edits.end() && next->source.file() == file.index; ++next) patcher.apply(*next);
    changed.push_back({file.source.name, patcher.finish()});
  }
  return changed;
}

}  // namespace gaslab::impl
