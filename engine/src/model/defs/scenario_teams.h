#pragma once

#include <map>

#include "model/model.h"

namespace gaslab::impl {

/// A scenario's teams. Names that differ only in case or separators are one team, spelt as it is first met.
class ScenarioTeams {
 public:
  ScenarioTeams(const Model& model, const ScenarioDef& scenario);

  /// In the order of their first units.
  const std::vector<TextId>& all() const { return all_; }
  TextId of(const UnitDef& def, bool isFirst) const { return spellings_.at(writtenTeamOf(model_, def, isFirst)); }

 private:
  /// Its own, its preset's, or else the usual one.
  static TextId writtenTeamOf(const Model& model, const UnitDef& def, bool isFirst);

  const Model& model_;
  std::vector<TextId> all_;
  std::map<TextId, TextId> spellings_;
};

}  // namespace gaslab::impl
