#include "lab/runs.h"

namespace gaslab::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// `a` casts `A` at `b` at once, with ten ticks to a second. Units 1 to 3 are enemies at 2, 6 and 10 m.
PlayedRun arenaOf(const std::string& ability, const std::string& target = "c", const std::string& more = "") {
  return finished("Use: [Combat]\nRules: {TickRate: 10}\n" + more + "\nAbilities: {A: " + ability + R"(}
Scenarios:
  S:
    Duration: 4
    Units: {a: {Abilities: [A]}, b: {Position: [2, 0]}, c: {Position: [6, 0]}, d: {Position: [10, 0]}}
    Script: [{Cast: A, Target: )" +
                  target + "}]");
}

std::vector<ArenaFlash> flashesOfKind(PlayedRun& run, Tick tick, FlashKind kind) {
  std::vector<ArenaFlash> flashes = run.arenaAt(tick).flashes;
  std::erase_if(flashes, [&](const ArenaFlash& flash) { return flash.kind != kind; });
  return flashes;
}

std::vector<std::string> linksOfDamage(PlayedRun run, Tick tick) {
  std::vector<std::string> links;
  for (const ArenaFlash& flash : flashesOfKind(run, tick, FlashKind::Damage)) {
    const std::string to = std::to_string(flash.unit) + " by " + flash.by;
    links.push_back(flash.link ? std::string(kWordsOfLinkKind.at(static_cast<std::size_t>(flash.link->kind))) + " " +
                                     std::to_string(flash.link->from) + " to " + to
                               : to);
  }
  return links;
}

TEST(ArenaLinks, AreSlashesNearbyAndBeamsFromAfar) {
  EXPECT_THAT(linksOfDamage(arenaOf("{MainActions: [Strike]}", "b"), 0), ElementsAre("slash 0 to 1 by A"));
  EXPECT_THAT(linksOfDamage(arenaOf("{MainActions: [Damage: 5]}"), 0), ElementsAre("beam 0 to 2 by A"));
}

TEST(ArenaLinks, GoFromVictimToVictimInAChain) {
  const std::string jump =
      "{FindSkillTarget: {Circle: {Radius: 4, Center: $SKILL_TARGET}, Exclude: $HIT, Sort: Nearest, MaxCount: 1}}, "
      "{Damage: {Target: $SKILL_TARGET, Amount: 5}}";
  EXPECT_THAT(linksOfDamage(arenaOf("{MainActions: [{Damage: 5}, " + jump + ", {Wait: 0.2}, " + jump + "]}", "b"), 2),
              ElementsAre("slash 0 to 1 by A", "chain 1 to 2 by A", "chain 2 to 3 by A"));
}

TEST(ArenaLinks, LeaveOutWhatAShotABlastOrABeatBrought) {
  EXPECT_THAT(linksOfDamage(arenaOf("{MainActions: [CreateProjectile: P], "
                                    "Projectiles: {P: {MoveSpeed: 20, OnProjectileHit: [Damage: 5]}}}"),
                            5),
              ElementsAre("2 by A.P"));
  EXPECT_THAT(linksOfDamage(arenaOf("{MainActions: [{FindSkillTarget: {Circle: {Radius: 7}}}, "
                                    "{Damage: {Target: $SKILL_TARGET, Amount: 5}}]}"),
                            0),
              ElementsAre("1 by A", "2 by A"));
  EXPECT_THAT(linksOfDamage(arenaOf("{MainActions: [ApplyEffect: E]}", "c",
                                    "Effects: {E: {Duration: 2, Period: 1, OnPeriod: [Damage: 5]}}"),
                            10),
              ElementsAre("2 by E"));
}

TEST(ArenaLinks, LeaveOutWhatRidesOnAShot) {
  EXPECT_THAT(
      linksOfDamage(arenaOf("{MainActions: [{CreateProjectile: P}, {Wait: 1}], "
                            "Projectiles: {P: {MoveSpeed: 20, OnProjectileHit: [Strike]}}, "
                            "Triggers: [{Event: Event.Attack.Hit, Actions: [Damage: {Target: $OTHER, Amount: 5}]}]}"),
                    5),
      ElementsAre("2 by A.P", "2 by A"));
}

TEST(ArenaCasts, FillOverAWindUpAndShowItsBlastBeforehand) {
  PlayedRun run = arenaOf(
      "{MainActions: [{Wait: 2}, {FindSkillTarget: {Circle: {Radius: 3, Center: $TARGET}}}, "
      "{Damage: {Target: $SKILL_TARGET, Amount: 5}}, {Wait: 1}]}");
  const ArenaFrame windUp = run.arenaAt(5);
  const ArenaTimer timer = windUp.units.at(0).casts.at(0).timer.value_or(ArenaTimer{});
  EXPECT_EQ(timer.elapsed, decimal("0.5"));
  EXPECT_EQ(timer.total, Number::whole(2));
  EXPECT_EQ(windUp.telegraphs.at(0).shape.x, Number::whole(6));
  EXPECT_EQ(windUp.telegraphs.at(0).shape.radius, Number::whole(3));
  EXPECT_EQ(run.arenaAt(25).units.at(0).casts.at(0).phase, CastPhase::Recovery);
  EXPECT_THAT(run.arenaAt(25).telegraphs, IsEmpty());
}

TEST(ArenaCasts, ChargeOverATimeout) {
  PlayedRun run = arenaOf("{Recastable: true, MainActions: [WaitEvent: {Event: Event.Ability.Recast, Timeout: 1.5}]}");
  const ArenaCast cast = run.arenaAt(10).units.at(0).casts.at(0);
  EXPECT_EQ(cast.phase, CastPhase::Charge);
  EXPECT_EQ(cast.timer.value_or(ArenaTimer{}).elapsed, Number::whole(1));
  EXPECT_EQ(cast.timer.value_or(ArenaTimer{}).total, decimal("1.5"));
}

TEST(ArenaTethers, LastAsLongAsAChannelOrAPull) {
  PlayedRun channel =
      arenaOf("{MainActions: [{ApplyEffect: {Effect: {Duration: Infinite}, UntilEnd: true}}, {Wait: 1}]}");
  EXPECT_EQ(channel.arenaAt(9).tethers.at(0).to, 2);
  EXPECT_THAT(channel.arenaAt(10).tethers, IsEmpty());
  EXPECT_TRUE(arenaOf("{MainActions: [Move: {To: $SELF, Duration: 1}]}").arenaAt(5).tethers.at(0).pulls);
  EXPECT_THAT(arenaOf("{MainActions: [Move: {Away: $SELF, Distance: 3, Duration: 1}]}").arenaAt(5).tethers, IsEmpty());
}

TEST(ArenaZones, AreTelegraphsIfTheyOnlyEnd) {
  PlayedRun run = arenaOf(
      "{MainActions: [CreateArea: Z], Areas: {Z: {Circle: {Radius: 2}, Duration: 2, OnEnd: [PlaySound: Boom]}}}");
  const ArenaZone zone = run.arenaAt(15).zones.at(0);
  EXPECT_TRUE(zone.isTelegraph);
  EXPECT_EQ(zone.timer.value_or(ArenaTimer{}).elapsed, decimal("1.5"));
  EXPECT_EQ(flashesOfKind(run, 20, FlashKind::Gone).at(0).shape.value_or(Shape{}).radius, Number::whole(2));
}

TEST(ArenaUnits, RiseAndFallInAKnockUp) {
  PlayedRun run = arenaOf("{MainActions: [ApplyEffect: Airborne]}");
  const auto heightAt = [&](Tick tick) { return run.arenaAt(tick).units.at(2).height; };
  EXPECT_THAT((std::array{heightAt(0), heightAt(5), heightAt(10)}), ElementsAre(Number{}, Number::whole(2), Number{}));
  EXPECT_THAT(run.arenaAt(5).units.at(2).conditions,
              ElementsAre(testing::Field(&ArenaCondition::kind, ConditionKind::Airborne)));
}

TEST(ArenaFlashes, TellWhereATeleportBegan) {
  PlayedRun run = arenaOf("{MainActions: [{Move: {To: $SELF.ahead(1)}}, {Move: {To: $SELF.ahead(3)}}]}");
  const ArenaFlash second = flashesOfKind(run, 0, FlashKind::Move).at(1);
  EXPECT_EQ(second.amount, Number{});
  EXPECT_EQ(second.path.value_or(ArenaPath{}).x, Number::whole(1));
  EXPECT_EQ(second.path.value_or(ArenaPath{}).toX, Number::whole(4));
}

TEST(ArenaFlashes, CarryACuesLookAndSize) {
  PlayedRun run = arenaOf("{MainActions: [PlayCue: Zap]}", "c", "Cues: {Zap: {Look: Lightning, Size: $LEVEL + 0.5}}");
  const ArenaFlash flash = flashesOfKind(run, 0, FlashKind::Cue).at(0);
  const ArenaCue cue = flash.cue.value_or(ArenaCue{});
  EXPECT_EQ(cue.look, CueLook::Lightning);
  EXPECT_EQ(cue.size, decimal("1.5"));
  EXPECT_FALSE(cue.hasText);
  EXPECT_EQ(flash.source, 0);
}

}  // namespace
}  // namespace gaslab::test
