// `act(name, fields)`: makes an instruction up, and performs it in the script's sequence. Whatever that starts
// runs alongside from its first wait, as a made-up instruction has no place to come back to.
#include <array>

#include "sim/flow/sequences.h"
#include "sim/lua/fields.h"
#include "sim/lua/library.h"

namespace gaslab::impl::lua {
namespace {

constexpr int kFieldsArgument = 2;

std::vector<std::string> actionNames(const Model& model) {
  std::vector<std::string> names = model.namesOf(DefKind::Action);
  for (const ActionSpec& spec : model.registry->actions()) names.emplace_back(spec.name());
  return names;
}

void readBuiltIn(lua_State* state, const ActionSpec& spec, Instruction& instruction) {
  if (spec.waits) refuse(state, Msg::LuaCannotWait, spec.name());
  if (spec.isControl || spec.name() == "RunScript") refuse(state, Msg::LuaCannotSteer, spec.name());
  instruction.spec = &spec;
  instruction.arguments = spec.create();
  const std::array<FieldReader::Part, 2> parts{
      {{spec.fields, instruction.arguments.get()}, {spec.common, &instruction}}};
  FieldReader(state).readRecord(kFieldsArgument, parts);
}

/// Describes a project's action as a built-in one is, over an array of its arguments.
Record recordFor(const ActionDef& def) {
  Record record{.name = def.name};
  for (std::size_t i = 0; i < def.parameters.size(); ++i) {
    Field& field = record.fields.emplace_back(looseField<AnyExpr>(def.parameters[i]));
    field.offset = i * sizeof(AnyExpr);
    field.isRequired = !def.details[i].fallback;
    field.isBold = i == 0;
  }
  return record;
}

Expects expectationOf(ValueType type) {
  switch (type) {
    case ValueType::Condition: return Expects::Condition;
    case ValueType::Text: return Expects::Name;
    case ValueType::Point: return Expects::Place;
    case ValueType::Units: return Expects::Units;
    case ValueType::Team: return Expects::Team;
    case ValueType::Thing: return Expects::Things;
    case ValueType::Spec: return Expects::Any;
    default: return isList(type) ? Expects::Items : Expects::Number;
  }
}

void readProjectAction(lua_State* state, Id<ActionDef> id, Instruction& instruction) {
  const Model& model = Visit::current().sim.model;
  const ActionDef& def = model[id];
  const auto call = std::make_shared<ActionCall>(ActionCall{id, std::vector<AnyExpr>(def.parameters.size())});
  instruction.spec = &model.registry->projectAction;
  instruction.arguments = call;
  Record record = recordFor(def);
  for (std::size_t i = 0; i < record.fields.size(); ++i) {
    record.fields[i].expects = expectationOf(model[def.scope].variables[i].type);
  }
  const std::array<FieldReader::Part, 2> parts{
      {{record, call->arguments.data()}, {instruction.spec->common, &instruction}}};
  FieldReader(state).readRecord(kFieldsArgument, parts);
  for (std::size_t i = 0; i < def.parameters.size(); ++i) {
    const ValueType wanted = model[def.scope].variables[i].type;
    const AnyExpr& given = call->arguments[i];
    if (given.given() && given.type != wanted)
      refuse(state, Msg::LuaWrongType, def.parameters[i], kindOf(wanted), kindOf(given.type));
  }
}

Instruction readInstruction(lua_State* state, const Visit& visit) {
  const Model& model = visit.sim.model;
  const std::string_view name = nameAt(state, 1, "act");
  Instruction instruction{.source = visit.here(), .key = visit.act->instruction.key};
  if (const ActionSpec* spec = model.builtInAction(name)) {
    readBuiltIn(state, *spec, instruction);
  } else if (const Lookup own = model.find(DefKind::Action, name); own.found()) {
    readProjectAction(state, {own.index}, instruction);
  } else {
    refuseName(state, Msg::LuaUnknownAction, name, actionNames(model));
  }
  if (instruction.duration.given()) refuse(state, Msg::LuaCannotWait, "Duration");
  instruction.derive();
  return instruction;
}

int performNamed(lua_State* state) {
  const Visit& visit = Visit::current();
  if (!visit.act) refuse(state, Msg::LuaCalculationChanges);
  const Act& act = *visit.act;
  lua_settop(state, kFieldsArgument);
  charge(kCostOfEngineCall);
  const Instruction instruction = readInstruction(state, visit);
  if (act.context.level < act.number(instruction.unlockLevel, kSmallest) || !act.test(instruction.when)) return 0;
  act.sim.step(instruction.source);
  if (!act.sim.cutOff) performAction(act.sim, act.id, instruction);
  act.sim.haltIfDoomed();
  if (act.sequence.stopped || act.sim.cutOff) Machine::running()->stop(Stop::Reason::Dismissed);
  if (!instruction.spec->hasResult) return 0;
  pushNumber(state, act.sequence.context.result);
  return 1;
}

}  // namespace

void openActions(lua_State* state) {
  static constexpr std::array<LibraryFunction, 1> kFunctions{{{"act", performNamed}}};
  addFunctions(state, kFunctions);
}

}  // namespace gaslab::impl::lua
