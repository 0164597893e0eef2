#include "language/check/readings.h"

#include "core/text.h"
#include "language/tables/table_reads.h"

namespace gaslab::impl {
namespace {

/// Shares and factors start smaller.
constexpr Number kLeastAmount = Number::whole(5);

constexpr std::array<std::string_view, 4> kWordsOfFactors{"mult", "factor", "ratio", "倍"};
constexpr std::array<std::string_view, 14> kWordsOfBonuses{"bonus", "percent", "pct",   "amp",  "boost", "rate", "inc",
                                                           "crit",  "haste",   "extra", "vuln", "加成",  "率",   "增"};

bool hasWordOf(std::string_view name, std::span<const std::string_view> words) {
  const std::string lower = lowerCase(name);
  return !containsText(lower, "duration") &&
         std::ranges::any_of(words, [&](std::string_view word) { return containsText(lower, word); });
}

AttributeKind kindOfStart(const Model& model, const AttributeDef& def, Number value, Source written) {
  using enum AttributeKind;
  const bool isPreludes = def.fromPrelude || def.inPrelude;
  if (model.sources.excerpt(written).ends_with('%')) return value < kOne ? Share : Factor;
  if (value >= kLeastAmount) return hasWordOf(def.bareName, kWordsOfFactors) ? Unknown : Amount;
  if (value <= kOne && def.max.given() && model.sources.excerpt(def.max.source).ends_with('%')) return Share;
  if (isPreludes && def.bareName == "ARMOR") return Amount;
  return isPreludes && value == kOne && def.min.given() ? Factor : Unknown;
}

AttributeKind declaredKindOf(const Model& model, const AttributeDef& def, int depth) {
  using enum AttributeKind;
  constexpr int kMostDepth = 4;
  const Expr& start = def.formula.given() ? def.formula : def.base;
  if (start.isConstant()) return kindOfStart(model, def, start.constant.number(), start.source);
  const Op& last = start.code.back();
  if (start.code[0].code == OpCode::ByLevel && last.code == OpCode::Constant)
    return kindOfStart(model, def, last.value.number(), last.source);
  // The prelude's formulas only scale what they read first.
  const bool follows =
      start.code[0].code == OpCode::OwnAttribute && (start.code.size() == 1 || isBuiltIn(start.source));
  return follows && depth < kMostDepth ? declaredKindOf(model, model[AttributeId{start.code[0].index}], depth + 1)
                                       : Unknown;
}

/// Takes in a sign that stands right before it.
Source withSign(const Sources& sources, Source literal) {
  const std::size_t begin = literal.begin();
  const bool hasSign = begin > 0 && sources.files[literal.file()]->text()[begin - 1] == '+';
  return {literal.file(), begin - (hasSign ? 1 : 0), literal.end()};
}

/// Whether its value, but for the sign, may be that of this part.
bool mayComeTo(const Syntax& syntax, std::size_t part) {
  if (syntax.isCall("if")) return part > 0;
  if (syntax.isCall("match")) return part > 0 && (part % 2 == 0 || part + 1 == syntax.parts.size());
  if (syntax.kind == Syntax::Kind::Curve) return part % 2 == 1;
  return syntax.kind == Syntax::Kind::ByLevel || syntax.isCall("negate") || syntax.isCall("snapshot") ||
         syntax.isCall("point");
}

}  // namespace

Remedy inBrackets(const Reviser& reviser, std::span<const WrittenLiteral> literals) {
  Remedy all;
  for (const WrittenLiteral& each : literals) all = all + reviser.bracket(each.divisor ? each.divisor : each.source);
  return all;
}

std::string percentOf(Number value) { return (value * Number::whole(100)).toString() + '%'; }

bool isNamedLikeBonus(std::string_view name) {
  return hasWordOf(name, kWordsOfBonuses) || hasWordOf(name, kWordsOfFactors);
}

AttributeKind declaredKindOf(const Model& model, AttributeId id) {
  return id ? declaredKindOf(model, model[id], 0) : AttributeKind::Unknown;
}

bool Readings::follow(const Syntax& syntax, const Outlook& outlook, const Visit& visit) {
  if (--stepsLeft_ < 0) return true;
  if (syntax.kind == Syntax::Kind::Call) {
    if (syntax.text.size() <= 2 && !syntax.text.empty() && containsText("+-*/<>=!", syntax.text.substr(0, 1)))
      return false;
    const Id<CalculationDef> id{model_.find(DefKind::Calculation, syntax.text).index};
    if (id) visit(model_[id].formula, {{}, &model_[id], &syntax, &outlook, true});
    return static_cast<bool>(id);
  }
  if (syntax.kind == Syntax::Kind::Member) return followCell(syntax, outlook, visit);
  if (syntax.kind != Syntax::Kind::Variable) return false;
  if (outlook.calculation) {
    const std::vector<std::string>& names = outlook.calculation->parameters;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, syntax.text) - names.begin());
    if (index < outlook.call->parts.size()) visit(outlook.call->parts[index], *outlook.caller);
    return index < names.size();
  }
  for (ScopeId scope = outlook.scope; scope; scope = model_[scope].parent) {
    const TableEntry* entry = model_[scope].findData(syntax.text);
    if (!entry) continue;
    if (!model_.findVariable(outlook.scope, syntax.text).given())
      visit(entry->value, {.scope = scope, .isShared = true});
    return true;
  }
  return false;
}

bool Readings::followCell(const Syntax& syntax, const Outlook& outlook, const Visit& visit) const {
  const std::optional<TableRead> read = tableReadOf(model_, outlook.scope, syntax);
  if (!read || (outlook.calculation && contains(outlook.calculation->parameters, read->ofTable->text))) return false;
  if (const TableValue* value = read->table->isBroken ? nullptr : read->value())
    visit(value->syntax, {.isShared = true});
  return true;
}

void Readings::gatherLiterals(const Syntax& syntax, const Outlook& outlook, WrittenValue& value) {
  using Kind = Syntax::Kind;
  const bool isNegation = syntax.isCall("negate");
  if (syntax.isBracketed && (syntax.isLiteral() || (isNegation && syntax.parts[0].isLiteral()))) {
    value.hasBrackets = true;
    return;
  }
  if (syntax.isLiteral() && syntax.source) {
    value.literals.push_back({syntax.number, withSign(model_.sources, syntax.source), syntax.isPercentage,
                              syntax.kind == Kind::Ticks, outlook.isShared});
  }
  if (follow(syntax, outlook, [&](const Syntax& inner, const Outlook& there) { gatherLiterals(inner, there, value); }))
    return;
  if (const Holder holder = holderOf(syntax, outlook); holder && !syntax.isBracketed)
    value.reads.push_back({holder, syntax.source, value.role});
  const std::size_t reads = value.reads.size();
  const std::size_t first = value.literals.size();
  for (std::size_t i = 0; i < syntax.parts.size(); ++i) {
    if (mayComeTo(syntax, i)) gatherLiterals(syntax.parts[i], outlook, value);
  }
  if (isNegation) value.reads.resize(reads);
  for (WrittenLiteral& literal : std::span(value.literals).subspan(first)) {
    if (isNegation) literal.value = -literal.value;
    if (isNegation && syntax.parts[0].isLiteral()) literal.source = syntax.source;
    if (syntax.kind == Kind::ByLevel && syntax.text == "/") literal.divisor = syntax.parts[1].source;
  }
}

AttributeId Readings::attributeOf(const Syntax& syntax, const Outlook& outlook) const {
  const bool isOwn = syntax.kind == Syntax::Kind::Variable &&
                     !model_.findVariable(outlook.scope, syntax.text).given() &&
                     !model_.hasTableEntry(outlook.scope, syntax.text);
  const bool isMember = syntax.kind == Syntax::Kind::Member && syntax.parts.size() == 1;
  return {isOwn || isMember ? model_.findAttribute(syntax.text, set_).index : kNoIndex};
}

Holder Readings::holderOf(const Syntax& syntax, const Outlook& outlook) const {
  if (syntax.isCall("setByCaller") && syntax.parts.size() == 1) return {.key = model_.findText(syntax.parts[0].text)};
  if (syntax.kind == Syntax::Kind::Variable) {
    const Variable own = model_.findVariable(outlook.scope, syntax.text);
    if (own.given()) return {own.scope, own.slot};
  } else if (syntax.kind != Syntax::Kind::Member || syntax.parts.size() != 1) {
    return {};
  }
  return {.slot = model_.findUnitVariable(syntax.text).index};
}

bool Readings::isAmount(const Syntax& syntax, const Outlook& outlook) {
  static constexpr std::array<std::string_view, 4> kOfBlows{"AMOUNT", "RAW", "EXCESS", "RESULT"};
  bool found = false;
  if (follow(syntax, outlook, [&](const Syntax& inner, const Outlook& there) { found = isAmount(inner, there); }))
    return found;
  if (syntax.kind == Syntax::Kind::Number) return !syntax.isPercentage && syntax.number >= kLeastAmount;
  if (syntax.kind == Syntax::Kind::ByLevel || syntax.isCall("+") || syntax.isCall("-"))
    return std::ranges::any_of(syntax.parts, [&](const Syntax& part) { return isAmount(part, outlook); });
  if (syntax.kind == Syntax::Kind::Variable && contains(kOfBlows, syntax.text))
    return !model_.findVariable(outlook.scope, syntax.text).given();
  return declaredKindOf(model_, attributeOf(syntax, outlook)) == AttributeKind::Amount;
}

}  // namespace gaslab::impl
