// Where things were written.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/state_fields.h"
#include "gaslab/diagnostic.h"

namespace gaslab::impl {

/// A stretch of a file in one word, as every event and instruction carries one. By default it is nowhere.
class Source {
 public:
  static constexpr std::size_t kMaxFiles = 0xffff;
  static constexpr int kLengthBits = 20;
  /// A longer stretch is cut to this.
  static constexpr std::uint64_t kLongest = (1U << kLengthBits) - 1;

  Source() = default;
  Source(std::size_t file, std::size_t begin, std::size_t end)
      : bits_(std::uint64_t{file + 1} << 48 | std::uint64_t{begin} << kLengthBits |
              std::min<std::uint64_t>(end > begin ? end - begin : 0, kLongest)) {}

  explicit operator bool() const { return bits_ != 0; }
  std::size_t file() const { return static_cast<std::size_t>(bits_ >> 48) - 1; }
  std::size_t begin() const { return static_cast<std::size_t>(bits_ >> kLengthBits & 0xfffffff); }
  std::size_t end() const { return begin() + static_cast<std::size_t>(bits_ & kLongest); }

  /// From the start of this one to the end of a later one in the same file.
  Source through(Source last) const {
    if (!*this || !last || last.file() != file()) return *this;
    return {file(), begin(), std::max(end(), last.end())};
  }

  auto operator<=>(const Source&) const = default;

  GASLAB_STATE((), (bits_))

 private:
  std::uint64_t bits_ = 0;
};

/// A file as UTF-8 with `\n` line ends.
class SourceText {
 public:
  SourceText(std::string name, std::string text);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  int lineOf(std::size_t offset) const;
  int columnOf(std::size_t offset) const;
  /// Empty past the last line.
  std::string_view line(int number) const;
  std::size_t lineStart(int number) const;

 private:
  static constexpr std::size_t kStretch = 256;

  int codePointsBefore(std::size_t offset) const;

  std::string name_;
  std::string text_;
  std::vector<std::size_t> lineStarts_;
  /// The code points before each stretch of bytes, as a generated file may be all on one line.
  std::vector<int> counts_{0};
};

struct Sources {
  /// By a Source's file index; there may be gaps.
  std::vector<std::shared_ptr<const SourceText>> files;

  std::optional<Place> place(Source source) const;
  /// As written, on one line and without its YAML quotes.
  std::string excerpt(Source source) const;
  /// `file:line`, for naming a second place in a message.
  std::string label(Source source) const;
};

}  // namespace gaslab::impl
