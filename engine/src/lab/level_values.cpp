#include "lab/level_values.h"

#include "core/text.h"
#include "lab/scenarios/run_setup.h"
#include "language/expr/generator.h"
#include "model/levels.h"
#include "sim/expr/evaluator.h"
#include "sim/units.h"

namespace gaslab::impl {

namespace {

constexpr int kMostLevels = 30;

bool isForeseeable(const Op& op) {
  if (op.code == OpCode::Variable || op.code == OpCode::UnitVariable || op.code == OpCode::PositionOf) return false;
  if (!op.function || op.function->pure) return true;
  return contains(std::array{"LEVEL", "STACKS", "SELF", "SOURCE", "TARGET", "HOLDER", "base", "uncapped"},
                  op.function->name);
}

bool readsUnits(const Op& op) {
  return op.code == OpCode::Attribute || op.code == OpCode::OwnAttribute || op.code == OpCode::UnitCall ||
         op.code == OpCode::Script;
}

void evaluateByLevel(Model model, const Expr& expr, bool needsUnits, Hover& hover) {
  const auto preset = std::make_shared<PresetDef>();
  preset->inPlace = true;
  model.define(DefKind::Preset, preset);
  const Spawn plain{.origin = {PresetId{preset->index}}, .team = model.findText("Blue")};
  Sim sim(model, host::settingsFor(model, {}), 1);
  Context context;
  if (needsUnits) {
    context.self = spawnUnit(sim, plain);
    context.target = context.holder = spawnUnit(sim, plain);
  }
  Trail trail;
  std::vector<LevelValue> values;
  for (int level = 1; level <= std::min(levelsIn(expr), kMostLevels); ++level) {
    context.level = Number::whole(level);
    Evaluator evaluator(sim, context);
    evaluator.trail = &trail;
    values.push_back({level, evaluator.run(expr).number().toString()});
  }
  if (!sim.diagnostics.empty()) return;
  hover.values = std::move(values);
  if (expr.mentions("STACKS")) hover.assumptions.emplace_back("STACKS = 1");
  for (const auto& [ref, value] : trail.reads) {
    const std::string assumption = model[ref.attribute].name + " = " + value.toString();
    if (!contains(hover.assumptions, assumption)) hover.assumptions.push_back(assumption);
  }
}

}  // namespace

void addLevelValues(const Analysis& analysis, const NotedExpression& expression, Hover& hover) {
  const Syntax& syntax = expression.syntax;
  const bool isOk = analysis.build().ok;
  const Model& model = isOk ? analysis.build().model : analysis.model();
  Setting setting = expression.setting;
  setting.isTrial = true;
  Linker linker(model);
  Generator generator(linker, setting);
  const Expr expr = generator.generate(syntax, expression.expects);
  if (linker.firstError || generator.hasGaps()) return;
  if (expr.type != ValueType::Number || !std::ranges::all_of(expr.code, isForeseeable)) return;
  const bool needsUnits = std::ranges::any_of(expr.code, readsUnits);
  const std::string written = model.sources.excerpt(syntax.source);
  const bool isPlain =
      expr.isConstant() && (syntax.kind == Syntax::Kind::Name || expr.constant.number().toString() == written);
  if (isPlain || (needsUnits && !isOk)) return;
  try {
    evaluateByLevel(model, expr, needsUnits, hover);
  } catch (const Halt&) {
    return;  // A run would report it, with its cause.
  }
  if (!hover.values.empty()) hover.expression = written;
}

}  // namespace gaslab::impl
