#include <array>

#include "lab/runs.h"
#include "support/random_project.h"

namespace gaslab::test {
namespace {

using ::testing::ElementsAre;

constexpr std::array kBarWords{"cast",   "action",   "clip", "cooldown", "charges", "granted",
                               "effect", "inactive", "tag",  "cue",      "wall",    "clock"};
constexpr std::array kMarkWords{"failed",  "cancelled", "recast", "action", "instant", "refused",
                                "refresh", "overflow",  "beat",   "cue",    "buffered"};

/// At 10 ticks a second, for 5 s, with one unit.
PlayedRun scripted(const std::string& definitions, const std::string& unit, const std::string& script) {
  return finished("Rules: {TickRate: 10}\n" + definitions + "\nScenarios: {S: {Duration: 5, Units: {a: {" + unit +
                  "}}, Script: [" + script + "]}}");
}

const LaneData& laneNamed(PlayedRun& run, LaneKind kind, std::string_view name) {
  const std::vector<Lane>& lanes = run.lanes();
  const auto found =
      std::ranges::find_if(lanes, [&](const Lane& lane) { return lane.kind == kind && lane.name == name; });
  return run.laneData(static_cast<int>(found - lanes.begin()));
}

/// Each as "row: kind from-to ×count label".
std::vector<std::string> barsOf(const LaneData& data) {
  std::vector<std::string> texts;
  for (const Bar& bar : data.bars) {
    std::string text = std::to_string(bar.row) + ": " + kBarWords[static_cast<std::size_t>(bar.kind)] + ' ' +
                       std::to_string(bar.from) + '-' + std::to_string(bar.to);
    if (bar.count != 1) text += " ×" + std::to_string(bar.count);
    texts.push_back(bar.label < 0 ? text : text + ' ' + data.labels[bar.label]);
  }
  return texts;
}

std::vector<std::string> marksOf(const LaneData& data) {
  std::vector<std::string> texts;
  texts.reserve(data.marks.size());
  for (const Mark& mark : data.marks) {
    texts.push_back(std::to_string(mark.row) + ": " + kMarkWords[static_cast<std::size_t>(mark.kind)] + ' ' +
                    std::to_string(mark.tick));
  }
  return texts;
}

TEST(Lanes, ShowAStoppedClockAWallAndAPressThatWaits) {
  PlayedRun run = scripted(R"(Use: [Combat]
Abilities: {Fence: {Cooldown: 1, Buffer: 0.5, MainActions: [CreateWall: {Length: 2, At: [3, 0], Lifetime: 0.5}]}}
Effects: {Stasis: {Duration: 1, OverrideAttributes: {TIME_SCALE: 0}}})",
                           "Abilities: [Fence]", "Cast: Fence, {At: 0.5, Apply: Stasis}, {At: 1.7, Cast: Fence}");
  EXPECT_THAT(barsOf(laneNamed(run, LaneKind::Clock, "Clock")), ElementsAre("0: clock 5-15 stopped"));
  const LaneData& fence = laneNamed(run, LaneKind::Ability, "Fence");
  EXPECT_THAT(barsOf(fence),
              ::testing::IsSupersetOf({::testing::EndsWith("wall 0-5 Wall"), ::testing::EndsWith("cooldown 0-20"),
                                       ::testing::EndsWith("wall 20-25 Wall")}));
  EXPECT_THAT(marksOf(fence), ::testing::Contains("0: buffered 17"));
  for (const Lane& lane : run.lanes()) EXPECT_FALSE(lane.name.starts_with("Combat.")) << "It is hidden";
}

TEST(Lanes, CutAnInstanceAtEachStackAndMarkItsRefreshesAndBeats) {
  PlayedRun run =
      scripted("Effects: {E: {Duration: 2, Period: 1.5, AddAttributes: {HP: -1}, Stacking: {LimitCount: 2}}}", "",
               "{Every: 1, Until: 2, Apply: E}");
  const LaneData& lane = laneNamed(run, LaneKind::Effect, "E");
  EXPECT_THAT(barsOf(lane), ElementsAre("0: effect 0-10", "0: effect 10-40 ×2"));
  EXPECT_THAT(marksOf(lane), ElementsAre("0: refresh 10", "0: beat 15", "0: refresh 20", "0: beat 30"));
}

TEST(Lanes, GiveOverlappingInstancesRowsAndReuseThem) {
  PlayedRun run = scripted("Effects: {E: {Duration: 2}}", "", "{Every: 1, Until: 2, Apply: E}, {At: 4.5, Apply: E}");
  EXPECT_THAT(barsOf(laneNamed(run, LaneKind::Effect, "E")),
              ElementsAre("0: effect 0-20", "1: effect 10-30", "0: effect 20-40", "0: effect 45-51"));
  EXPECT_EQ(run.lanes().front().rows, 2);
}

TEST(Lanes, ShowInactiveSpansThatExplainThemselves) {
  PlayedRun run = scripted("Effects: {E: {Duration: 4, OngoingRequiredTags: Lit}}", "",
                           "{Apply: E}, {At: 1, AddTag: Lit}, {At: 2, RemoveTag: Lit}");
  const LaneData& lane = laneNamed(run, LaneKind::Effect, "E");
  ASSERT_THAT(barsOf(lane), ElementsAre("0: inactive 0-10", "0: effect 10-20", "0: inactive 20-40"));
  EXPECT_FALSE(run.explainEvent(lane.bars[0].event).checks.at(0).passed);
}

TEST(Lanes, CountATagsGrants) {
  PlayedRun run = scripted("Effects: {E: {Duration: 2, GrantedTags: T}}", "", "{Every: 1, Until: 1, Apply: E}");
  EXPECT_THAT(barsOf(laneNamed(run, LaneKind::Tag, "T")),
              ElementsAre("0: tag 0-10", "0: tag 10-20 ×2", "0: tag 20-30"));
}

TEST(Lanes, ShowACastWithItsWaitsAndItsShortenedCooldown) {
  PlayedRun run = scripted(
      "Abilities: {A: {Cooldown: 4, MainActions: [{Wait: 0.5}, {Heal: {Target: $SELF, Amount: 1}}, {Wait: 9}]}}",
      "Abilities: [A]",
      "{Cast: A}, {At: 1, Cancel: A}, {At: 2, Cast: A}, {At: 2, Actions: [{ReduceCooldown: {By: 1}}]}");
  const LaneData& lane = laneNamed(run, LaneKind::Ability, "A");
  EXPECT_THAT(barsOf(lane),
              ElementsAre("0: cast 0-10", "2: cooldown 0-30", "1: action 0-5 Wait", "1: action 5-10 Wait"));
  EXPECT_THAT(marksOf(lane), ElementsAre("1: action 5", "0: cancelled 10", "0: failed 20"));
}

TEST(Lanes, EndACooldownWithItsEffect) {
  PlayedRun run = scripted("Effects: {Cool: {Duration: 4, GrantedTags: Cooling}}\nAbilities: {A: {Cooldown: Cool}}",
                           "Abilities: [A]", "{Cast: A}, {At: 1, Remove: Cool}");
  EXPECT_THAT(barsOf(laneNamed(run, LaneKind::Ability, "A")), ElementsAre("0: cast 0-0", "1: cooldown 0-10"));
}

TEST(Lanes, FollowCharges) {
  PlayedRun run =
      scripted("Abilities: {A: {Cooldown: 1.5, Charges: 2}}", "Abilities: [A]", "{At: 1, Cast: A}, {At: 2, Cast: A}");
  EXPECT_THAT(
      barsOf(laneNamed(run, LaneKind::Ability, "A")),
      ElementsAre("2: charges 0-10 ×2", "0: cast 10-10", "2: charges 10-20", "1: cooldown 10-25", "0: cast 20-20",
                  "2: charges 20-25 ×0", "2: charges 25-40", "1: cooldown 25-40", "2: charges 40-51 ×2"));
}

TEST(Lanes, ShowAGrantedAbilityWithItsClipsAndCues) {
  PlayedRun run = scripted(R"(
Effects: {Gift: {Duration: 3, GrantedAbilities: [{Ability: A}]}, Guard: {Duration: Infinite}}
Abilities:
  A:
    Timeline:
      Tracks:
        - Buff: [{From: 0, To: 1, Effect: Guard}]
        - DurationalCue: [{From: 0.5, To: 1.5, Cue: Glow}])",
                           "", "{At: 1, Apply: Gift}, {At: 2, Cast: A}");
  EXPECT_THAT(barsOf(laneNamed(run, LaneKind::Ability, "A")),
              ElementsAre("0: granted 10-40", "0: cast 20-35", "1: clip 20-30 Guard", "2: clip 25-35 Glow"));
  EXPECT_THAT(barsOf(laneNamed(run, LaneKind::Cue, "Glow")), ElementsAre("0: cue 25-35"));
  const auto isGlowing = [&](Tick tick) {
    return std::ranges::count(run.arenaAt(tick).flashes, FlashKind::LastingCue, &ArenaFlash::kind) == 1;
  };
  EXPECT_THAT((std::array{isGlowing(24), isGlowing(25), isGlowing(34), isGlowing(35)}),
              ElementsAre(false, true, true, false));
}

TEST(Lanes, TellAPassiveFromACast) {
  PlayedRun run = scripted("Abilities: {P: {Passive: true}, A: {}}", "Abilities: [P, A]", "{Cast: A}");
  EXPECT_THAT(run.lanes(), ElementsAre(testing::Field(&Lane::passive, true), testing::Field(&Lane::passive, false)));
}

TEST(Lanes, EndWithASummon) {
  PlayedRun run =
      scripted("Presets: {Pet: {Tags: Tame}}", "", "{At: 1, Actions: [{Summon: {Preset: Pet, Lifetime: 2}}]}");
  EXPECT_THAT(barsOf(laneNamed(run, LaneKind::Tag, "Tame")), ElementsAre("0: tag 10-30"));
}

TEST(Lanes, GrowWithTheRun) {
  PlayedRun run(loadValid("Effects: {E: {Duration: 1}}\nScenarios: {S: {Units: {a: {Effects: [E]}}}}"));
  run.advance(10);
  EXPECT_THAT(barsOf(run.laneData(0)), ElementsAre("0: effect 0-10"));
  run.advance();
  EXPECT_THAT(barsOf(run.laneData(0)), ElementsAre("0: effect 0-60"));
}

void expectTidy(const Lane& lane, const LaneData& data) {
  std::vector<Tick> takenUntil(static_cast<std::size_t>(lane.rows));
  ASSERT_TRUE(std::ranges::is_sorted(data.bars, {}, &Bar::from));
  for (const Bar& bar : data.bars) {
    ASSERT_LE(bar.from, bar.to);
    if (bar.kind == BarKind::Granted) continue;
    ASSERT_GE(bar.from, std::exchange(takenUntil.at(bar.row), bar.to)) << lane.name;
  }
}

TEST(Lanes, OfRandomProjectsNeverOverlapAndEndAtTheFinalValues) {
  std::uint64_t completed = 0;
  for (std::uint64_t seed = 1; seed <= seedCount(8); ++seed) {
    SCOPED_TRACE(seed);
    PlayedRun run = finished(randomProject(seed), {.limits = kShortLeash});
    // A run that is stopped has events from part of a tick, and states only for whole ones.
    const bool isWhole = run.summary().completed;
    completed += isWhole ? 1 : 0;
    for (int index = 0; index < std::ssize(run.lanes()); ++index) {
      const Lane& lane = run.lanes()[index];
      expectTidy(lane, run.laneData(index));
      if (!isWhole || lane.kind != LaneKind::Attribute || !run.unitAt(lane.unit, 30).present) continue;
      EXPECT_EQ(run.laneData(index).points.back().current, valueAt(run, lane.unit, lane.name, 30));
    }
  }
  EXPECT_GT(completed, seedCount(8) / 2);
}

}  // namespace

}  // namespace gaslab::test
