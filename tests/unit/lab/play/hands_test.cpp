#include "lab/play/playing.h"

namespace gaslab::test {
namespace {

using ::testing::HasSubstr;

constexpr const char* kYard = R"(
Abilities:
  Zap: {Targeting: Enemy, Range: 6, Cooldown: 1, Cost: {MANA: 30}, MainActions: [Damage: 100]}
  Jab: {Targeting: Enemy, Range: 1, MainActions: [Damage: 1, Wait: 0.5]}
  Blast:
    Targeting: Point
    Range: 8
    MainActions: [Wait: 0.5, FindSkillTargetInRange: {Circle: {Center: $POINT, Radius: 2}}]
  Bow:
    Targeting: Point
    MainActions: [Wait: 0.2, WaitEvent: Event.Input.Released, CreateProjectile: Arrow]
    Projectiles:
      Arrow: {ProjectileType: DIRECTIONAL, MoveSpeed: 60, Distance: 20, OnProjectileHit: [Damage: 50]}
  Whistle: {Targeting: Self, MainActions: [Summon: {Preset: Wolf, At: [0, -4]}]}
Presets: {Wolf: {Abilities: [Zap]}}
Scenarios:
  Yard:
    Duration: 3
    Units:
      hero: {Abilities: [Zap, Jab, Blast, Bow], Rotation: [Zap]}
      near: {Position: [4, 0], Abilities: [Whistle]}
      far: {Position: [0, 12]}
    Walls: [{From: [-5, -3], To: [-5, 3]}]
    Script:
      - {At: 0, Cast: Zap, Result: Success}
      - {At: 2, Unit: near, Cast: Whistle}
    Expect: [That: $near.HP < 1000]
)";

class Yard : public ::testing::Test {
 protected:
  void TearDown() override { expectSameWhenKept(play, {{kFileName, text}}); }

  void edit(std::string_view old, std::string_view changed) {
    text = replaced(text, old, changed);
    play.reload(loadValid(text));
  }
  void pointAt(std::string_view x, std::string_view y, std::string aiming = "") {
    play.hold({.pointer = spot(x, y), .aiming = std::move(aiming)});
  }
  Spot place() {
    const ArenaUnit hero = shown(play.view(), "hero");
    return {hero.x, hero.y};
  }
  std::ptrdiff_t countOf(std::string_view part) const {
    const std::string written = play.played().text;
    return (std::ssize(written) - std::ssize(replaced(written, part, ""))) / std::ssize(part);
  }

  std::string text = kYard;
  Play play{loadValid(kYard), {}};
};

TEST_F(Yard, ThePlayerDoesNothingUntilToldAndTheFightOutlastsItsDuration) {
  play.advance(600);
  EXPECT_EQ(play.view().frame.tick, 600);
  EXPECT_EQ(healthOf(play, "near"), decimal("1000"));
  EXPECT_EQ(shown(play.view(), "Wolf#1").y, decimal("-4"));
}

TEST_F(Yard, IsWrittenInFewLines) {
  play.hold({.heading = spot("0", "1")});
  play.advance(30);
  pointAt("4", "0.2");
  tap(play, "Zap");
  play.advance(30);
  EXPECT_EQ(play.played().text, R"(Scenarios:
  Played as hero:
    Duration: 1
    Units:
      hero: {Abilities: [Zap, Jab, Blast, Bow], Rotation: [Zap]}
      near: {Position: [4, 0], Abilities: [Whistle]}
      far: {Position: [0, 12]}
    Walls:
      - {From: [-5, -3], To: [-5, 3]}
    Script:
      - {At: 0, Control: true}
      - {At: 0.02, Walk: [0, 100]}
      - {At: 0.52, Cast: Zap, Target: near}
      - {At: 0.52, Stop: true}
)");
}

TEST_F(Yard, ACastShowsInTheVeryNextTick) {
  tap(play, "Jab");
  pointAt("3", "3");
  play.make(Gesture::Press, "Blast");
  play.advance(1);
  EXPECT_THAT(shown(play.view(), "hero").casting, ::testing::ElementsAre("Blast"));
}

TEST_F(Yard, AHeadingStopsAtAWallHeadOnAndSlidesAlongItOtherwise) {
  play.hold({.heading = spot("-1", "0")});
  play.advance(180);
  EXPECT_EQ(place().x, decimal("-4.9"));
  EXPECT_EQ(place().y, decimal("0"));
  play.hold({.heading = spot("-1", "1")});
  play.advance(120);
  EXPECT_LT(place().x, decimal("-7"));
  EXPECT_LE(countOf("Walk"), 4);
}

TEST_F(Yard, ADraggedPointerIsFollowedToWhereItRests) {
  for (int step = 1; step <= 60; ++step) {
    play.hold({.pointer = Spot{{step * Number::kScale / 10}, decimal("-9")}});
    play.make(Gesture::Go);
    play.advance(1);
  }
  play.advance(180);
  EXPECT_EQ(place().x, decimal("6"));
  EXPECT_EQ(place().y, decimal("-9"));
  EXPECT_LE(countOf("Walk"), 7);
}

TEST_F(Yard, ThePointerPicksTheUnitThatItIsAtAndThePlayerWalksIntoRange) {
  pointAt("0", "11.5");
  tap(play, "Zap");
  play.advance(120);
  EXPECT_EQ(healthOf(play, "far"), decimal("900"));
  EXPECT_EQ(place().y, decimal("6"));
}

TEST_F(Yard, APointerAtNobodyMeansSomeoneInRange) {
  pointAt("0", "9");
  tap(play, "Zap");
  play.advance(1);
  EXPECT_EQ(healthOf(play, "near"), decimal("900"));
}

TEST_F(Yard, AHeldKeyCastsAgainUntilThereIsNothingToPayWith) {
  play.make(Gesture::Press, "Zap");
  play.advance(600);
  EXPECT_EQ(countOf("Cast: Zap"), 3);
  EXPECT_FALSE(play.view().refused);
  play.make(Gesture::Release, "Zap");
  tap(play, "Zap");
  play.advance(1);
  const PlayView view = play.view();
  EXPECT_EQ(view.refused.value_or(RefusedCast{}).reason, "Not enough MANA");
  EXPECT_FALSE(view.hotbar[0].costs[0].isAffordable);
  EXPECT_EQ(countOf("Release"), 0);
}

TEST_F(Yard, APressWaitsForTheLastOfACooldownAndNoLonger) {
  tap(play, "Zap");
  play.advance(30);
  EXPECT_EQ(play.view().hotbar[0].fullCooldown, decimal("1"));
  tap(play, "Zap");
  play.advance(20);
  EXPECT_EQ(play.view().refused.value_or(RefusedCast{}).reason, "Not ready yet");
  tap(play, "Zap");
  play.advance(60);
  EXPECT_THAT(play.played().text, HasSubstr("{At: 1.02, Cast: Zap}"));
  EXPECT_EQ(countOf("Cast: Zap"), 2);
}

TEST_F(Yard, AChargedShotGoesWhereThePointerIsAtItsRelease) {
  EXPECT_FALSE(play.view().hotbar[2].canCharge);
  EXPECT_TRUE(play.view().hotbar[3].canCharge);
  pointAt("4", "0");
  play.make(Gesture::Press, "Bow");
  play.advance(60);
  EXPECT_TRUE(play.view().hotbar[3].isCharging);
  pointAt("0", "3");
  play.make(Gesture::Release, "Bow");
  pointAt("4", "0");
  play.advance(30);
  EXPECT_EQ(healthOf(play, "near"), decimal("1000"));
  EXPECT_EQ(healthOf(play, "far"), decimal("950"));
}

TEST_F(Yard, ATapThatEndsBeforeTheWindUpStillShoots) {
  pointAt("4", "0");
  tap(play, "Bow");
  play.advance(30);
  EXPECT_EQ(healthOf(play, "near"), decimal("950"));
}

TEST_F(Yard, WithNoPointerADashGoesByTheHeadingAndABlastAtTheNearestEnemy) {
  play.hold({.heading = spot("0", "-1"), .aiming = "Blast"});
  EXPECT_EQ(play.view().aim.value_or(AimPreview{}).spot.x, decimal("4"));
  edit("Wait: 0.5, FindSkillTargetInRange: {Circle: {Center: $POINT, Radius: 2}}", "Move: {To: $POINT}");
  tap(play, "Blast");
  play.advance(1);
  EXPECT_EQ(place().x, decimal("0"));
  EXPECT_EQ(place().y, decimal("-7.9"));
}

TEST_F(Yard, HaltCancelsACharge) {
  play.make(Gesture::Press, "Bow");
  play.advance(30);
  play.make(Gesture::Halt);
  play.advance(1);
  EXPECT_FALSE(play.view().hotbar[3].isActive);
}

TEST_F(Yard, AHiddenAbilityHasNoSlotAndNoCastBarAndCannotBeHalted) {
  edit("Jab: {", "Jab: {Hidden: true, ");
  edit("Range: 1, ", "");
  edit("[Damage: 100]", "[ActivateAbility: Jab]");
  edit("[Damage: 1, Wait: 0.5]", "[Wait: 0.5, Damage: 1]");
  tap(play, "Zap");
  play.advance(2);
  const PlayView view = play.view();
  ASSERT_EQ(view.hotbar.size(), 3);
  EXPECT_EQ(view.hotbar[1].name, "Blast");
  EXPECT_TRUE(shown(view, "hero").casts.empty());
  EXPECT_EQ(std::ranges::count(view.frame.flashes, FlashKind::Cast, &ArenaFlash::kind), 1);
  play.make(Gesture::Halt);
  play.advance(60);
  EXPECT_EQ(healthOf(play, "near"), decimal("999"));
}

TEST_F(Yard, ThePreviewHasTheShapeAtThePointerWithinRange) {
  pointAt("0", "30", "Blast");
  const AimPreview blast = play.view().aim.value_or(AimPreview{});
  EXPECT_EQ(blast.range, decimal("8"));
  ASSERT_EQ(blast.shapes.size(), 1);
  EXPECT_EQ(blast.shapes[0].y, decimal("7.9"));
  EXPECT_EQ(blast.shapes[0].radius, decimal("2"));

  pointAt("0", "-3", "Bow");
  const AimPreview bow = play.view().aim.value_or(AimPreview{});
  ASSERT_EQ(bow.shapes.size(), 1);
  EXPECT_EQ(bow.shapes[0].kind, ShapeKind::Box);
  EXPECT_EQ(bow.shapes[0].length, decimal("20"));
  EXPECT_EQ(bow.shapes[0].facing, decimal("-90"));

  pointAt("0", "12", "Zap");
  EXPECT_FALSE(play.view().aim.value_or(AimPreview{}).isInRange);
}

TEST_F(Yard, AnEditTakesEffectAndTimeGoesOn) {
  tap(play, "Zap");
  play.advance(90);
  edit("Damage: 100", "Damage: 300");
  EXPECT_EQ(play.view().frame.tick, 90);
  tap(play, "Zap");
  play.advance(1);
  EXPECT_EQ(healthOf(play, "near"), decimal("400"));
}

TEST_F(Yard, AnEditOfTheTickRateKeepsTheTimes) {
  play.advance(29);
  tap(play, "Zap");
  play.advance(31);
  edit("Presets:", "Rules: {TickRate: 10}\nPresets:");
  EXPECT_EQ(play.view().frame.tick, 10);
  EXPECT_THAT(play.played().text, HasSubstr("{At: 0.5, Cast: Zap}"));
}

TEST_F(Yard, CastsOfAnAbilityThatIsTakenAwayComeBackWithIt) {
  tap(play, "Blast");
  play.advance(10);
  edit("Jab, Blast, Bow", "Jab, Bow");
  EXPECT_THAT(play.played().text, HasSubstr("  # - {At: 0.02, Cast: Blast}"));
  expectSameWhenKept(play, {{kFileName, text}});
  edit("Jab, Bow", "Jab, Blast, Bow");
  EXPECT_THAT(play.played().text, HasSubstr("  - {At: 0.02, Cast: Blast}"));
}

TEST_F(Yard, ARenameKeepsTheOrders) {
  play = Play(loadValid(text), {.run = {.scenario = "Yard"}});
  pointAt("4", "0");
  tap(play, "Zap");
  play.advance(130);
  pointAt("0", "-4");
  tap(play, "Zap");
  play.advance(1);
  for (const auto& [old, changed] :
       {std::pair("Zap", "Jolt"), {"hero", "mage"}, {"near", "nigh"}, {"Wolf", "Hound"}, {"Yard", "Court"}})
    edit(old, changed);
  EXPECT_EQ(play.played().scenario, "Played as mage");
  EXPECT_EQ(healthOf(play, "nigh"), decimal("900"));
  EXPECT_EQ(healthOf(play, "Hound#1"), decimal("900"));
}

TEST_F(Yard, ARefusalNamesWhatDisables) {
  edit("Presets:", "Effects: {Daze: {Duration: 1, GrantedTags: State.Stunned}}\nPresets:");
  edit("hero: {", "hero: {Effects: [Daze], ");
  tap(play, "Zap");
  play.advance(1);
  EXPECT_EQ(play.view().refused.value_or(RefusedCast{}).reason, "Prevented by Daze");
}

TEST_F(Yard, ABrokenEditLeavesTheFightAsItWas) {
  play.advance(10);
  EXPECT_THROW(play.reload(loadYaml("Abilities: [")), UsageError);
  EXPECT_THROW(play.reload(loadValid(replaced(text, "hero: {", "squire: {}\n      heroine: {"))), UsageError);
  EXPECT_EQ(play.view().frame.tick, 10);
}

TEST_F(Yard, ASummonCanBeAimedAtAndPlayed) {
  play.advance(130);
  pointAt("0", "-4");
  tap(play, "Zap");
  play.advance(1);
  EXPECT_EQ(healthOf(play, "Wolf#1"), decimal("900"));

  Play wolf(loadValid(text), {.unit = "Wolf#1"});
  tap(wolf, "Zap");
  wolf.advance(1);
  EXPECT_EQ(wolf.view().frame.tick, 122);
  EXPECT_EQ(healthOf(wolf, "hero"), decimal("900"));
  expectSameWhenKept(wolf, {{kFileName, text}});
  EXPECT_THROW(Play(loadValid(text), {.unit = "Wolf#1", .training = true}), UsageError);
}

TEST_F(Yard, AnUnknownUnitIsRefusedWithThoseThereAre) {
  EXPECT_THAT([&] { Play(loadValid(text), {.unit = "Hero"}); },
              ::testing::ThrowsMessage<UsageError>(HasSubstr("hero, near, far")));
}

TEST_F(Yard, TrainingIsFreeAndMetered) {
  play = Play(loadValid(text), {.training = true});
  play.make(Gesture::Press, "Zap");
  play.advance(18 * 11 + 1);
  const PlayView view = play.view();
  EXPECT_EQ(view.meter.damage, decimal("1200"));
  EXPECT_EQ(view.meter.seconds, decimal("3.3"));
  EXPECT_EQ(view.meter.lines.at(0).name, "Zap");
  EXPECT_EQ(healthOf(play, "near"), decimal("800"));
  EXPECT_EQ(view.state, FightState::Fighting);
}

TEST_F(Yard, ItSaysWhoWon) {
  edit("Range: 6, Cooldown: 1, Cost: {MANA: 30}, MainActions: [Damage: 100]", "MainActions: [Damage: 1000]");
  play.make(Gesture::Press, "Zap");
  play.advance(60);
  EXPECT_EQ(play.view().state, FightState::Won);
}

}  // namespace
}  // namespace gaslab::test
