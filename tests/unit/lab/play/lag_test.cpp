// A person at the far end of a `Network`.
#include "lab/play/playing.h"

namespace gaslab::test {
namespace {

constexpr const char* kLagging = R"(
Rules: {TickRate: 10}
Effects: {Daze: {Duration: 1, GrantedTags: State.Stunned}}
Abilities:
  Bolt: {MainActions: [Damage: 100]}
  Smite: {NetExecutionPolicy: ServerOnly, MainActions: [Damage: 200]}
  Bow:
    NetExecutionPolicy: ServerOnly
    MainActions: [WaitEvent: {Event: Event.Input.Released}, Damage: 300]
  Spray: {Cooldown: 0.1, MainActions: [Repeat: {Count: 200, Actions: [Heal: 1]}]}
Scenarios:
  S:
    Network: {Latency: 0.3}
    Units: {hero: {Abilities: [Bolt, Smite, Bow, Spray]}, wolf: {Abilities: [Bolt]}}
    Script: [{At: 5, Unit: wolf, Apply: Daze, Target: hero}]
)";

/// How many ticks pass, from a tap, until the target is seen to be hurt.
int ticksToShow(Play& play, const std::string& ability, std::string_view target) {
  const Number before = healthOf(play, target);
  tap(play, ability);
  int ticks = 0;
  for (; ticks < 30 && healthOf(play, target) == before; ++ticks) play.advance(1);
  return ticks;
}

TEST(Lag, IsFeltOnlyInWhatIsTheServersAlone) {
  Play play(loadValid(kLagging), {});
  EXPECT_EQ(play.view().latency, decimal("0.3"));
  EXPECT_EQ(ticksToShow(play, "Bolt", "wolf"), 1);
  EXPECT_EQ(ticksToShow(play, "Smite", "wolf"), 7);
  // The release waits until the cast is seen, and then takes a round trip of its own.
  EXPECT_EQ(ticksToShow(play, "Bow", "wolf"), 13);
  EXPECT_EQ(healthOf(play, "wolf"), Number::whole(400));
  expectSameWhenKept(play, {{kFileName, kLagging}});
}

TEST(Lag, FollowsWhicheverUnitIsPlayed) {
  Play play(loadValid(kLagging), {.unit = "wolf"});
  EXPECT_EQ(ticksToShow(play, "Bolt", "hero"), 1);
  EXPECT_THAT(play.played().text, testing::HasSubstr("Network: {Client: wolf, Latency: 0.3}"));
  expectSameWhenKept(play, {{kFileName, kLagging}});
}

TEST(Lag, TakesARejectedCastBackAndSaysSo) {
  Play play(loadValid(kLagging), {});
  play.advance(48);
  EXPECT_EQ(ticksToShow(play, "Bolt", "wolf"), 1);
  play.advance(6);
  EXPECT_EQ(healthOf(play, "wolf"), Number::whole(1000));
  ASSERT_TRUE(play.view().refused);
  EXPECT_EQ(play.view().refused->reason, "The server said no");
}

TEST(Lag, GoesOnAfterTheClientsTraceStartsAfresh) {
  Play play(loadValid(kLagging), {});
  play.make(Gesture::Press, "Spray");
  play.advance(500);
  play.make(Gesture::Release, "Spray");
  EXPECT_EQ(ticksToShow(play, "Bolt", "wolf"), 1);
  EXPECT_EQ(play.view().frame.flashes.back().kind, FlashKind::Damage);
  EXPECT_LT(play.view().frame.flashes.back().event, 20'000);
}

}  // namespace
}  // namespace gaslab::test
