#include "core/ticks.h"

#include <gtest/gtest.h>

#include "support/numbers.h"

namespace gaslab::impl {
namespace {

using test::decimal;

constexpr TickRate kSixty{60};

TEST(Ticks, ASpanIsTheNearestCountWithHalvesUp) {
  EXPECT_EQ(kSixty.span(decimal("0.025")), 2);
  EXPECT_EQ(kSixty.span(decimal("0.024999")), 1);
  EXPECT_EQ(kSixty.span(decimal("0.000001")), 1);
  EXPECT_EQ(kSixty.span(kZero), 0);
  EXPECT_EQ(kSixty.span(decimal("-3")), 0);
}

TEST(Ticks, NeverStaysNever) {
  EXPECT_EQ(kSixty.span(kLargest), kNever);
  EXPECT_EQ(kSixty.seconds(kNever), kLargest);
  EXPECT_EQ(laterBy(kNever, kNever), kNever);
  EXPECT_EQ(kSixty.beat(kSixty.period({kLargest}), 1'000'000), kNever);
}

TEST(Ticks, SurviveTheTripThroughSeconds) {
  for (const TickRate rate : {TickRate{1}, TickRate{7}, kSixty, TickRate{144}, TickRate{9'999}}) {
    for (Tick ticks = 0; ticks < 2'000; ++ticks) ASSERT_EQ(rate.span(rate.seconds(ticks)), ticks);
  }
}

TEST(Ticks, BeatsDoNotDrift) {
  // 0.125 s is 7.5 ticks.
  EXPECT_EQ(kSixty.beat(kSixty.period({decimal("0.125")}), 1), 8);
  EXPECT_EQ(kSixty.beat(kSixty.period({decimal("0.125")}), 2), 15);
  EXPECT_EQ(kSixty.beat(kSixty.period({decimal("0.125")}), 8'000), 60'000);
  EXPECT_EQ(kSixty.beat(kSixty.period({kSixty.seconds(1)}), 1'000'000), 1'000'000);
}

TEST(Ticks, SpansThatFollowEachOtherGatherNoError) {
  for (const std::string_view seconds : {"0.025", "0.07", "0.333333", "1.0083"}) {
    const Span each = kSixty.exactSpan({decimal(seconds)});
    Span last;
    Tick total = 0;
    for (int count = 1; count <= 500; ++count) {
      last = each.following(last.rest);
      total += last.ticks;
      ASSERT_EQ(total, kSixty.span(scaled(decimal(seconds), count, 1))) << count << " of " << seconds;
    }
  }
}

TEST(Ticks, AreParsedFromTimes) {
  EXPECT_EQ(parseTime("1.5", 60), 90);
  EXPECT_EQ(parseTime("250ms", 60), 15);
  EXPECT_EQ(parseTime("12f", 30), 12);
  for (const std::string_view text : {"", "-1", "5%", "1s "}) EXPECT_FALSE(parseTime(text, 60)) << text;
}

}  // namespace
}  // namespace gaslab::impl
