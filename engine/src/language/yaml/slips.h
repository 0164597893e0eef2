// Watches a file while it is read, and refuses the slips of typing that YAML would let through, or blame on another
// line.
#pragma once

#include "language/expr/typing_slips.h"
#include "language/yaml/extents.h"
#include "language/yaml/node.h"

namespace gaslab::impl {

/// Each check throws a Refusal if it finds a slip.
class SlipWatch {
 public:
  explicit SlipWatch(const YamlText& yaml) : yaml_(yaml), text_(yaml.file.text()) {}

  void checkQuoted(Extent value) const;
  void checkPlain(Extent value, std::string_view folded, Standing standing);
  /// For where a key should start, and YAML found none.
  void checkLostKey(std::size_t start) const;
  void checkCommas(const Node& list) const;
  /// YAML gives up some way after a slip, so this looks over all that lies between what it read and where it stopped.
  void checkUnread(Extent stretch, Standing standing) const;

 private:
  void refuse(const std::optional<Slip>& slip) const;
  void checkCut(Extent value, std::string_view folded) const;

  const YamlText& yaml_;
  std::string_view text_;
  std::size_t latestKey_ = std::string_view::npos;
};

/// Whether a field holds text for people, in which any punctuation may stand.
bool holdsProse(std::string_view field);

}  // namespace gaslab::impl
