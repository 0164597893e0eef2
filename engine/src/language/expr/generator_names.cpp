// What `$Name`, a bare name and `.member` mean.
#include <charconv>

#include "core/scoped.h"
#include "core/text.h"
#include "language/expr/generator.h"
#include "language/expr/guesses.h"

namespace gaslab::impl {

namespace {

std::vector<std::string> valuesOfUnits(const Model& model) {
  std::vector<std::string> names = model.attributeNames();
  for (const auto& unitVariable : model.unitVariables.items) names.push_back(unitVariable->name);
  return names;
}

}  // namespace

Generator::Value Generator::variable(const Syntax& syntax, ValueType hint) {
  if (const std::optional<Value> value = knownVariable(syntax, hint)) return *value;
  if (const std::optional<Value> table = tableValue(syntax, hint)) return *table;
  if (!linker_.wantsErrors()) return failWith(syntax.source, {});
  const Lookup attribute = model_.findAttribute(syntax.text, setting_.set);
  if (!attribute.rivals.empty()) return failWith(syntax.source, whyUnknownAttribute(model_, syntax.text, attribute));
  const std::string closest = likelyName(syntax.text, visibleNames(syntax.source));
  if (closest.empty()) return fail(syntax.source, Msg::UnknownVariable, syntax.text);
  return fail(syntax.source, Msg::MisspeltVariable, syntax.text, closest);
}

std::optional<Generator::Value> Generator::knownVariable(const Syntax& syntax, ValueType hint) {
  const std::string& name = syntax.text;
  if (expansion_) {
    const auto binding = std::ranges::find(expansion_->bindings, name, &Binding::name);
    if (binding != expansion_->bindings.end()) {
      note(linker_.notes, NameKind::Parameter, syntax.source,
           static_cast<const CalculationDef*>(expansion_->subject)->nameText.index, name);
      return argument(*binding, hint);
    }
  }
  if (const Variable found = model_.findVariable(scope(), name); found.given()) {
    note(linker_.notes, NameKind::Variable, syntax.source, found.scope.index, name);
    if (model_[found].type != ValueType::Units) refuseInPast(syntax);
    add({.code = OpCode::Variable, .index = found.slot, .value = {found.scope.index}, .source = syntax.source});
    return Value{model_[found].type};
  }
  for (ScopeId each = scope(); each; each = model_[each].parent) {
    const TableEntry* entry = model_[each].findData(name);
    if (entry) return tableEntry(syntax, each, *entry, hint);
  }
  if (scenarioUnit(name)) return bareName(syntax);
  if (const std::optional<Value> item = name == "IT" ? loopItem(syntax) : std::nullopt) return item;
  const FunctionSpec* builtin = model_.registry->findFunction(FunctionKind::Builtin, name);
  if (const std::optional<Value> own = !builtin || builtin->yields ? ownValue(syntax) : std::nullopt) return own;
  return builtin ? std::optional(invoke(syntax, *builtin)) : std::nullopt;
}

Generator::Value Generator::tableEntry(const Syntax& syntax, ScopeId scope, const TableEntry& entry, ValueType hint) {
  note(linker_.notes, NameKind::TableEntry, syntax.source, scope.index, entry.name);
  const Value value = expand({&entry, scope}, entry.value, syntax, hint);
  const AbilityId ability = model_[scope].ability;
  if (value.type != ValueType::Number || !ability || !model_.modifiedStats.contains(entry.name)) return value;
  add({.code = OpCode::Adjust,
       .index = linker_.text(entry.name).index,
       .value = {ability.index},
       .source = syntax.source});
  return {ValueType::Number};
}

/// Where a text is wanted, a definition's name needs no quotes, and is then checked and renamed with it.
std::optional<Generator::Value> Generator::definitionName(const Syntax& syntax) {
  using enum DefKind;
  for (const DefKind kind : {Ability, Effect, DamageType, Projectile, Area}) {
    const Lookup lookup = model_.find(kind, syntax.text, setting_.ability);
    if (!lookup.found()) continue;
    note(linker_.notes, nameKindOf(kind), syntax.source, lookup.index);
    return constant(ValueType::Text, Cell::of(linker_.text(model_.at(kind, lookup.index)->name)), syntax.source);
  }
  return std::nullopt;
}

std::optional<Generator::Value> Generator::ownValue(const Syntax& syntax) {
  if (model_.findUnitVariable(syntax.text)) {
    invoke({Kind::Variable, syntax.source}, *model_.registry->findFunction(FunctionKind::Builtin, "SELF"));
    ++height_;
    return unitMember(syntax, syntax.text);
  }
  const Lookup attribute = model_.findAttribute(syntax.text, setting_.set);
  if (!attribute.found()) return std::nullopt;
  note(linker_.notes, NameKind::Attribute, syntax.source, attribute.index);
  addRead({.code = OpCode::OwnAttribute, .index = attribute.index, .source = syntax.source}, ValueType::Number);
  return Value{ValueType::Number};
}

Generator::Value Generator::argument(const Binding& binding, ValueType hint) {
  if (!binding.syntax) return {};
  // Inside `past` it is read anew, as it was then.
  if (binding.code == code_ && (!past_ || binding.slot > past_->slot || binding.type == ValueType::Units)) {
    add({.code = OpCode::Argument, .index = height_ - binding.slot});
    return {binding.type};
  }
  const Scoped outside(expansion_, expansion_->caller);
  return emit(*binding.syntax, hint);
}

bool Generator::isInScenario() const {
  for (ScopeId each = scope(); each; each = model_[each].parent) {
    if (!model_[each].units.empty()) return true;
  }
  return false;
}

/// `Wolf#2` is sought as the scenario runs, and is nobody until it has been summoned.
std::optional<Generator::Value> Generator::summonName(const Syntax& syntax) {
  const std::string& name = syntax.text;
  const std::size_t mark = name.rfind('#');
  if (mark == std::string::npos || !isInScenario()) return std::nullopt;
  int number = 0;
  const char* end = name.data() + name.size();
  const Lookup preset = model_.find(DefKind::Preset, name.substr(0, mark));
  if (!preset.found() || std::from_chars(name.data() + mark + 1, end, number).ptr != end || number < 1)
    return std::nullopt;
  const Source whole = syntax.source;
  if (whole.end() - whole.begin() == name.size())
    note(linker_.notes, NameKind::Preset, {whole.file(), whole.begin(), whole.begin() + mark}, preset.index);
  constant(ValueType::Number, {preset.index}, whole);
  constant(ValueType::Number, {number}, whole);
  add({.code = OpCode::Call,
       .count = 2,
       .function = model_.registry->findFunction(FunctionKind::Operator, "#"),
       .source = whole});
  return Value{ValueType::Units};
}

Generator::Value Generator::bareName(const Syntax& syntax) {
  const std::string& name = syntax.text;
  if (const UnitId unit = scenarioUnit(name)) {
    note(linker_.notes, NameKind::Unit, syntax.source, scope().index, name);
    return constant(ValueType::Units, Cell::of(unit), syntax.source);
  }
  if (const std::optional<Value> summon = summonName(syntax)) return *summon;
  if (isSameWord(name, "Infinite")) return constant(ValueType::Number, Cell::of(kLargest), syntax.source);
  if (!linker_.wantsErrors()) return failWith(syntax.source, {});
  const std::string closest = closestName(name, visibleNames(syntax.source));
  if (scenarioUnit(closest)) return fail(syntax.source, Msg::UnknownUnit, name, say(Msg::DidYouMean, closest));
  if (!closest.empty()) return fail(syntax.source, Msg::NameNeedsDollar, name, closest);
  if (!likelyName(name, {"Infinite"}).empty())
    return fail(syntax.source, Msg::ExpressionOtherSpelling, name, "Infinite");
  if (containsText(name, ",") && std::ranges::any_of(name.substr(0, 2), isDigit))
    return fail(syntax.source, Msg::PlaceNeedsTwo);
  if (isInScenario()) return fail(syntax.source, Msg::UnknownUnit, name, say(Msg::DefineUnder, "Units"));
  return fail(syntax.source, Msg::BareWord, name);
}

UnitId Generator::scenarioUnit(std::string_view name) const {
  for (ScopeId each = scope(); each; each = model_[each].parent) {
    const auto found = model_[each].units.find(name);
    if (found != model_[each].units.end()) return found->second;
  }
  return {};
}

std::vector<std::string> Generator::visibleNames(Source place) const {
  constexpr std::size_t kEnoughNames = 2'000;
  std::vector<std::string> names = valuesOfUnits(model_);
  for (const FunctionSpec& function : model_.registry->functions()) {
    if (function.kind == FunctionKind::Builtin) names.emplace_back(function.name);
  }
  addTableNames(place, names);
  if (expansion_) {
    for (const Binding& binding : expansion_->bindings) names.emplace_back(binding.name);
  }
  for (ScopeId each = scope(); each; each = model_[each].parent) {
    const ScopeDef& def = model_[each];
    std::ranges::transform(def.variables, std::back_inserter(names), &VariableDef::name);
    std::ranges::transform(def.data, std::back_inserter(names), &TableEntry::name);
    for (auto unit = def.units.begin(); unit != def.units.end() && names.size() < kEnoughNames; ++unit)
      names.push_back(unit->first);
  }
  return names;
}

Generator::Value Generator::expand(Expansion expansion, const Syntax& body, const Syntax& use, ValueType hint) {
  for (const Expansion* outer = expansion_; outer; outer = outer->caller) {
    if (outer->subject == expansion.subject) return fail(use.source, Msg::DefinedByItself, use.text);
  }
  expansion.caller = expansion_;
  const Scoped inside(expansion_, &expansion);
  return emit(body, hint);
}

Generator::Value Generator::member(const Syntax& syntax) {
  if (const std::optional<Value> value = setMember(syntax)) return *value;
  const bool isPair = syntax.parts[0].kind == Kind::ByLevel && syntax.parts[0].parts.size() == 2 &&
                      model_.registry->findFunction(FunctionKind::PointMember, syntax.text);
  const Value subject = emit(syntax.parts[0], isPair ? ValueType::Point : ValueType::Unknown);
  if (subject.type == ValueType::Unknown) return {};
  if (subject.type == ValueType::Units) return memberOfUnits(syntax, subject);
  const std::optional<FunctionKind> kind = membersOf(subject.type);
  if (!kind) return fail(syntax.source, Msg::HasNoMembers, nameOf(subject.type), syntax.text);
  const FunctionSpec* function = model_.registry->findFunction(*kind, syntax.text);
  if (!function) return unknownMember(syntax, {*kind});
  return kind == FunctionKind::ListMember ? listMember(syntax, *function, subject.type)
                                          : invoke(syntax, *function, subject);
}

Generator::Value Generator::memberOfUnits(const Syntax& syntax, Value subject) {
  const auto find = [&](FunctionKind kind) { return model_.registry->findFunction(kind, syntax.text); };
  const FunctionSpec* ofGroup = find(FunctionKind::GroupMember);
  const bool goesThrough = ofGroup && ofGroup->goesThrough;
  // The project's own `shield` or `level` is the one that it means.
  const bool isOwn = syntax.parts.size() == 1 && (goesThrough || find(FunctionKind::UnitMember)) &&
                     (model_.findAttribute(syntax.text, setting_.set).found() || model_.findUnitVariable(syntax.text));
  if (isOwn) return unitMember(syntax, syntax.text);
  if (goesThrough) return groupWalk(syntax, *ofGroup);
  for (const FunctionKind kind : {FunctionKind::UnitMember, FunctionKind::GroupMember}) {
    if (find(kind)) return invoke(syntax, *find(kind), subject);
  }
  if (syntax.parts.size() > 1 && find(FunctionKind::ListMember))
    return listMember(syntax, *find(FunctionKind::ListMember), subject.type);
  return unitMember(syntax, syntax.text);
}

/// `$Weapon.HP` and `unit.Weapon.HP`, where the set's name is no value of its own.
std::optional<Generator::Value> Generator::setMember(const Syntax& syntax) {
  const Syntax& inner = syntax.parts[0];
  const bool isOwn =
      inner.kind == Kind::Variable && !scenarioUnit(inner.text) && !model_.findVariable(scope(), inner.text).given();
  if ((!isOwn && inner.kind != Kind::Member) || !model_.findSet(inner.text)) return std::nullopt;
  const std::string name = inner.text + '.' + syntax.text;
  if (model_.findUnitVariable(inner.text) && !model_.findAttribute(name).found()) return std::nullopt;
  emitAs(isOwn ? Syntax{Kind::Variable, inner.source, "SELF"} : inner.parts[0], ValueType::Units);
  return unitMember(syntax, name);
}

/// An attribute or a unit variable of the unit that has been emitted.
Generator::Value Generator::unitMember(const Syntax& syntax, std::string_view name) {
  if (syntax.parts.size() > 1) return unknownMember(syntax, {FunctionKind::UnitMember, FunctionKind::GroupMember});
  if (const UnitVariableId unitVariable = model_.findUnitVariable(name)) {
    note(linker_.notes, NameKind::UnitVariable, syntax.source, unitVariable.index);
    addRead({.code = OpCode::UnitVariable, .index = unitVariable.index, .source = syntax.source},
            model_[unitVariable].initial.type);
    return {model_[unitVariable].initial.type};
  }
  const Lookup attribute = model_.findAttribute(name, setting_.set);
  if (attribute.found()) {
    note(linker_.notes, NameKind::Attribute, syntax.source, attribute.index);
    addRead({.code = OpCode::Attribute, .index = attribute.index, .source = syntax.source}, ValueType::Number);
    return {ValueType::Number};
  }
  if (attribute.rivals.empty()) return unknownMember(syntax, {FunctionKind::UnitMember, FunctionKind::GroupMember});
  return failWith(syntax.source, whyUnknownAttribute(model_, name, attribute));
}

Generator::Value Generator::unknownMember(const Syntax& syntax, std::initializer_list<FunctionKind> kinds) {
  const bool isOfUnit = contains(kinds, FunctionKind::UnitMember);
  std::vector<std::string> names;
  if (isOfUnit && syntax.parts.size() == 1) names = valuesOfUnits(model_);
  for (const FunctionSpec& function : model_.registry->functions()) {
    if (contains(kinds, function.kind)) names.emplace_back(function.name);
  }
  return fail(syntax.source, Msg::UnknownMember, syntax.text,
              adviceOn(syntax.text, names, say(Msg::DefineUnder, "AttributeSets, UnitVariables").text));
}

}  // namespace gaslab::impl
