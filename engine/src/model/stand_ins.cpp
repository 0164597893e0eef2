#include "model/stand_ins.h"

#include "core/text.h"
#include "core/vectors.h"
#include "model/levels.h"

namespace gaslab::impl {

const ActionDef* actionCalledBy(const Model& model, const Instruction& instruction) {
  if (instruction.spec != &model.registry->projectAction) return nullptr;
  return &model[static_cast<const ActionCall*>(instruction.arguments.get())->action];
}

void StandIns::add(const About* def) {
  if (static_cast<const Callable*>(def)->standsIn() && !contains(names_, def->name)) names_.push_back(def->name);
}

StandIns& StandIns::in(const Expr& expr) {
  for (const Op& op : expr.code) {
    if (op.code == OpCode::StandIn) add(model_.at(DefKind::Calculation, op.index));
  }
  return *this;
}

StandIns& StandIns::in(const Instruction& instruction) {
  void* arguments = instruction.arguments.get();
  if (actionCalledBy(model_, instruction)) {
    for (const Expr& each : static_cast<const ActionCall*>(arguments)->arguments) in(each);
  }
  for (const Field& field : instruction.spec->fields.fields) {
    if (field.type == FieldType::Expression && !field.makeRoom) in(*static_cast<const Expr*>(field.in(arguments)));
    if (field.type == FieldType::DamageEntry) in(static_cast<const DamageEntry*>(field.in(arguments))->amount);
  }
  return *this;
}

StandIns& StandIns::in(const EffectDef& effect) {
  for (const ModifierDef& each : effect.modifiers) in(each.magnitude);
  for (const Expr& each : effect.snapshots) in(each);
  return in(effect.duration).in(effect.shield);
}

StandIns& StandIns::reachedFrom(const About& def) {
  for (const About* each : definitionsReached(model_, {&def})) {
    for (const auto& [kind, index] : each->named) {
      if (kind == DefKind::Action || kind == DefKind::Calculation) add(model_.at(kind, index));
    }
  }
  return *this;
}

std::string StandIns::names() const { return joined(names_); }

}  // namespace gaslab::impl
