// What the numbers that variables, parameters and `SetByCaller` hold are for, going by what reads them.
#pragma once

#include <map>
#include <span>

#include "language/facts.h"

namespace gaslab::impl {

class HolderRoles {
 public:
  explicit HolderRoles(AllFacts facts);

  /// None if anything compares it or works with it: `$P / 100` may be meant, and so may -1 for "not yet".
  std::span<const Role> of(Holder holder, int depth = 0);

 private:
  std::set<Role> gather(Holder holder, int depth);

  /// By the place of each mention.
  std::map<Holder, std::map<Source, std::set<Role>>> reads_;
  std::map<Holder, std::vector<Role>> found_;
};

}  // namespace gaslab::impl
