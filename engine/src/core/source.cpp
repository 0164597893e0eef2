#include "core/source.h"

#include "core/text.h"

namespace gaslab::impl {

SourceText::SourceText(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
  lineStarts_.push_back(0);
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n') lineStarts_.push_back(i + 1);
  }
  for (std::size_t start = 0; start < text_.size(); start += kStretch) {
    counts_.push_back(counts_.back() + countCodePoints(std::string_view(text_).substr(start, kStretch)));
  }
}

int SourceText::lineOf(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

int SourceText::columnOf(std::size_t offset) const {
  const std::size_t start = lineStart(lineOf(offset));
  if (offset - start > kStretch) return 1 + codePointsBefore(offset) - codePointsBefore(start);
  return 1 + countCodePoints(std::string_view(text_).substr(start, offset - start));
}

int SourceText::codePointsBefore(std::size_t offset) const {
  const std::size_t end = std::min(offset, text_.size());
  return counts_[end / kStretch] +
         countCodePoints(std::string_view(text_).substr(end - end % kStretch, end % kStretch));
}

std::size_t SourceText::lineStart(int number) const {
  const auto index = static_cast<std::size_t>(std::max(number, 1) - 1);
  return index < lineStarts_.size() ? lineStarts_[index] : text_.size();
}

std::string_view SourceText::line(int number) const {
  const std::string_view rest = std::string_view(text_).substr(lineStart(number));
  return rest.substr(0, rest.find('\n'));
}

std::optional<Place> Sources::place(Source source) const {
  if (!source) return std::nullopt;
  const SourceText& file = *files[source.file()];
  return Place{file.name(), file.lineOf(source.begin()), file.columnOf(source.begin()), file.lineOf(source.end()),
               file.columnOf(source.end())};
}

std::string Sources::excerpt(Source source) const {
  if (!source) return "";
  const std::string_view whole = files[source.file()]->text();
  std::string_view text = whole.substr(std::min(source.begin(), whole.size()), source.end() - source.begin());
  if (text.size() > 2 && text.front() == '"' && text.back() == '"') text = text.substr(1, text.size() - 2);
  std::string line;
  for (const char c : trimmed(text)) {
    const bool blank = c == ' ' || c == '\n';
    if (!blank || line.back() != ' ') line += blank ? ' ' : c;
  }
  return line;
}

std::string Sources::label(Source source) const {
  const std::optional<Place> found = place(source);
  return found ? found->file + ':' + std::to_string(found->line) : "?";
}

}  // namespace gaslab::impl
