#include "model/levels.h"

namespace gaslab::impl {

int levelsIn(const Expr& expr) {
  constexpr int kUsualLevels = 5;
  int levels = expr.mentions("LEVEL") ? kUsualLevels : 1;
  for (std::size_t i = 0; i < expr.code.size(); ++i) {
    const Op& op = expr.code[i];
    if (op.code == OpCode::ByLevel) levels = std::max(levels, static_cast<int>(op.count));
    if (op.code != OpCode::Curve) continue;
    // Its last level is pushed just before its last value, if that is a constant.
    const bool isKnown = expr.code[i - 1].code == OpCode::Constant && expr.code[i - 2].code == OpCode::Constant;
    levels = std::max(levels, isKnown ? countOf(expr.code[i - 2].value.number()) : kUsualLevels);
  }
  return levels;
}

int levelsOfKit(const Model& model, std::vector<const About*> kit) {
  int levels = 1;
  for (const auto& def : model.attributes.items)
    levels = std::max({levels, levelsIn(def->base), levelsIn(def->formula), levelsIn(def->max)});
  for (const auto& common : model.everyUnit) {
    for (const auto& each : common->abilities) kit.push_back(&model[each.key.id()]);
    for (const auto& each : common->items) kit.push_back(&model[each.id()]);
    for (const auto& each : common->effects) kit.push_back(&model[each.id()]);
  }
  std::set<const About*> seen;
  while (!kit.empty()) {
    const About* def = kit.back();
    kit.pop_back();
    if (!def || !seen.insert(def).second) continue;
    levels = std::max(levels, def->levels);
    if (def->owner) kit.push_back(&model[def->owner]);
    for (const auto& [kind, index] : def->named) kit.push_back(model.at(kind, index));
  }
  return levels;
}

}  // namespace gaslab::impl
