#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gaslab::impl {

/// A copy of a file with some stretches replaced, which can tell where each of its places is in the file.
class StandIn {
 public:
  explicit StandIn(std::string_view file) : file_(file) { text_.reserve(file.size()); }

  /// The stretches come in the file's order.
  void replace(std::size_t begin, std::size_t end, std::string_view replacement);
  /// The copy, which is given once, after the last replacement.
  std::string takeText();
  std::size_t placeInFile(std::size_t position) const;

 private:
  /// From here on, the two texts run alongside again.
  struct Seam {
    std::size_t inCopy = 0;
    std::size_t inFile = 0;
  };

  std::string_view file_;
  std::string text_;
  std::size_t copied_ = 0;
  std::vector<Seam> seams_{Seam{}};
};

}  // namespace gaslab::impl
