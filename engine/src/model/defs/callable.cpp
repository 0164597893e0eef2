#include "model/defs/callable.h"

namespace gaslab::impl {

ValueType heldAs(ArgumentType type) {
  using enum ValueType;
  static constexpr std::array kTypes{Number, Condition, Text, Point, Units, Text};
  return kTypes[static_cast<std::size_t>(type)];
}

Expects ParameterDef::expects() const {
  using enum Expects;
  static constexpr std::array kExpected{Number, Condition, Name, Place, Units, Any};
  return type ? kExpected[static_cast<std::size_t>(*type)] : Any;
}

void ParameterDef::describe(Schema<ParameterDef>& s) {
  s.about("Parameter", "A field of an action, or an argument of a calculation.");
  s.field("Type", &ParameterDef::type, "What it takes. Without one, what its default is; or else a number.");
  s.special("Default", "value", "Its value if it is left out. Only an action's can have one.");
  s.field("Description", &ParameterDef::description, "What it is for, as completion and forms show.");
}

Field Callable::fieldFor(std::size_t parameter) const {
  const ParameterDef& def = details[parameter];
  const std::string& word = parameters[parameter];
  Field field = def.type == ArgumentType::Effect ? looseField<Ref<EffectDef>>(word) : looseField<AnyExpr>(word);
  field.help = def.description;
  field.expects = def.expects();
  field.isRequired = !def.fallback;
  field.isBold = parameter == 0;
  return field;
}

}  // namespace gaslab::impl
