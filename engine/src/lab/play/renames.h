// An edit comes as a whole new project. A name that has gone, where a new one stands in its place, was renamed.
#pragma once

#include <string>
#include <vector>

#include "model/model.h"

namespace gaslab::impl::play {

/// Those that a player's orders may have, in written order.
struct Names {
  std::vector<std::string> scenarios, abilities, presets, units;
};

class Renames {
 public:
  /// `scenario` is what the fight's was called before.
  Renames(Names before, const Model& after, const std::string& scenario);

  const Names& names() const { return after_; }
  /// A training ground has its ability's name.
  std::string ofScenario(const std::string& name) const;
  std::string ofAbility(const std::string& name) const;
  /// A summon has its preset's.
  std::string ofUnit(const std::string& name) const;

 private:
  Names before_;
  Names after_;
};

}  // namespace gaslab::impl::play
