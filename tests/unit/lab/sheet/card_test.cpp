#include "lab/sheet/cards.h"

namespace gaslab::test {
namespace {

struct Measured {
  std::string_view fields;
  std::string_view damage;
  std::string_view dps;
  std::vector<std::string> notes;
};

TEST(Cards, MeasureWhatClosedFormsGive) {
  const std::vector<Measured> cases{
      {"Cooldown: 8, MainActions: [Damage: [100, 200]]", "100/200", "12.5/25"},
      {"Cooldown: 5, Charges: 3, Cost: {MANA: 90}, MainActions: [Damage: 100]", "100", "20"},
      {"Cooldown: 300, MainActions: [Damage: 9000]", "9000", "30"},
      {"Cooldown: 3, Commit: OnEnd, MainActions: [Wait: 1, Damage: 100]", "100", "25"},
      {"Cooldown: 2, MainActions: [ApplyEffect: Rot]", "120", "10"},
      {"MainActions: [ApplyEffect: Rot]", "120", "10", {"CardOverTime"}},
      {"Cooldown: 2, MainActions: [ApplyEffect: {Effect: {AddAttributes: {HP: -30}}}]", "30", "15"},
      {"Cooldown: 1, MainActions: [Damage: 10% * $TARGET.HP]", "100", "100"},
      {"Cooldown: 1, Range: 2, MainActions: [Damage: 10, Move: {Away: $SELF, Distance: 9}]", "10", "10"},
      {"Cooldown: 1, Range: 0.5, MainActions: [Damage: 10]", "10", "10", {"CardDistance"}},
      {"Cooldown: 1, Condition: $SELF.gap($TARGET) > 5, MainActions: [Damage: 10]", "10", "10", {"CardDistance"}},
      {"Cooldown: 2, Targeting: Self, MainActions: [Damage: {Target: $SELF.enemiesWithin(3), Amount: 8}]", "8", "4"},
      {"Cooldown: 4, Targeting: Point, MainActions: [CreateArea: Pool], "
       "Areas: {Pool: {Circle: {Radius: 1}, Duration: 8, Period: 1, OnPeriod: [Damage: 5]}}",
       "40", "10"},
      {"Cooldown: 0.5, MainActions: [CreateProjectile: Bolt], "
       "Projectiles: {Bolt: {MoveSpeed: 0.5, OnProjectileHit: [Damage: 7]}}",
       "7", "14"},
      {"Cooldown: 10, MainActions: [Summon: {Preset: Imp, Lifetime: 4.5}]", "50", "5"},
      {"Toggle: true, MainActions: [Label: L, Damage: {Target: $SELF.enemiesWithin(3), Amount: 6}, Wait: 0.5, Jump: L]",
       "—",
       "12",
       {"CardEndless", "CardLeftOn"}},
      {"Cooldown: 1, MainActions: [Damage: {Amount: 100, When: chance(30%)}]", "≈30", "", {"CardLuck"}},
      {"MainActions: [Damage: 5]", "5", "—", {"CardUnpaced"}},
      {"Cooldown: Infinite, MainActions: [Damage: 5]", "5", "—", {"CardNotAgain"}},
      {"Condition: $TARGET.HP < 100, MainActions: [Damage: 5]", "—", "—", {"CardRefused"}},
      {"MainActions: [Damage: {Amount: 5, When: $TARGET.HP < 100}]", "", "", {"CardHarmless"}},
      {"MainActions: [Kill]", "—", "—", {"CardKills"}},
      {"MainActions: [Damage: 5 / $ARMOR]", "—", "—", {"CardFault"}},
      {"MainActions: [Label: L, Repeat: {Count: 9000, Actions: [Damage: 1]}, Wait: 1f, Jump: L]",
       "—",
       "—",
       {"CardTooMuchWork"}},
  };
  for (const auto& [fields, damage, dps, notes] : cases) {
    SCOPED_TRACE(fields);
    const Card card = cardIn(replaced(R"(
Abilities:
  A: {FIELDS}
  Bite: {Cooldown: 1, MainActions: [Damage: 10]}
Effects:
  Rot: {Duration: 12, Period: 2, Stacking: Refresh, OnPeriod: [Damage: 20]}
Presets:
  Imp: {Abilities: [Bite], Rotation: [Bite]}
)",
                                      "FIELDS", fields));
    EXPECT_EQ(rowOf(card, "Damage"), damage);
    // A mean of a few seeds is only near.
    if (damage.starts_with("≈"))
      EXPECT_NEAR(card.rows.back().byLevel[0].value.value_or(Number{}).toDouble(), 30, 6);
    else
      EXPECT_EQ(rowOf(card, "Damage a second"), dps);
    EXPECT_EQ(notesOn(card), notes);
  }
}

constexpr std::string_view kHero = R"(Use: [Combat]
AttributeSets: {Core: {ARMOR: 50}}
Abilities:
  A:
    AssetTags: Spell
    Cost: {MANA: 20/25/30}
    Cooldown: 10
    Range: 6
    DataTable: {Power: 80/120/160}
    MainActions: [Wait: 0.5, Damage: {Amount: $Power + 50% * $MATK, Type: PHYSICAL}]
  Flames:
    WhileOwned: {Period: 1, OnPeriod: [Damage: {Target: $SELF.enemiesWithin(3), Amount: 9}]}
  Edge:
    Passive: true
    Triggers: [{Event: Event.Attack.Hit, Actions: [Damage: {Target: $OTHER, Amount: 14}]}]
Effects:
  Lens:
    Duration: Infinite
    AddAttributes: {MATK: 20, COOLDOWN_RATE: 25%}
    ModifyAbilities:
      - {Tags: Spell, Stat: Range, Magnitude: 2}
      - {Tags: Spell, Stat: Power, Operation: Bonus, Magnitude: 10%}
Presets:
  Mage: {Abilities: [A, Flames, Edge], Items: [Lens], Attributes: {MATK: 100/120/140}, Rotation: [Attack]}
Scenarios:
  S:
    Units: {mage: {Preset: Mage, Rotation: []}, foe: {Position: [7, 0], Attributes: {ARMOR: 0}}}
    Script: [Cast: A]
    Measures: {dealt: $mage.damageDealt}
)";

TEST(Cards, CountThePresetsKitAndMatchItsRuns) {
  const Project project = loadValid(kHero);
  const Card card = cardOf(project, NameKind::Ability, "A");
  EXPECT_EQ(card.preset, "Mage");
  EXPECT_EQ(rowOf(card, "MANA cost"), "20/25/30");
  EXPECT_EQ(rowOf(card, "Cooldown"), "8 s/8 s/8 s");
  EXPECT_EQ(rowOf(card, "Range"), "8 m/8 m/8 m");
  EXPECT_EQ(rowOf(card, "Power"), "88/132/176");
  EXPECT_EQ(rowOf(card, "Cast time"), "0.5 s/0.5 s/0.5 s");
  EXPECT_EQ(rowOf(card, "Damage a second"), "18.5/25.25/32");
  std::string played;
  for (const Number level : card.levels) played += '/' + measureOf(play(project, {.level = level}), "dealt").toString();
  EXPECT_EQ('/' + rowOf(card, "Damage"), played);
}

TEST(Cards, GiveAPassiveWhatItAdds) {
  EXPECT_EQ(rowOf(cardIn(kHero, "Flames"), "Damage a second"), "9/9/9");
  EXPECT_EQ(rowOf(cardIn(kHero, "Edge"), "Damage a second"), "20/20/20");
}

TEST(Cards, ListAPresetsStatsAndAnItemsChanges) {
  EXPECT_EQ(rowOf(cardIn(kHero, "Mage", NameKind::Preset), "MATK"), "120/140/160");
  const Card item = cardIn(kHero, "Lens", NameKind::Effect);
  EXPECT_EQ(rowOf(item, "MATK"), "+20/+20/+20");
  EXPECT_EQ(rowOf(item, "Power of Spell"), "+10%/+10%/+10%");
}

TEST(Cards, ShowEveryFifthOfManyLevelsAndTheOneAskedFor) {
  const Project project = loadValid("Abilities: {A: {Range: {Curve: {1: 2, 22: 23}}}}");
  EXPECT_EQ(rowOf(cardOf(project, NameKind::Ability, "A", {.level = Number::whole(7)}), "Range"),
            "2 m/6 m/8 m/11 m/16 m/21 m/23 m");
  EXPECT_THROW(cardOf(project, NameKind::Ability, "B"), UsageError);
  EXPECT_THROW(cardOf(loadYaml("Abilities: 5"), NameKind::Ability, "A"), UsageError);
}

}  // namespace
}  // namespace gaslab::test
