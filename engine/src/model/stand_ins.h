// Where stand-ins take the place of a game's own actions and calculations, so that people can be told.
#pragma once

#include "model/model.h"

namespace gaslab::impl {

/// Null unless it is a use of one of the project's `Actions`.
const ActionDef* actionCalledBy(const Model& model, const Instruction& instruction);

/// Gathers their names.
class StandIns {
 public:
  explicit StandIns(const Model& model) : model_(model) {}

  StandIns& in(const Expr& expr);
  /// In its own fields.
  StandIns& in(const Instruction& instruction);
  /// In its modifiers.
  StandIns& in(const EffectDef& effect);
  /// In it, and in all that it names.
  StandIns& reachedFrom(const About& def);

  /// As a list in words; empty if there are none.
  std::string names() const;

 private:
  void add(const About* def);

  const Model& model_;
  std::vector<std::string> names_;
};

}  // namespace gaslab::impl
