#include <cmath>

#include "lab/balance/batches.h"
#include "support/random_project.h"

namespace gaslab::test {
namespace {

struct Wins {
  double blue = 0, red = 0;

  /// How many standard deviations they are from those of a fair coin.
  double bias() const { return std::abs(blue - red) / std::sqrt(std::max(1.0, blue + red)); }
};

TEST(Fairness, MirroredTeamsOfRandomKitsWinEquallyOften) {
  constexpr int kRuns = 60;
  const std::uint64_t kits = seedCount(40);
  Wins total;
  for (std::uint64_t seed = 1; seed <= kits; ++seed) {
    const std::string yaml = randomMirror(seed);
    const Batch batch = played(yaml, kRuns, {.seed = seed});
    const Wins wins{meanOf(batch, "Blue.winRate") * kRuns, meanOf(batch, "Red.winRate") * kRuns};
    ASSERT_LT(wins.bias(), 4.5) << wins.blue << " to " << wins.red << " in\n" << yaml;
    total = {total.blue + wins.blue, total.red + wins.red};
  }
  EXPECT_LT(total.bias(), 3.5) << total.blue << " to " << total.red;
  EXPECT_GT(total.blue + total.red, static_cast<double>(kits) * kRuns / 2) << "too few fights are decided";
}

TEST(Fairness, AHeroWhoIsEvenAtOneLevelIsEvenAtEach) {
  const Project project = loadValid(R"(
Abilities: {Hit: {MainActions: [Wait: 1, Damage: [100, 200, 300]]}, Claw: {MainActions: [Wait: 1, Damage: $ATK]}}
Scenarios:
  Duel:
    Duration: 11
    Units:
      hero: {Abilities: [Hit], Rotation: [Hit]}
      wolf: {Abilities: [Claw], Rotation: [Claw], Attributes: {ATK: [100, 200, 300]}}
)");
  for (const int level : {1, 2, 3}) {
    EXPECT_NEAR(meanOf(played(project, 200, {.level = Number::whole(level)}), "Blue.winRate"), 0.5, 0.12) << level;
    EXPECT_NEAR(meanOf(played(project, 200, {.overrides = {{"level", Number::whole(level)}}}), "Blue.winRate"), 0.5,
                0.12);
  }
}

}  // namespace
}  // namespace gaslab::test
