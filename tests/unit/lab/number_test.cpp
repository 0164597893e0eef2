#include "gaslab/number.h"

#include <gmock/gmock.h>

namespace gaslab::test {
namespace {

TEST(NearestNumber, RoundsToAMillionthAndStaysInRange) {
  EXPECT_EQ(Number::nearest(0.1 + 0.2).toString(), "0.3");
  EXPECT_EQ(Number::nearest(-1.9999996).toString(), "-2");
  EXPECT_EQ(Number::nearest(1e300).toString(), "9223372036854.775807");
  EXPECT_EQ(Number::nearest(-std::numeric_limits<double>::infinity()).toString(), "-9223372036854.775807");
  EXPECT_EQ(Number::nearest(std::numeric_limits<double>::quiet_NaN()).toString(), "0");
}

}  // namespace
}  // namespace gaslab::test
