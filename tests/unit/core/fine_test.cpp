#include "core/fixed.h"

#include <gtest/gtest.h>

#include "core/random.h"
#include "support/numbers.h"

namespace gaslab::impl {
namespace {

/// Of either sign, and of any size up to a million.
Number anyNumber(Random& dice) {
  const auto size = static_cast<std::int64_t>(dice.below(std::uint64_t{2} << dice.below(39))) + 1;
  return {dice.below(2) == 0 ? size : -size};
}

TEST(Fine, OneStepRoundsAsANumberDoes) {
  Random dice = Random::seeded(1, 0);
  Arithmetic math;
  for (int i = 0; i < 20'000; ++i) {
    const Number a = anyNumber(dice);
    const Number b = anyNumber(dice);
    ASSERT_EQ(productOf(math, {a}, {b}).rounded, a * b);
    ASSERT_EQ(productOf(math, {a}, {b}), wideProduct(math, {a}, {b}));
    ASSERT_EQ(quotientOf(math, {a}, {b}).rounded, a / b);
  }
}

TEST(Fine, MultiplyingUndoesDividing) {
  Random dice = Random::seeded(2, 0);
  Arithmetic math;
  for (int i = 0; i < 20'000; ++i) {
    const Number a = anyNumber(dice);
    const Number b = anyNumber(dice);
    ASSERT_EQ(productOf(math, quotientOf(math, {a}, {b}), {b}).rounded, a) << b.toString();
  }
}

TEST(Fine, ThirdsAddUpToTheWhole) {
  Arithmetic math;
  const Fine third = quotientOf(math, {Number::whole(100)}, {Number::whole(3)});
  EXPECT_EQ(third.rounded, test::decimal("33.333333"));
  EXPECT_EQ(sumOf(math, sumOf(math, third, third), third).rounded, Number::whole(100));
}

}  // namespace
}  // namespace gaslab::impl
