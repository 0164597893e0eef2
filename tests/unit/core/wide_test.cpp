// The integers that a compiler without 128 bits gets, against this compiler's own.
#include "core/wide.h"

#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <string>

#include "core/random.h"

namespace gaslab::impl {
namespace {

constexpr int kPairsOfOperands = 20'000;

/// Quarters that are empty, full or one off make the carries and the worst guesses of a quotient.
UnsignedWide awkwardBits(Random& random) {
  UnsignedWide bits = 0;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const std::array<std::uint64_t, 8> choices{0,           1,           0x7fff'ffff,         0x8000'0000,
                                               0xffff'fffe, 0xffff'ffff, random.next() >> 32, random.next() >> 32};
    bits = (bits << 32) + choices.at(random.below(choices.size()));
  }
  const UnsignedWide shortened = random.below(4) == 0 ? bits : bits >> static_cast<int>(random.below(128));
  return random.below(2) == 0 ? shortened : -shortened;
}

template <bool IsSigned>
WordPair<IsSigned> wordsOfWide(UnsignedWide bits) {
  return WordPair<IsSigned>::of(static_cast<std::uint64_t>(bits >> 64), static_cast<std::uint64_t>(bits));
}

/// The operators that give another result than the compiler's. Sums are unsigned there, as those may wrap round.
template <class Native, bool IsSigned>
std::string operatorsThatDiffer(UnsignedWide first, UnsignedWide second, int bits) {
  const auto a = wordsOfWide<IsSigned>(first);
  const auto b = wordsOfWide<IsSigned>(second);
  const auto x = static_cast<Native>(first);
  const auto y = static_cast<Native>(second);
  std::string wrong;
  const auto compare = [&](const char* sign, WordPair<IsSigned> found, UnsignedWide expected) {
    const auto words = wordsOfWide<IsSigned>(expected);
    if (found.low != words.low || found.high != words.high) wrong += sign;
  };
  compare(" +", a + b, first + second);
  compare(" -", a - b, first - second);
  compare(" negation", -a, -first);
  compare(" *", a * b, first * second);
  compare(" <<", a << bits, first << bits);
  compare(" >>", a >> bits, x >> bits);
  const bool overflows = IsSigned && first == UnsignedWide{1} << 127 && second + 1 == 0;
  if (y != 0 && !overflows) {
    compare(" /", a / b, x / y);
    compare(" %", a % b, x % y);
  }
  if ((a <=> b) != (x <=> y) || (a == b) != (x == y)) wrong += " <=>";
  return wrong;
}

TEST(WordPair, GivesWhatTheCompilersIntegersGive) {
  Random random = Random::seeded(128, 0);
  for (int i = 0; i < kPairsOfOperands; ++i) {
    const UnsignedWide first = awkwardBits(random);
    const UnsignedWide second = awkwardBits(random);
    const auto bits = static_cast<int>(random.below(128));
    ASSERT_EQ((operatorsThatDiffer<Wide, true>(first, second, bits)), "") << "signed, at try " << i;
    ASSERT_EQ((operatorsThatDiffer<UnsignedWide, false>(first, second, bits)), "") << "unsigned, at try " << i;
  }
}

TEST(WordPair, KeepsTheValueOfANarrowerInteger) {
  constexpr std::uint64_t kOnes = std::numeric_limits<std::uint64_t>::max();
  EXPECT_TRUE(WordPair<true>(-2) == WordPair<true>::of(kOnes, kOnes - 1));
  EXPECT_TRUE(WordPair<true>(kOnes) == WordPair<true>::of(0, kOnes));
  EXPECT_EQ(static_cast<std::int64_t>(WordPair<true>(-2)), -2);
}

TEST(WordPair, APortableSumKnowsWhenItOverflows) {
  Random random = Random::seeded(64, 0);
  for (int i = 0; i < kPairsOfOperands; ++i) {
    const auto a = static_cast<std::int64_t>(awkwardBits(random));
    const auto b = static_cast<std::int64_t>(awkwardBits(random));
    const Wide exact = Wide{a} + b;
    std::int64_t sum = 0;
    ASSERT_EQ(addsPortably(a, b, sum), exact == static_cast<std::int64_t>(exact)) << a << " + " << b;
    ASSERT_EQ(sum, static_cast<std::int64_t>(exact)) << a << " + " << b;
  }
}

}  // namespace
}  // namespace gaslab::impl
