// A value's explanation against the rules' formulas, worked out here with none of the engine's arithmetic.
#include <gmock/gmock.h>

#include <algorithm>
#include <optional>

#include "support/projects.h"
#include "support/random_project.h"

namespace gaslab {
namespace {

__extension__ using Exact = __int128;

constexpr Exact kUnit = Number::kScale;

Exact saturated(Exact value) { return std::clamp<Exact>(value, -INT64_MAX, INT64_MAX); }

Exact nearest(Exact dividend, Exact divisor) {
  if (divisor == 0) return 0;
  if (divisor < 0) return nearest(-dividend, -divisor);
  return dividend < 0 ? -nearest(-dividend, divisor) : saturated((2 * dividend + divisor) / (2 * divisor));
}

Exact applied(Exact value, Operation operation, Exact magnitude) {
  switch (operation) {
    case Operation::Bonus: return nearest(value * saturated(kUnit + magnitude), kUnit);
    case Operation::Multiply:
    case Operation::MultiplyAdditive:
    case Operation::MultiplyCompound: return nearest(value * magnitude, kUnit);
    case Operation::Divide: return nearest(value * kUnit, magnitude);
    case Operation::DivideAdditive: return magnitude == 0 ? value : nearest(value * kUnit, magnitude);
    case Operation::Override: return magnitude;
    default: return saturated(value + magnitude);
  }
}

std::optional<Exact> totalOf(const std::vector<ModifierRow>& rows, Operation operation, Aggregation rule) {
  std::optional<Exact> total;
  for (const ModifierRow& row : rows) {
    if (row.operation != operation) continue;
    const Exact magnitude = row.magnitude.millionths;
    if (!total || operation == Operation::Override) {
      total = magnitude;
    } else if (operation == Operation::MultiplyAdditive || operation == Operation::DivideAdditive) {
      total = saturated(*total + magnitude - kUnit);
    } else if (operation == Operation::MultiplyCompound) {
      total = nearest(*total * magnitude, kUnit);
    } else if (operation == Operation::Multiply || operation == Operation::Divide) {
      total = rule == Aggregation::Summed ? saturated(*total + magnitude - kUnit) : nearest(*total * magnitude, kUnit);
    } else {
      total = saturated(*total + magnitude);
    }
  }
  return total;
}

Exact afterChannel(Exact value, std::vector<ModifierRow> rows, Aggregation rule) {
  using enum Operation;
  const auto applyEach = [&](std::initializer_list<Operation> operations) {
    for (const Operation operation : operations) {
      if (const std::optional<Exact> total = totalOf(rows, operation, rule)) value = applied(value, operation, *total);
    }
  };
  if (rule == Aggregation::Sequential) {
    applyEach({AddBase, MultiplyAdditive, DivideAdditive, MultiplyCompound});
    for (const ModifierRow& row : rows) {
      if (row.operation < AddBase) value = applied(value, row.operation, row.magnitude.millionths);
    }
    return value;
  }
  for (ModifierRow& row : rows) {
    if (row.operation == AddBase) row.operation = Add;
    if (row.operation != MultiplyAdditive) continue;
    row.operation = Bonus;
    row.magnitude.millionths -= Number::kScale;
  }
  applyEach({Add, Bonus, Multiply, Divide, DivideAdditive, MultiplyCompound, AddFinal, Override});
  return value;
}

Number valueFrom(const ValueExplanation& explanation, Aggregation rule) {
  Exact value = explanation.base.millionths;
  for (int channel = 0; channel <= 9; ++channel) {
    std::vector<ModifierRow> rows = explanation.rows;
    std::erase_if(rows, [&](const ModifierRow& row) { return row.ignored || row.channel != channel; });
    value = afterChannel(value, std::move(rows), rule);
  }
  return {static_cast<std::int64_t>(value)};
}

/// Returns how many rows it saw.
std::size_t expectRowsGiveValues(Run& run, Aggregation rule, UnitIndex unit, Tick tick) {
  std::size_t rows = 0;
  const std::vector<AttributeState> attributes = run.unitAt(unit, tick).attributes;
  for (const char* name : {"P", "Q", "R", "SUM", "POOL"}) {
    const AttributeState& state = *std::ranges::find(attributes, name, &AttributeState::name);
    const ValueExplanation explanation = run.explainValue(unit, name, tick);
    Number expected = valueFrom(explanation, rule);
    if (state.max) expected = std::min(std::max(expected, Number{}), *state.max);
    EXPECT_EQ(state.current, expected) << name << " of unit " << unit << " at tick " << tick << ": "
                                       << explanation.formula;
    EXPECT_EQ(explanation.steps.back().result, state.current);
    EXPECT_EQ(explanation.base, state.base);
    rows += explanation.rows.size();
  }
  return rows;
}

TEST(RandomProjects, HaveBreakdownsWhoseRowsGiveTheirValues) {
  const std::uint64_t count = test::seedCount(12);
  std::size_t rows = 0;
  for (std::uint64_t seed = 2'000'000; seed < 2'000'000 + count; ++seed) {
    const std::string yaml = test::randomProject(seed);
    gaslab::Run run(test::loadValid(yaml), {.limits = test::kShortLeash});
    run.advance();
    const RunSummary summary = run.summary();
    for (Tick tick = 0; tick < summary.lastTick; tick += 3) {
      for (UnitIndex unit = 0; unit < 3; ++unit) rows += expectRowsGiveValues(run, summary.aggregation, unit, tick);
    }
    ASSERT_FALSE(HasFailure()) << "Seed " << seed << ":\n" << yaml;
  }
  EXPECT_GT(rows, count * 20);
}

TEST(RandomProjects, HashAlikeWithoutTraceOrCues) {
  for (std::uint64_t seed = 3'000'000; seed < 3'000'000 + test::seedCount(12); ++seed) {
    const std::string yaml = test::randomProject(seed);
    const Project project = test::loadValid(yaml);
    const Limits limits = test::kShortLeash;
    ASSERT_EQ(test::play(project, {.limits = limits}).hash,
              test::play(project, {.cues = false, .trace = false, .limits = limits}).hash)
        << "Seed " << seed << ":\n"
        << yaml;
  }
}

}  // namespace
}  // namespace gaslab
