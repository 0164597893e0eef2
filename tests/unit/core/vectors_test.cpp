#include "core/vectors.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/random.h"

namespace gaslab::impl {
namespace {

TEST(SmallVector, AgreesWithAVectorThroughGrowthAndCopies) {
  Random random = Random::seeded(3, 0);
  SmallVector<int, 2> small;
  std::vector<int> plain;
  for (int step = 0; step < 400; ++step) {
    if (plain.empty() || random.below(5) < 3) {
      plain.push_back(small.push(step));
    } else {
      const auto at = static_cast<std::ptrdiff_t>(random.below(plain.size()));
      small.erase(small.begin() + at);
      plain.erase(plain.begin() + at);
    }
    SmallVector<int, 2> copy = small;
    small.clear();
    small.push(-1);
    ASSERT_THAT(std::vector(copy.begin(), copy.end()), testing::ElementsAreArray(plain));
    small = copy;
  }
}

TEST(SortBy, GivesWhatAStableSortDoes) {
  Random dice{3};
  for (std::size_t size = 0; size < 60; ++size) {
    std::vector<std::pair<std::uint64_t, std::string>> items;
    while (items.size() < size) items.emplace_back(dice.below(9), std::to_string(items.size()));
    auto expected = items;
    const auto key = [](const auto& item) { return item.first; };
    std::ranges::stable_sort(expected, {}, key);
    sortBy(items, key);
    ASSERT_EQ(items, expected);
  }
}

}  // namespace
}  // namespace gaslab::impl
