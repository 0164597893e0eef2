// A client and its server. tests/cases/network.yaml has the rules, with their numbers.
#include "lab/network/line.h"
#include "lab/runs.h"
#include "support/random_project.h"

namespace gaslab::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// From a perfect line to one on which little gets through.
std::string randomLine(std::uint64_t seed) {
  impl::Random dice = impl::Random::seeded(seed, 7);
  const auto oneOf = [&](std::vector<std::string> choices) { return choices[dice.below(choices.size())]; };
  std::string line = "Client: " + oneOf({"a", "b", "c"});
  line += ", Latency: " + oneOf({"0", "0.1", "0.2", "0.5", "1", "5"});
  line += ", Jitter: " + oneOf({"0", "0.1", "0.4", "2"});
  return line + ", Loss: " + oneOf({"0", "10%", "50%", "90%"});
}

std::string onLine(const std::string& yaml, const std::string& line) {
  return replaced(yaml, "  Melee:\n", "  Melee:\n    Network: {" + line + "}\n");
}

/// A client plays many ticks again.
constexpr Limits kLongLeash{.steps = 10 * kShortLeash.steps};

bool isTame(const std::string& yaml) { return play(yaml, {.trace = false, .limits = kShortLeash}).completed; }

TEST(Network, TheClientComesToTheServersHash) {
  std::map<PredictionOutcome, int> outcomes;
  std::uint64_t settled = 0;
  for (std::uint64_t seed = 1; seed <= seedCount(40); ++seed) {
    if (!isTame(randomProject(seed))) continue;
    const std::string yaml = onLine(randomProject(seed), randomLine(seed));
    SCOPED_TRACE(yaml);
    const Project project = loadValid(yaml);
    PlayedRun run = finished(project, {.seed = seed, .limits = kLongLeash});
    if (!run.summary().completed) continue;
    const NetworkSummary network = *run.network();
    EXPECT_EQ(network.clientHash, run.summary().hash);
    // With no trace there is no client, so this shows too that a client changes nothing on the server.
    EXPECT_EQ(play(project, {.seed = seed, .trace = false}).hash, run.summary().hash);
    for (int index = 0; index < std::ssize(network.predictions); ++index) {
      ++outcomes[network.predictions[index].outcome];
      EXPECT_GE(run.explainPrediction(index).steps.size(), 2);
    }
    for (const Tick tick : {0, 11, 30}) EXPECT_EQ(run.clientAt(tick).frame.tick, tick);
    ++settled;
  }
  EXPECT_GT(settled, seedCount(40) / 2);
  EXPECT_GT(outcomes[PredictionOutcome::Confirmed], 0);
  EXPECT_GT(outcomes[PredictionOutcome::Rejected], 0);
}

TEST(Network, APerfectLineChangesNothing) {
  for (std::uint64_t seed = 1; seed <= seedCount(6); ++seed) {
    const std::string yaml = randomProject(seed);
    if (!isTame(yaml)) continue;
    EXPECT_EQ(play(onLine(yaml, "Latency: 0"), {.trace = false}).hash, play(yaml, {.trace = false}).hash) << yaml;
  }
}

TEST(Network, NewsIsLearntInOrderAndNeverEarly) {
  for (std::uint64_t seed = 1; seed <= seedCount(5); ++seed) {
    const impl::NetworkLine line{.latency = 3, .jitter = 5, .loss = decimal("0.4"), .seed = seed};
    int losses = 0;
    for (Tick tick = 0; tick < 200; ++tick) {
      const Tick learnt = line.learntAt(tick);
      EXPECT_GE(learnt, tick + line.latency);
      EXPECT_GE(line.learntBy(learnt), tick);
      EXPECT_LT(line.learntBy(learnt - 1), tick);
      losses += line.downward(tick) ? 0 : 1;
    }
    EXPECT_NEAR(losses, 80, 25);
  }
}

constexpr const char* kStunned = R"(
Cues: {Flash: {}, Hum: {}}
Effects:
  Daze: {Duration: 2, GrantedTags: State.Stunned}
  Charged: {Duration: 1, CueDurational: Hum}
Abilities:
  Bolt:
    Cost: {MANA: 30}
    Cooldown: 3
    MainActions: [PlayCue: Flash, Damage: 100, ApplyEffect: {Effect: Charged, Target: $SELF}]
Scenarios:
  S:
    Network: {Client: hero, Latency: 0.2}
    Duration: 3
    Units: {hero: {Abilities: [Bolt]}, wolf: {}}
    Script:
      - {At: 0.5, Unit: wolf, Actions: [Damage: 1]}
      - {At: 1, Cast: Bolt}
      - {At: 1.1, Unit: wolf, Apply: Daze, Target: hero}
)";

RunOptions withLatency(std::string_view seconds) { return {.overrides = {{"Network.Latency", decimal(seconds)}}}; }

template <class Item, class Read>
std::vector<std::string> textsOf(const std::vector<Item>& items, Read read) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Item& item : items) texts.push_back(std::invoke(read, item));
  return texts;
}

std::vector<Tick> ticksOf(const ArenaFrame& frame, FlashKind kind, UnitIndex unit) {
  std::vector<Tick> ticks;
  for (const ArenaFlash& flash : frame.flashes) {
    if (flash.kind == kind && flash.unit == unit) ticks.push_back(flash.tick);
  }
  return ticks;
}

TEST(Network, ARejectionSaysWhatTheServerKnewAndWhatWasTakenBack) {
  PlayedRun run = finished(kStunned);
  const Prediction bolt = run.network()->predictions.at(0);
  EXPECT_EQ(bolt.outcome, PredictionOutcome::Rejected);
  EXPECT_EQ(std::tuple(bolt.given, bolt.heard, bolt.answered), std::tuple(60, 72, 84));
  EXPECT_EQ(run.event(*bolt.event).kind, EventKind::CastFailed);
  const PredictionExplanation why = run.explainPrediction(0);
  EXPECT_THAT(textsOf(why.unknown, &TraceEvent::subject), ElementsAre("Daze"));
  EXPECT_THAT(textsOf(why.takenBack, &Message::text),
              testing::UnorderedElementsAre("The cast of Bolt", "The cost: 30 MANA", "The cooldown of Bolt",
                                            "The cue Flash, though it has played already", "100 damage to wolf",
                                            "Charged on hero", "The cue Hum, which stops"));
  EXPECT_THAT(textsOf(why.steps, [](const PredictionStep& step) { return step.message.code; }),
              ElementsAre("NetGivenPredicted", "NetHeardRefused", "NetTakenBackEarly", "NetRejected"));
}

TEST(Network, ALowerLatencyGetsTheCastIn) {
  PlayedRun run = finished(kStunned, withLatency("0.05"));
  EXPECT_EQ(run.network()->predictions.at(0).outcome, PredictionOutcome::Confirmed);
  EXPECT_THAT(run.explainPrediction(0).takenBack, IsEmpty());
  // The news of the stun has it played again, and it is still shown once.
  EXPECT_THAT(ticksOf(run.clientAt(100).frame, FlashKind::Damage, 1), ElementsAre(60));
}

TEST(Network, ItsLatencyCanBeSetHoweverItIsWritten) {
  for (const char* written : {"Latency: 12f", "latency: 200ms", "Latency: 0.4 / 2", "Latency: Lag()"}) {
    const std::string yaml = replaced(kStunned, "Latency: 0.2", written) + "Calculations: {Lag: 0.2}\n";
    EXPECT_EQ(finished(yaml, withLatency("0.05")).network()->latency, decimal("0.05")) << written;
  }
}

TEST(Network, AConfirmedCastSaysWhichOfItsResultsWereWrong) {
  const std::string frail = replaced(kStunned, "wolf: {}", "wolf: {Attributes: {HP: 50}}");
  PlayedRun run =
      finished(replaced(frail, "Apply: Daze, Target: hero", "Actions: [Heal: {Amount: 500, Target: $SELF}]"));
  EXPECT_EQ(run.network()->predictions.at(0).outcome, PredictionOutcome::Confirmed);
  const PredictionExplanation why = run.explainPrediction(0);
  EXPECT_THAT(textsOf(why.takenBack, &Message::text), testing::Contains("The death of wolf"));
  EXPECT_THAT(textsOf(why.takenBack, &Message::text), testing::Not(testing::Contains(HasSubstr("MANA"))));
  EXPECT_EQ(why.unknown.at(0).kind, EventKind::Heal);
  EXPECT_EQ(why.steps.back().message.code, "NetCorrected");
}

TEST(Network, ACastThatWaitsOnTheServerTakesNothingBack) {
  PlayedRun run = finished(R"(
Abilities: {Shoot: {Cooldown: 0.5, Buffer: 0.2, MainActions: [Damage: 100]}}
Scenarios:
  S:
    Duration: 3
    Network: {Latency: 0.3, Jitter: 0.2}
    Units: {archer: {Abilities: [Shoot]}, ogre: {}}
    Script: [{At: 1, Cast: Shoot}, {At: 1.5, Cast: Shoot, Result: Buffered, Prediction: Confirmed}]
)");
  EXPECT_TRUE(run.summary().passed);
  EXPECT_THAT(run.explainPrediction(1).takenBack, IsEmpty());
  EXPECT_EQ(run.explainPrediction(1).steps.back().message.code, "NetConfirmed");
}

TEST(Network, TheClientShowsNewsLateAndKeepsWhatItHasShown) {
  PlayedRun run = finished(kStunned);
  EXPECT_THAT(ticksOf(run.clientAt(41).frame, FlashKind::Damage, 0), IsEmpty());
  EXPECT_THAT(ticksOf(run.clientAt(42).frame, FlashKind::Damage, 0), ElementsAre(42));
  const ClientView before = run.clientAt(77);
  EXPECT_EQ(before.frame.units.at(1).bars.front().current, Number::whole(900));
  EXPECT_THAT(ticksOf(before.frame, FlashKind::LastingCue, 0), ElementsAre(60));
  const ClientView after = run.clientAt(78);
  EXPECT_EQ(after.frame.units.at(1).bars.front().current, Number::whole(1000));
  EXPECT_THAT(ticksOf(after.frame, FlashKind::Damage, 1), ElementsAre(60));
  EXPECT_THAT(ticksOf(after.frame, FlashKind::Failed, 0), ElementsAre(78));
  EXPECT_THAT(ticksOf(after.frame, FlashKind::LastingCue, 0), IsEmpty());
}

TEST(Network, ListsTheMessagesInFlight) {
  PlayedRun run = finished(kStunned);
  const auto inFlight = [&](Tick tick) { return textsOf(run.clientAt(tick).inFlight, &Packet::text); };
  EXPECT_THAT(inFlight(59), IsEmpty());
  EXPECT_THAT(inFlight(66), ElementsAre("Cast Bolt", "wolf: Daze"));
  EXPECT_EQ(run.clientAt(80).inFlight.at(0).answer, PredictionOutcome::Rejected);
  EXPECT_THAT(inFlight(84), IsEmpty());
}

TEST(Network, APastTickShowsWhatTheClientBelievedThen) {
  std::string yaml = replaced(kStunned, "Latency: 0.2", "Latency: 0.1, Jitter: 0.2, Loss: 40%");
  yaml += "      - {Every: 0.1, Actions: [Damage: 1]}\n    Expect:\n";
  for (Tick tick = 0; tick < 180; tick += 7)
    yaml += "      - {At: " + std::to_string(tick) + "f, On: Client, That: $wolf.HP == 0}\n";
  PlayedRun run = finished(yaml);
  for (const Expectation& then : run.summary().expectations) {
    const Number health = run.clientAt(then.tick).frame.units.at(1).bars.front().current;
    EXPECT_THAT(then.detail.text, HasSubstr(" " + health.toString())) << then.tick;
  }
  EXPECT_EQ(run.summary().expectations.size(), 26);
}

TEST(Network, PutsEachPredictionOnTheTimeline) {
  PlayedRun run = finished(kStunned);
  const auto lane = std::ranges::find(run.lanes(), LaneKind::Prediction, &Lane::kind);
  ASSERT_NE(lane, run.lanes().end());
  const Bar bar = run.laneData(static_cast<int>(lane - run.lanes().begin())).bars.at(0);
  EXPECT_EQ(std::tuple(lane->unit, bar.kind, bar.from, bar.to), std::tuple(0, BarKind::Rejected, 60, 84));
}

TEST(Network, ACheckFailsIfItsCommandIsWrongOrNeverHeard) {
  const auto checked = [](const std::string& command) {
    return play(replaced(kStunned, "{At: 1, Cast: Bolt}", command), {.trace = false}).expectations.at(0);
  };
  const Expectation wrong = checked("{At: 1, Cast: Bolt, Prediction: Confirmed}");
  EXPECT_FALSE(wrong.passed);
  EXPECT_THAT(wrong.detail.text, HasSubstr("Rejected"));
  const Expectation late = checked("{At: 3, Cast: Bolt, Result: Success}");
  EXPECT_FALSE(late.passed);
  EXPECT_THAT(late.detail.text, HasSubstr("3.2 s"));
}

TEST(Network, WhatTheClientPlaysAgainCountsAgainstTheLimit) {
  const std::string yaml =
      replaced(kStunned, "Latency: 0.2", "Latency: 1") + "      - {Every: 1f, Unit: wolf, Actions: [Damage: 1]}\n";
  EXPECT_TRUE(play(yaml, {.trace = false, .limits = kShortLeash}).completed);
  PlayedRun run = finished(yaml, {.limits = kShortLeash});
  EXPECT_FALSE(run.summary().completed);
  EXPECT_EQ(errorsOf(run.summary()).at(0).message.code, "NetClientStopped");
  EXPECT_EQ(run.clientAt(1000).units.size(), 2);
}

TEST(Network, ARunWithoutOneHasNoClient) {
  PlayedRun run = finished(replaced(kStunned, "Network: {Client: hero, Latency: 0.2}", ""));
  EXPECT_FALSE(run.network());
  EXPECT_THROW(run.clientAt(0), UsageError);
}

}  // namespace
}  // namespace gaslab::test
