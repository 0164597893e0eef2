#include "sim/expr/descriptions.h"

#include "core/text.h"
#include "language/check/readings.h"
#include "language/description/inserts.h"
#include "language/expr/generator.h"
#include "language/expr/parser.h"
#include "model/levels.h"
#include "sim/expr/evaluator.h"
#include "sim/expr/value_types.h"
#include "sim/flow/frames.h"

namespace gaslab::impl {

namespace {

bool canForesee(const Sim& sim, const Context& context, const Op& op) {
  using enum OpCode;
  if (op.code == Variable) return static_cast<bool>(frameOf(sim.world, context.frame, op.value.id<ScopeDef>()));
  if (op.code == Recall || (op.function && op.function->random)) return false;
  if (op.function && !op.function->pure) {
    static constexpr std::array<std::string_view, 6> kOfEvents{"AMOUNT", "RAW", "EXCESS", "RESULT", "EVENT", "ELAPSED"};
    return op.function->name == "LEVEL" || (context.self && !contains(kOfEvents, op.function->name));
  }
  return context.self || !contains(std::array{UnitVariable, Attribute, OwnAttribute, PositionOf, Script}, op.code);
}

class Describer {
 public:
  /// With no unit in the context, it gives the values at every level.
  Describer(Sim& sim, const Context& context, const About& def)
      : sim_(sim), context_(context), def_(def), setting_(settingOfDescription(sim.model, def)) {}

  std::vector<Phrase> phrases() {
    std::vector<Phrase> all;
    std::string_view rest = trimmed(def_.description);
    for (const Insert& insert : insertsIn(rest)) {
      const std::optional<Syntax> syntax = soundSyntaxOf(insert);
      if (!syntax) continue;
      const auto start = static_cast<std::size_t>(insert.whole.data() - rest.data());
      all.push_back({std::string(rest.substr(0, start))});
      rest.remove_prefix(start + insert.whole.size());
      all.push_back({wordsFor(*syntax, true), wordsFor(*syntax, false)});
      // `{$Ratio}%` has its sign already.
      if (all.back().text.ends_with('%') && rest.starts_with('%')) rest.remove_prefix(1);
    }
    all.push_back({std::string(rest)});
    return all;
  }

 private:
  std::optional<Expr> compiled(const Syntax& syntax) const {
    Linker linker(sim_.model);
    Generator generator(linker, setting_);
    Expr expr = generator.generate(syntax, Expects::Any);
    return linker.firstError || generator.hasGaps() ? std::nullopt : std::optional(std::move(expr));
  }

  std::optional<Syntax> soundSyntaxOf(const Insert& insert) const {
    try {
      Syntax syntax = parseExpression(*sim_.model.registry, {insert.expression, {}, def_.source});
      return insert.isClosed && compiled(syntax) ? std::optional(std::move(syntax)) : std::nullopt;
    } catch (const Refusal&) {
      return std::nullopt;
    }
  }

  std::optional<std::string> valueOf(const Syntax& syntax) {
    // Of more, only the first and the last are shown.
    constexpr int kMostLevels = kMostLevelsInText + 1;
    const std::optional<Expr> expr = compiled(syntax);
    if (!expr || expr->type == ValueType::Units) return std::nullopt;
    const bool asPercentage = isPercentage(sim_.model, syntax, setting_.scope);
    std::vector<std::string> values;
    Context context = context_;
    const int top = context.self ? 1 : levelsIn(*expr);
    for (int level = 1; level <= std::min(top, kMostLevels); ++level) {
      if (!context.self) context.level = Number::whole(level == kMostLevels ? top : level);
      const std::optional<Cell> value = foresee(sim_, context, *expr);
      if (!value) return std::nullopt;
      if (expr->type == ValueType::Text)
        values.push_back(
            value->id<InternedText>().index < sim_.model.texts.size() ? sim_.model[value->id<InternedText>()] : "");
      else
        values.push_back(expr->type == ValueType::Number ? readable(value->number(), asPercentage)
                                                         : textOf(sim_, expr->type, *value));
    }
    return acrossLevels(values);
  }

  /// Its value if that is wanted and can be had, and otherwise a formula of its parts.
  std::string wordsFor(const Syntax& syntax, bool wantsValue) {
    if (const auto value = wantsValue || syntax.isLiteral() ? valueOf(syntax) : std::nullopt) return *value;
    if (const auto entry = wantsValue ? wordsOfEntry(syntax) : std::nullopt) return *entry;
    std::vector<std::string> parts;
    parts.reserve(syntax.parts.size());
    for (const Syntax& part : syntax.parts) parts.push_back(wordsFor(part, wantsValue));
    const std::string formula = formulaOf(syntax, std::move(parts));
    return syntax.isBracketed ? '(' + formula + ')' : formula;
  }

  /// A table's entry says more than its name does.
  std::optional<std::string> wordsOfEntry(const Syntax& name) {
    constexpr int kMostEntriesDeep = 3;
    std::optional<std::string> words;
    if (name.kind == Syntax::Kind::Call || entriesDeep_ == kMostEntriesDeep) return words;
    Readings(sim_.model, {}).follow(name, {setting_.scope}, [&](const Syntax& entry, const Outlook& there) {
      const Scoped deeper(entriesDeep_, entriesDeep_ + 1);
      const Scoped inside(setting_.scope, there.scope);
      words = wordsFor(entry, true);
      if (entry.isCall("+") || entry.isCall("-")) words = '(' + *words + ')';
    });
    return words;
  }

  static std::string formulaOf(const Syntax& syntax, std::vector<std::string> parts) {
    if (syntax.kind == Syntax::Kind::ByLevel) return joined(parts, "/");
    if (syntax.isCall("negate")) return '-' + parts[0];
    const bool isOperator = syntax.text.size() <= 2 || syntax.text == "and";
    if (syntax.kind == Syntax::Kind::Call && isOperator && parts.size() == 2)
      return parts[0] + ' ' + (syntax.text == "*" ? "×" : syntax.text) + ' ' + parts[1];
    std::string name = syntax.text;
    if (syntax.kind == Syntax::Kind::Member) {
      name.insert(0, parts[0] + '.');
      parts.erase(parts.begin());
    }
    return parts.empty() ? name : name + '(' + joined(parts) + ')';
  }

  Sim& sim_;
  const Context& context_;
  const About& def_;
  Setting setting_;
  int entriesDeep_ = 0;
};

}  // namespace

std::string readable(Number value, bool asPercentage) {
  if (absolute(value) == kLargest) return value > kZero ? "∞" : "-∞";
  return asPercentage ? roundedText(scaled(value, 100, 1)) + '%' : roundedText(value);
}

std::string acrossLevels(const std::vector<std::string>& values) {
  if (std::ranges::count(values, values.front()) == std::ssize(values)) return values.front();
  if (values.size() > kMostLevelsInText) return values.front() + "–" + values.back();
  std::vector<std::string> shown = values;
  // Numbers keep their places, and words are said once.
  if (std::ranges::none_of(values.front(), isDigit)) shown.erase(std::ranges::unique(shown).begin(), shown.end());
  return joined(shown, "/");
}

std::optional<Cell> foresee(Sim& sim, const Context& context, const Expr& expr) {
  if (!std::ranges::all_of(expr.code, [&](const Op& op) { return canForesee(sim, context, op); })) return std::nullopt;
  // Its faults are caught here, and the run hears nothing of them.
  const DryRun dryRun(sim);
  const Scoped heard(sim.muted, false);
  const Scoped unnumbered(sim.settings.numbersEvents, false);
  const Scoped<Trace*> untraced(sim.trace, nullptr);
  auto reported = std::exchange(sim.world.reported, {});
  const std::size_t known = sim.diagnostics.size();
  const Cell value = evaluate(sim, context, expr);
  const bool isSound = sim.diagnostics.size() == known;
  sim.diagnostics.resize(known);
  sim.world.reported = std::move(reported);
  return isSound ? std::optional(value) : std::nullopt;
}

std::vector<Phrase> describeIn(Sim& sim, const Context& context, const About& def) {
  return Describer(sim, context, def).phrases();
}

std::string describeByLevel(const Model& model, const About& def) {
  if (!containsText(def.description, "$")) return def.description;
  Sim sim(model, {.rate = {model.rules.tickRate}}, 1);
  std::string text;
  for (const Phrase& phrase : describeIn(sim, {}, def)) text += phrase.text;
  return text;
}

}  // namespace gaslab::impl
