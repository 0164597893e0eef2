// What shields took, what was spent and lacked, time disabled, misses and leads, each worked out by hand.
#include "lab/balance/batches.h"

namespace gaslab::test {
namespace {

using Means = std::initializer_list<std::pair<const char*, double>>;

void expectMeans(const std::string& yaml, Means means) {
  const Batch batch = played(yaml, 1);
  for (const auto& [name, mean] : means) EXPECT_EQ(meanOf(batch, name), mean) << name;
}

TEST(Absorbed, IsWhatEachShieldOnAUnitTook) {
  expectMeans(R"(
Abilities:
  Ward: {Targeting: Self, MainActions: [ApplyEffect: {Effect: {Duration: 9, Shield: 500}}]}
Effects: {Bubble: {Duration: 9, Shield: 70}}
Scenarios:
  Shielded:
    Units: {mage: {Abilities: [Ward], Effects: [Bubble]}, orc: {}}
    Script: [Cast: Ward, {At: 1, Unit: orc, Actions: [Damage: 100, Damage: 20]}]
)",
              {{"mage.absorbed", 120}, {"mage.absorbed.Bubble", 70}, {"mage.absorbed.Ward", 50}, {"orc.absorbed", 0}});
}

TEST(Spent, IsWhatCostsTookHoweverTheyAreWritten) {
  expectMeans(R"(
Abilities:
  Bolt: {Cost: {MANA: 20, HP: 5}}
  Ritual: {Cost: Toll}
  Rest: {Cost: {MANA: (-10)}}
Effects: {Toll: {AddAttributes: {MANA: -7}}, Burn: {AddAttributes: {MANA: -30}}}
Scenarios:
  Paid:
    Units: {mage: {Abilities: [Bolt, Ritual, Rest], Attributes: {COST_SCALE: 0.5}}, orc: {}}
    Script: [Cast: Bolt, Cast: Bolt, Cast: Ritual, Cast: Rest, Apply: Burn]
)",
              {{"mage.spent.MANA", 27}, {"mage.spent.HP", 5}, {"orc.spent.MANA", 0}});
}

/// The bolts at 0 and 2 leave 20 mana, and the third is wanted at 4. A potion at 7 pays for it; the fourth is wanted
/// at 9.
constexpr const char* kThirsty = R"(
Abilities:
  Bolt: {Cost: {MANA: 40}, Cooldown: 2}
  Poke: {MainActions: [Wait: 1]}
Effects:
  Potion: {AddAttributes: {MANA: 20}}
  Stun: {Duration: 2, GrantedTags: State.Stunned}
Scenarios:
  Thirsty:
    Duration: 10
    Units: {mage: {Abilities: [Bolt, Poke], Rotation: [Bolt]}, orc: {}}
    Script:
      - {At: 7, Apply: Potion}
)";

TEST(Starved, IsTheTimeThatARotationLacksNothingElse) {
  expectMeans(kThirsty, {{"mage.starved.MANA", 4}, {"mage.spent.MANA", 120}, {"mage.starved.HP", 0}});
  expectMeans(std::string(kThirsty) + "      - {At: 5, Apply: Stun}\n", {{"mage.starved.MANA", 2}});
  expectMeans(replaced(kThirsty, "Cooldown: 2}", "Cooldown: 2, Condition: $TIME < 3}"), {{"mage.starved.MANA", 0}});
}

TEST(Starved, GoesOnThroughTheCastsThatFillInUntilItCouldPay) {
  const std::string filled = replaced(kThirsty, "Rotation: [Bolt]", "Rotation: [Bolt, Poke]");
  // Pokes start at 1f, 2 s + 2f and so on, so the third bolt is wanted at 4 s + 2f, and the potion ends the wait.
  expectMeans(
      replaced(replaced(replaced(filled, "Wait: 1", "Wait: 2"), "At: 7", "At: 422f"), "Duration: 10", "Duration: 9"),
      {{"mage.starved.MANA", 3}});
}

TEST(Starved, RunsFromARefusedCommandUntilItCouldPayOrDies) {
  const std::string scripted =
      replaced(kThirsty, ", Rotation: [Bolt]", "") + "      - {Cast: Bolt, Every: 1, Until: 4}\n";
  // At 3 it is cooling down as well.
  expectMeans(scripted, {{"mage.starved.MANA", 3}});
  expectMeans(scripted + "      - {At: 4.5, Actions: [Kill: $SELF]}\n", {{"mage.starved.MANA", 0.5}});
}

TEST(TimeDisabled, CountsOverlapsOnceAndNeedsNoLibrary) {
  expectMeans(R"(
Effects:
  Stun: {Duration: 2, GrantedTags: State.Stunned}
  Root: {Duration: 2, GrantedTags: State.Rooted}
Scenarios:
  Held:
    Duration: 10
    Units: {mage: {}, orc: {Count: 2}}
    Script:
      - {At: 1, Apply: Stun}
      - {At: 2, Apply: Root}
      - {At: 9.5, AddTag: State.Stunned}
      - {Apply: Stun, Target: orc1}
)",
              {{"mage.timeDisabled", 3.5}, {"orc.timeDisabled", 1}});
}

TEST(TimeDisabled, TakesInSilencesSteeringAndAStoppedClockButNoSlowNorItsOwnDoing) {
  expectMeans(R"(
Use: [Combat]
Abilities:
  Channel: {Targeting: Self, ActivationOwnedTags: State.Rooted, MainActions: [Wait: 1, ApplyEffect: Disarm]}
Effects:
  Lure: {Duration: 1, Rotation: [Walk: $SOURCE]}
  Freeze: {Duration: 0.5, OverrideAttributes: {TIME_SCALE: 0}}
Scenarios:
  Held:
    Duration: 10
    Units: {mage: {Abilities: [Channel], Attributes: {TENACITY: 25%}}, orc: {}}
    Script:
      - Cast: Channel
      - {At: 3, Unit: orc, Apply: Silence, Target: mage}
      - {At: 5, Unit: orc, Apply: Slow, Target: mage}
      - {At: 6, Unit: orc, Apply: Lure, Target: mage}
      - {At: 8, Unit: orc, Apply: Freeze, Target: mage}
)",
              {{"mage.timeDisabled", 2.25}});
}

TEST(Misses, AreAttacksThatWereEvaded) {
  expectMeans(R"(
Use: [Combat]
Scenarios:
  Dodged:
    Units: {knight: {}, thief: {Position: [1, 0], Attributes: {EVASION: 100%}}}
    Script: [{Cast: Attack, Every: 1, Until: 2}, {Cast: Attack, Unit: thief}]
)",
              {{"knight.misses", 3}, {"knight.misses.Attack", 3}, {"thief.misses", 0}});
}

TEST(Misses, AreCastsThatReachedNobodyHoweverOftenTheyTried) {
  const std::string yaml = R"(
Abilities:
  Fan:
    Targeting: Point
    MainActions: [CreateProjectile: {ProjectileName: Dart, Angle: 90}, Wait: 2, CreateProjectile: Dart]
    Projectiles: {Dart: {ProjectileType: DIRECTIONAL, MoveSpeed: 20, Distance: 10}}
  Stomp: {Targeting: Self, MainActions: [FindSkillTarget: {Circle: {Radius: 2}}, Damage: {Target: $SKILL_TARGET, Amount: 1}]}
  Chain: {MainActions: [Damage: 10, FindSkillTarget: {Circle: {Radius: 2}}, Damage: {Target: $SKILL_TARGET, Amount: 1}]}
  Trap: {Targeting: Point, MainActions: [CreateArea: Spikes], Areas: {Spikes: {Circle: {Radius: 1}, Duration: 1}}}
Scenarios:
  Aimed:
    Duration: 10
    Units: {mage: {Abilities: [Fan, Stomp, Chain, Trap]}, orc: {}}
    Script:
      - {Cast: Fan, Point: [5, 0]}
      - {At: 4, Cast: Fan, Point: [-5, 0]}
      - {At: 7, Cast: Stomp}
      - {At: 7, Cast: Chain}
      - {At: 7, Cast: Trap, Point: [5, 0]}
      - {At: 8, Cast: Trap, Point: [5, 5]}
)";
  expectMeans(yaml, {{"mage.misses", 3},
                     {"mage.misses.Fan", 1},
                     {"mage.misses.Stomp", 1},
                     {"mage.misses.Chain", 0},
                     {"mage.misses.Trap", 1}});
}

TEST(Lead, IsATeamsShareOfItsHealthLessTheBestOthers) {
  const std::string yaml = R"(
Scenarios:
  Three:
    Units: {a: {Team: A}, b: {Team: B, Count: 2}, c: {Team: C, Attributes: {HP: 200}}}
    Script: [{Actions: [Damage: {Target: $a, Amount: 100}, Kill: $b1]}]
)";
  expectMeans(yaml, {{"A.lead", 0.4}, {"B.lead", -0.4}, {"C.lead", -0.7}});
  expectMeans("Rules: {Prelude: false}\nAttributeSets: {Core: {HP: 400}}\nDamageTypes: {PHYSICAL: $AMOUNT}" + yaml,
              {{"A.lead", -0.25}, {"B.lead", -0.5}, {"C.lead", 0.25}});
}

TEST(FightMeasures, ServeInBalanceTests) {
  const BatchSummary summary =
      played(std::string(kThirsty) + "    Balance: [{Measure: mage.starved.MANA, AtMost: 3, Runs: 1}]\n", 1).summary();
  EXPECT_EQ(summary.checks.at(0).passed, false);
  EXPECT_THAT(summary.checks.at(0).message.text, testing::HasSubstr("averages 4"));
}

}  // namespace
}  // namespace gaslab::test
