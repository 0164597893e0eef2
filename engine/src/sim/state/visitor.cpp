#include "sim/state/visitor.h"

#include "sim/limits.h"

namespace gaslab::impl {

std::uint64_t keyIn(const Model& model, IdSpace space, std::uint32_t index) {
  switch (space) {
    case IdSpace::Text: return model.keyOf(TextId{index});
    case IdSpace::Tag: return model.keyOf(TagId{index});
    case IdSpace::Attribute:
    case IdSpace::UnitVariables: return index;
    case IdSpace::Scope: return model.keyOf(ScopeId{index});
    case IdSpace::Instruction: return model.keyOf(InstructionId{index});
    default: return index == kNoIndex ? 0 : model.at(kindIn(space), index)->key;
  }
}

void StateVisitor::onCells(std::vector<Cell>& cells, IdSpace space, std::uint32_t owner) {
  if (space == IdSpace::UnitVariables) return walkCells(cells, typesOf(kUnitVariables));
  walkCells(cells, space == IdSpace::Scope ? typesOf(ScopeId{owner}) : typesOf(EffectId{owner}));
}

void StateVisitor::walkWorld() { walk(world); }

void StateVisitor::walkUnit(UnitId unit) { walk(world.units[unit.index]); }

void StateVisitor::walkItem(PoolItem item) {
  withPool(world, item.pool, [&](auto& pool) { walk(pool[pool.handleAt(item.index)]); });
}

void StateVisitor::walk(HeldId& held) {
  PoolItem item{poolNumberOf<HeldModifier>(), held.index};
  onItem(item);
  held.index = item.index;
}

void StateVisitor::walk(std::string& text) {
  if (wants_.values) walkList<char>(text, [&](char letter) { text += letter; });
}

void StateVisitor::walk(Msg& message) {
  std::string code(wants_.isLoading ? "" : codeOf(message));
  walk(code);
  if (wants_.isLoading) message = messageCoded(code).value_or(Msg::Verbatim);
}

void StateVisitor::walk(TimerWheel& wheel) {
  if (!wants_.values) return;
  std::vector<Timer> timers = wheel.all();
  walk(timers);
  for (std::size_t i = 0; wants_.isLoading && i < timers.size(); ++i) wheel.add(timers[i]);
}

void StateVisitor::walk(std::vector<Attachment>& attachments) {
  if (wants_.unhashed) return walk<Attachment>(attachments);
  for (Attachment& each : attachments) {
    if (world.effects.has(each.instance) || each.thing) walk(each);
  }
}

void StateVisitor::walk(std::vector<Posted>& posted) {
  const auto hasNetwork = [](const About* def) { return static_cast<const ScenarioDef&>(*def).network.has_value(); };
  if (wants_.values && (wants_.everyPart || std::ranges::any_of(model.all(DefKind::Scenario), hasNetwork)))
    walk<Posted>(posted);
}

StateVisitor::Types StateVisitor::typesOf(ScopeId scope) const {
  const auto at = [](const Model& project, std::uint32_t owner, std::size_t slot) {
    return project[ScopeId{owner}].variables[slot].type;
  };
  return {scope ? model[scope].variables.size() : 0, at, scope.index};
}

StateVisitor::Types StateVisitor::typesOf(EffectId effect) const {
  const auto at = [](const Model& project, std::uint32_t owner, std::size_t slot) {
    return project[EffectId{owner}].snapshots[slot].type;
  };
  return {effect ? model[effect].snapshots.size() : 0, at, effect.index};
}

StateVisitor::Types StateVisitor::typesOf(UnitVariables /*all*/) const {
  const auto at = [](const Model& project, std::uint32_t, std::size_t slot) {
    return project[UnitVariableId::at(slot)].initial.type;
  };
  return {model.unitVariables.size(), at};
}

StateVisitor::Types StateVisitor::typesOf(ValueType each) {
  const auto at = [](const Model&, std::uint32_t type, std::size_t) { return static_cast<ValueType>(type); };
  return {kMaxListItems, at, static_cast<std::uint32_t>(std::min(each, ValueType::Thing))};
}

void StateVisitor::walkCells(std::vector<Cell>& cells, Types types) {
  GASLAB_ASSERT(cells.size() <= types.count);
  cells.resize(static_cast<std::size_t>(std::min<std::uint64_t>(sizeOf(cells.size()), types.count)));
  for (std::size_t i = 0; i < cells.size(); ++i) rulesOf(types.at(model, types.owner, i)).visit(*this, cells[i]);
}

}  // namespace gaslab::impl
