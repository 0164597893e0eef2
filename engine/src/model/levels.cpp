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
  for (const About* def : definitionsReached(model, std::move(kit))) levels = std::max(levels, def->levels);
  return levels;
}

std::vector<const About*> definitionsReached(const Model& model, std::vector<const About*> from) {
  std::set<const About*> seen;
  std::vector<const About*> reached;
  while (!from.empty()) {
    const About* def = from.back();
    from.pop_back();
    if (!def || !seen.insert(def).second) continue;
    reached.push_back(def);
    if (def->owner) from.push_back(&model[def->owner]);
    for (const auto& [kind, index] : def->named) from.push_back(model.at(kind, index));
  }
  return reached;
}

}  // namespace gaslab::impl
