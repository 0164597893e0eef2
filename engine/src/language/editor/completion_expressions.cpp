// What could come next in an expression.
#include "core/text.h"
#include "language/editor/proposer.h"
#include "language/editor/words.h"
#include "language/expr/generator.h"
#include "language/expr/parser.h"

namespace gaslab::impl {

namespace {

/// Where the word that ends a text starts.
std::size_t startOfLastWord(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && isWordCharacter(text[start - 1])) --start;
  return start;
}

/// Where the chain of members and calls that ends a text starts: `$A.b(c).d`.
std::size_t startOfLastOperand(std::string_view text) {
  std::size_t start = text.size();
  for (int depth = 0; start > 0; --start) {
    const char c = text[start - 1];
    if (depth == 0 && !isWordCharacter(c) && !containsText("$.)}", {&c, 1})) break;
    if (c == ')' || c == '}') ++depth;
    if (c == '(' || c == '{') --depth;
  }
  return start;
}

bool suits(Expects expects, ValueType type) {
  if (expects == Expects::Team || type == ValueType::Team)
    return (expects == Expects::Team) == (type == ValueType::Team);
  if (expects == Expects::Name) return type == ValueType::Text;
  if (expects == Expects::Items) return type == ValueType::Units || isList(type);
  if (expects == Expects::Things)
    return type == ValueType::Units || type == ValueType::Thing || type == ValueType::Things;
  const bool wantsPlace = expects == Expects::Place || expects == Expects::Aim;
  const bool wantsUnits = wantsPlace || expects == Expects::Units;
  return !wantsUnits || type == ValueType::Units ||
         (wantsPlace && (type == ValueType::Point || type == ValueType::Thing));
}

}  // namespace

void Proposer::addExpression(Expects expects) {
  if (addNameArgument()) return;
  const std::size_t start = startOfLastWord(typed());
  const std::string_view before = typed().substr(0, start);
  const bool isInText = std::ranges::count(before, '\'') % 2 == 1;
  const bool hasDollar = before.ends_with('$');
  if (isInText || (!hasDollar && start < typed().size() && isDigit(typed()[start]))) return;
  begin_ = spot_.begin + start - (hasDollar ? 1 : 0);
  for (end_ = cursor_; end_ < spot_.end && isWordCharacter(file_.text()[end_]);) ++end_;
  if (before.ends_with('.'))
    return addMembers(before.substr(startOfLastOperand(before), start - 1 - startOfLastOperand(before)));
  const bool isFirst = begin_ == spot_.begin;
  const std::string_view previous = trimmed(before);
  const bool endsOperand = !previous.empty() && (isWordCharacter(previous.back()) ||
                                                 containsText(")]}%'", previous.substr(previous.size() - 1)));
  if (endsOperand && !contains(std::array{"and", "or", "not"}, previous.substr(startOfLastWord(previous)))) {
    for (const char* word : {"and", "or"}) add(word, WordKind::Operator).before += ' ';
    return;
  }
  addValues(isFirst ? expects : Expects::Any);
  if (hasDollar || (isFirst && !suits(expects, ValueType::Number))) return;
  addFunctions(FunctionKind::Function);
  for (const About* def : model_.all(DefKind::Calculation)) {
    Proposal& proposal = addName(def->name, NameKind::Calculation, def->description);
    proposal.detail = def->name + '(' + joined(static_cast<const CalculationDef&>(*def).parameters) + ')';
    proposal.before += '(';
    proposal.after = ")";
  }
  if (expects == Expects::Span && isFirst) add("Infinite", WordKind::Choice).rank = kLikely;
  for (const char* word : {"true", "false", "not"}) {
    if (expects == Expects::Condition || expects == Expects::UnitsOrFlag || expects == Expects::Any)
      add(word, WordKind::Operator);
  }
}

/// Inside `hasTag(`, `stacks(` and their like.
bool Proposer::addNameArgument() {
  const std::size_t bracket = typed().find_last_of("()$");
  if (bracket == std::string_view::npos || typed()[bracket] != '(') return false;
  const std::string_view callee = typed().substr(0, bracket);
  const FunctionSpec* function =
      model_.registry->findFunction(FunctionKind::UnitMember, callee.substr(startOfLastWord(callee)));
  if (!function || function->parameters.empty() || function->parameters[0].type < ParameterType::Tag) return false;
  static constexpr std::array kKinds{NameKind::Tag, NameKind::Effect, NameKind::Ability, NameKind::Attribute,
                                     NameKind::Cue};
  const auto kind =
      static_cast<std::size_t>(function->parameters[0].type) - static_cast<std::size_t>(ParameterType::Tag);
  begin_ = spot_.begin + bracket + 1;
  if (kind < kKinds.size()) addNames(kKinds[kind]);
  for (Proposal& proposal : proposals_) proposal.rank = isInTree(proposal.label, "Event") ? kUnlikely : proposal.rank;
  return true;
}

void Proposer::addMembers(std::string_view subject) {
  if (addTableMembers(subject, around_.setting.scope)) return;
  if (const SetId set = model_.findSet(subject.substr(startOfLastWord(subject)))) {
    for (const auto& def : model_.attributes.items) {
      if (def->set == set) addName(def->bareName, NameKind::Attribute, def->description);
    }
    return;
  }
  if (subject.empty() || isDigit(subject.front())) return;
  const ValueType type = typeOf(subject);
  if (type != ValueType::Units && type != ValueType::Unknown) {
    if (const std::optional<FunctionKind> kind = membersOf(type)) addFunctions(*kind);
    return;
  }
  addOwnValues("");
  addFunctions(FunctionKind::UnitMember);
  addFunctions(FunctionKind::GroupMember);
}

void Proposer::addValues(Expects expects) {
  addScoped(expects);
  if (suits(expects, ValueType::Number)) addTables();
  for (const FunctionSpec& function : model_.registry->functions()) {
    if (function.kind == FunctionKind::Builtin && suits(expects, function.result))
      add(usageOf(function), WordKind::BuiltIn, nameOf(function.result), function.help);
  }
  if (suits(expects, ValueType::Number)) addOwnValues("$");
}

void Proposer::addLocal(Expects expects, const std::string& name, NameKind kind, std::string_view help) {
  if (name.empty()) return;
  const bool isBare = kind == NameKind::Unit && !suits(expects, ValueType::Number) && !typed().starts_with('$');
  const std::string written = std::ranges::all_of(name, isWordCharacter) ? '$' + name : "${" + name + '}';
  addName(isBare ? name : written, kind, help).rank = kLikely;
}

void Proposer::addScoped(Expects expects) {
  for (const std::string& name : around_.calculation ? around_.calculation->parameters : std::vector<std::string>())
    addLocal(expects, name, NameKind::Parameter);
  const bool takesEntries = expects != Expects::Team && expects != Expects::Units;
  for (ScopeId scope = around_.setting.scope; scope; scope = model_[scope].parent) {
    for (const VariableDef& each : model_[scope].variables) {
      if (suits(expects, each.type)) addLocal(expects, each.name, NameKind::Variable);
    }
    for (const TableEntry& each : model_[scope].data) {
      if (takesEntries) addLocal(expects, each.name, NameKind::TableEntry, model_.sources.excerpt(each.value.source));
    }
    if (!suits(expects, ValueType::Units)) continue;
    for (const auto& [name, id] : model_[scope].units) addLocal(expects, name, NameKind::Unit);
  }
}

/// Where an effect is named.
void Proposer::addSpecs() {
  for (ScopeId scope = around_.setting.scope; scope; scope = model_[scope].parent) {
    for (const VariableDef& each : model_[scope].variables) {
      if (each.type == ValueType::Spec) addLocal(Expects::Name, each.name, NameKind::Variable);
    }
  }
  for (const auto& def : model_.unitVariables.items) {
    if (def->initial.type == ValueType::Spec) addLocal(Expects::Name, def->name, NameKind::UnitVariable);
  }
}

void Proposer::addOwnValues(const std::string& prefix) {
  for (const auto& def : model_.attributes.items) addName(prefix + def->name, NameKind::Attribute, def->description);
  for (const auto& def : model_.unitVariables.items) addName(prefix + def->name, NameKind::UnitVariable);
}

void Proposer::addFunctions(FunctionKind kind) {
  for (const FunctionSpec& function : model_.registry->functions()) {
    if (function.kind != kind || (function.observes && !around_.setting.observes)) continue;
    if (function.extension && model_.find(DefKind::Calculation, function.name).found()) continue;
    const bool isCalled = !function.parameters.empty();
    Proposal& proposal = add(std::string(function.name), WordKind::Function,
                             isCalled ? usageOf(function) : nameOf(function.result), function.help);
    proposal.rank = kind == FunctionKind::Function ? kUnlikely : 1;
    if (!isCalled || file_.text()[end_] == '(') continue;
    proposal.before += '(';
    proposal.after = ")";
  }
}

ValueType Proposer::typeOf(std::string_view expression) const {
  Linker linker(model_);
  linker.firstError.emplace();
  try {
    return Generator(linker, around_.setting)
        .generate(parseExpression(*model_.registry, {expression}), Expects::Any)
        .type;
  } catch (const Refusal&) {
    return ValueType::Unknown;
  }
}

}  // namespace gaslab::impl
