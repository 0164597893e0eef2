#include "language/yaml/stand_in.h"

#include <algorithm>

namespace gaslab::impl {

void StandIn::replace(std::size_t begin, std::size_t end, std::string_view replacement) {
  text_.append(file_.substr(copied_, begin - copied_)).append(replacement);
  copied_ = end;
  if (replacement.size() != end - begin) seams_.push_back({text_.size(), end});
}

std::string StandIn::takeText() { return std::move(text_.append(file_.substr(copied_))); }

std::size_t StandIn::placeInFile(std::size_t position) const {
  const Seam& seam = *std::prev(std::ranges::upper_bound(seams_, position, {}, &Seam::inCopy));
  return std::min(seam.inFile + (position - seam.inCopy), file_.size());
}

}  // namespace gaslab::impl
