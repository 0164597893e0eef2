#include "gaslab/host.h"
#include "lab/balance/batches.h"
#include "lab/runs.h"

namespace gaslab::test {
namespace {

using testing::ElementsAre;

/// Each as `kind source name ×count amount`, with what shields took.
std::vector<std::string> linesOf(const Recap& recap) {
  std::vector<std::string> lines;
  lines.reserve(recap.lines.size());
  for (const RecapLine& line : recap.lines) {
    lines.push_back(std::string(wordsOf(line.kind)[static_cast<std::size_t>(line.kind)]) + ' ' +
                    (line.source ? std::to_string(*line.source) : "-") + ' ' + line.name + line.reason + " ×" +
                    std::to_string(line.count) + ' ' + line.amount.toString() + '+' + line.absorbed.toString());
  }
  return lines;
}

/// 1,000 − (300 − 100) − 2 × 50 + 150 − 300 − 300 leaves 250 for the last blow.
constexpr const char* kLastStand = R"(
Use: [Combat]
Abilities:
  Smash: {MainActions: [Damage: 300]}
  Mend: {Targeting: Self, Cooldown: 9, MainActions: [Heal: 150]}
  Nuke: {MainActions: [Wait: 5]}
  Stomp: {Targeting: Self, MainActions: [FindSkillTarget: {Circle: {Radius: 1}}, Damage: {Target: $SKILL_TARGET, Amount: 1}]}
Effects:
  Bubble: {Duration: 9, Shield: 100}
  Venom: {Duration: 2, Period: 1, AddAttributes: {HP: -50}}
Scenarios:
  Ambush:
    Duration: 60
    Units: {mage: {Abilities: [Mend, Nuke, Stomp], Effects: [Bubble]}, orc: {Abilities: [Smash]}}
    Script:
      - {Unit: orc, Cast: Smash, Every: 3}
      - {Unit: orc, Apply: Venom, Target: mage}
      - {At: 0.5, Cast: Stomp}
      - {At: 2.5, Cast: Mend}
      - {At: 3, Cast: Mend}
      - {At: 3, Cast: Nuke}
      - {At: 4, Unit: orc, Apply: Stun, Target: mage}
      - {At: 4.5, Unit: orc, Apply: Root, Target: mage}
      - {At: 8, Cast: Nuke}
)";

TEST(Recap, TellsWhatTookALifeAndWhatWasWastedInIt) {
  const PlayedRun run = finished(kLastStand);
  const Recap recap = run.recap(0, 3'600);
  EXPECT_THAT(linesOf(recap),
              ElementsAre("damage 1 Smash ×4 1050+100", "loss 1 Venom ×2 100+0", "healing 0 Mend ×1 150+0",
                          "disabled 1 Stun ×1 1+0", "disabled 1 Root ×1 1+0", "cancelled - Nuke ×2 0+0",
                          "failed - MendFailCooldown ×1 0+0", "missed - Stomp ×1 0+0"));
  EXPECT_EQ(recap.to, 540);
  EXPECT_EQ(recap.timeDisabled.toString(), "1.5");
  EXPECT_EQ(recap.lines.at(0).share.toString(), "0.913043");
  EXPECT_EQ(run.event(recap.death.value_or(0)).kind, EventKind::Death);
  std::vector<EventKind> kinds;
  for (const RecapLine& line : recap.lines) {
    EXPECT_EQ(std::ssize(line.events), line.count);
    kinds.push_back(run.event(line.events.back()).kind);
  }
  using enum EventKind;
  EXPECT_THAT(kinds, ElementsAre(Damage, Attribute, Heal, EffectAdded, EffectAdded, CastCancelled, CastFailed, Cast));
}

TEST(Recap, IsOfTheLifeSoFarBeforeAnyDeath) {
  const Recap recap = finished(kLastStand).recap(0, 60);
  EXPECT_FALSE(recap.death);
  EXPECT_THAT(linesOf(recap),
              ElementsAre("damage 1 Smash ×1 200+100", "loss 1 Venom ×1 50+0", "missed - Stomp ×1 0+0"));
}

TEST(Recap, KeepsLivesApartThoughOneBeginsOnTheTickThatAnotherEnds) {
  const PlayedRun run =
      finished(std::string(kLastStand) + "      - {At: 9, Unit: orc, Target: mage, Actions: [Revive: 400]}\n");
  EXPECT_EQ(run.recap(0, 540).damageTaken.toString(), "1050");
  const Recap second = run.recap(0, 3'600);
  EXPECT_EQ(std::pair(second.from, second.to), std::pair(540, 900));
  EXPECT_THAT(linesOf(second), ElementsAre("damage 1 Smash ×2 400+0"));
}

TEST(Recap, CountsCostsAndKillsButNotWhatItemsDoInTheSetUp) {
  const PlayedRun run = finished(R"(
Abilities: {Doom: {MainActions: [Wait: 3, Kill]}, Pact: {Cost: {HP: 100}}}
Effects: {Belt: {Duration: Infinite, AddAttributes: {MAX_HP: 500}}}
Scenarios:
  Doomed:
    Units: {mage: {Items: [Belt], Abilities: [Pact]}, witch: {Abilities: [Doom]}}
    Script: [Cast: Pact, {Unit: witch, Cast: Doom}]
)");
  EXPECT_THAT(linesOf(run.recap(0, 600)), ElementsAre("loss 1 Doom ×1 1400+0", "loss 0 Pact ×1 100+0"));
}

TEST(Recap, NeedsATrace) {
  EXPECT_THAT([] { finished(kLastStand, {.trace = false}).recap(0, 0); }, refuses("needs a trace"));
}

TEST(Recap, TakesInTheTickThatAGamesWorldRestsIn) {
  host::World world(loadValid(kLastStand), {.scenario = "Ambush"});
  const Recorder recorder(world);
  world.step(90);
  for (int blows = 0; blows < 3; ++blows) world.activate(world.findUnit("orc"), world.findAbility("Smash"));
  const Recap recap = recorder.recap(0, 90);
  EXPECT_TRUE(recap.death);
  EXPECT_EQ(recap.damageTaken.toString(), "950");
}

/// Luck in every part of it, and a summon, whose deeds are its summoner's.
constexpr const char* kLuckyDuel = R"(
Use: [Combat]
Abilities:
  Bash: {Cooldown: 'random(1, 3)', Cost: {MANA: 30}, MainActions: [Wait: 0.4, Strike: 60, ApplyEffect: {Effect: Stun, EffectDuration: 'random(0.2, 1)'}]}
  Ward: {Cooldown: 3, Targeting: Self, MainActions: [ApplyEffect: {Effect: {Duration: 2, Shield: 'random(20, 90)'}}, Heal: 30]}
  Call: {Cooldown: 99, Targeting: Self, MainActions: [Summon: Imp]}
Presets:
  Imp: {Rotation: [Attack], Attributes: {ATK: 15}}
  Brawler:
    Abilities: [Bash, Ward, Call]
    Rotation: [Call, Bash, Ward, Attack]
    Attributes: {EVASION: 25%, CRIT_CHANCE: 30%, ARMOR: 17, MANA_REGEN: 9}
Scenarios:
  Brawl:
    Duration: 60
    Units: {a: {Preset: Brawler}, b: {Preset: Brawler, Team: Red}}
)";

double totalOf(const Recap& recap, RecapKind kind) {
  double count = 0;
  for (const RecapLine& line : recap.lines) count += line.kind == kind ? line.count : 0;
  return count;
}

TEST(Recap, AgreesWithABatchAndWithDamageTaken) {
  const Project project = loadValid(kLuckyDuel);
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Batch batch = played(project, 1, {.seed = seed});
    PlayedRun run = finished(project, {.seed = Batch::seedOf(seed, 0)});
    const UnitIndex loser = meanOf(batch, "Red.winRate") == 1 ? 0 : 1;
    const std::string name = loser == 0 ? "a." : "b.";
    const Recap recap = run.recap(loser, 3'600);
    const double seconds = meanOf(batch, "timeToKill");
    ASSERT_TRUE(recap.death && recap.absorbed > Number{} && recap.timeDisabled > Number{}) << seed;
    EXPECT_EQ(recap.absorbed.toDouble(), meanOf(batch, name + "absorbed"));
    EXPECT_EQ(recap.timeDisabled.toDouble(), meanOf(batch, name + "timeDisabled"));
    EXPECT_NEAR(recap.healed.toDouble(), meanOf(batch, name + "hps") * seconds, 0.001);
    EXPECT_EQ(totalOf(recap, RecapKind::Missed), meanOf(batch, name + "misses"));
    EXPECT_EQ(totalOf(recap, RecapKind::Cancelled),
              meanOf(batch, name + "cancels.Bash") + meanOf(batch, name + "cancels.Attack"));
    for (const RunFigure& figure : run.figures()) {
      if (figure.kind != FigureKind::Taken || figure.unit != loser) continue;
      EXPECT_EQ(recap.damageTaken, figure.value);
    }
  }
}

TEST(LastAction, IsTheLastBlowOfADecidedFightUnlessTheScenarioHasMoreToSay) {
  const std::string ambush = kLastStand;
  EXPECT_EQ(finished(ambush).summary().lastActionTick, 540);
  EXPECT_EQ(finished(ambush + "    Expect: [{At: 20, That: true}, That: true]\n").summary().lastActionTick, 1'200);
  EXPECT_EQ(finished(replaced(ambush, "Every: 3", "Every: 3, Until: 9") + "      - {At: 30, Unit: orc, Apply: Slow}\n")
                .summary()
                .lastActionTick,
            1'860);
}

TEST(LastAction, IsOtherwiseTheEndOfTheLastEventOrCooldownRegenerationAside) {
  const std::string yaml = R"(
Use: [Combat]
Abilities: {Zap: {Cooldown: 4, MainActions: [Wait: 1, Damage: 500]}}
Scenarios:
  Once: {Duration: 60, Units: {mage: {Abilities: [Zap]}, orc: {Attributes: {HP_REGEN: 1}}}, Script: [Cast: Zap]}
)";
  EXPECT_EQ(finished(yaml).summary().lastActionTick, 240);
  EXPECT_EQ(finished(replaced(yaml, "Cooldown: 4", "Cooldown: 90")).summary().lastActionTick, 60);
  EXPECT_EQ(finished(yaml, {.trace = false}).summary().lastActionTick, 3'600);
}

}  // namespace
}  // namespace gaslab::test
