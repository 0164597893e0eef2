// What a world keeps and loses when its files change, for each kind of change.
#include "host/patching.h"

namespace gaslab::host {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

// Units.

TEST_F(Patching, AGoblinThatHadLivedStillLives) {
  begin("Abilities: {Zap: {MainActions: [Damage: 900]}}");
  cast("Zap");
  EXPECT_THAT(patch({{"900", "5000"}}), IsEmpty());
  EXPECT_EQ(value(foe, "HP"), whole(100));
  cast("Zap");
  EXPECT_FALSE(world.unit(foe).alive);
  patch({{"5000", "1"}});
  EXPECT_FALSE(world.unit(foe).alive);
  EXPECT_TRUE(has(foe, "State.Dead"));
}

TEST_F(Patching, ABaseFollowsTheFilesUntilPlayHasMovedIt) {
  begin("Presets: {Hero: {Level: 2, Attributes: {ATK: [10, 20], ARMOR: 5, MAX_HP: 500, MAX_MANA: 50}}}");
  const UnitId given =
      world.addUnit({.preset = world.findPreset("Hero"), .attributes = {{world.findAttribute("ATK"), whole(20)}}});
  world.setBase(hero, world.findAttribute("ARMOR"), whole(6));
  world.setBase(hero, world.findAttribute("HP"), whole(400));
  EXPECT_THAT(
      patch({{"[10, 20], ARMOR: 5, MAX_HP: 500, MAX_MANA: 50", "[10, 35], ARMOR: 9, MAX_HP: 800, MAX_MANA: 70"}}),
      IsEmpty());
  EXPECT_EQ(value(hero, "ATK"), whole(35));
  EXPECT_EQ(value(given, "ATK"), whole(20));
  EXPECT_EQ(value(hero, "ARMOR"), whole(6));
  EXPECT_EQ(std::pair(value(hero, "HP"), value(hero, "MAX_HP")), std::pair(whole(400), whole(800)));
  EXPECT_EQ(value(hero, "MANA"), whole(70));
  patch({{"MAX_HP: 800", "MAX_HP: 30"}});
  EXPECT_EQ(value(hero, "HP"), whole(30));
  EXPECT_TRUE(world.unit(hero).alive);
}

TEST_F(Patching, HealthThatIsWrittenAloneTakesItsMaximumAlong) {
  begin("Presets: {Hero: {Attributes: {HP: 3000}}}");
  patch({{"3000", "4000"}});
  EXPECT_EQ(std::pair(value(hero, "HP"), value(hero, "MAX_HP")), std::pair(whole(4000), whole(4000)));
}

TEST_F(Patching, AStrongerCurseOnHealthKillsNobody) {
  begin("Effects: {Frail: {Duration: 9, AddAttributes: {HP: (-100)}}}");
  world.setBase(foe, world.findAttribute("HP"), whole(150));
  apply(foe, "Frail");
  patch({{"-100", "-200"}});
  world.step(5);
  EXPECT_TRUE(world.unit(foe).alive);
  EXPECT_EQ(value(foe, "HP"), whole(1));
}

TEST_F(Patching, AttributesComeGoAndMoveByName) {
  begin(R"yaml(
AttributeSets:
  Mind: {WIT: 3, LUCK: 4, SUM: {Formula: $WIT + 1}}
  Gear: {EDGE: 1}
Presets: {Hero: {AttributeSets: [Core, Mind]}})yaml");
  world.setBase(hero, world.findAttribute("WIT"), whole(7));
  EXPECT_THAT(patch({{"Mind: {WIT: 3, LUCK: 4, SUM: {Formula: $WIT + 1}}",
                      "New: {AGE: 2}\n  Mind: {GRIT: {Base: $ATK / 4}, SUM: {Formula: $WIT * 2, Max: 12}, WIT: 3}"},
                     {"EDGE: 1", "EDGE: 1, HEFT: 8"}}),
              ElementsAre("Attribute LUCK", "Attribute LUCK"));
  EXPECT_EQ(losses[0].unit, hero);
  EXPECT_EQ(losses[0].message.text, "Hero#1: The attribute LUCK is no longer in the project.");
  EXPECT_EQ(value(hero, "WIT"), whole(7));
  EXPECT_EQ(value(hero, "SUM"), whole(12));
  EXPECT_EQ(value(hero, "GRIT"), whole(25));
  // Only the foe has every set.
  EXPECT_FALSE(world.hasAttribute(hero, world.findAttribute("HEFT")) ||
               world.hasAttribute(hero, world.findAttribute("AGE")));
  EXPECT_EQ(value(foe, "HEFT") + value(foe, "AGE"), whole(10));
  EXPECT_THAT(patch({{"[Core, Mind]", "[Core, Mind, Gear]"}, {", WIT: 3}", "}"}, {"HEFT: 8", "HEFT: 8, WIT: 3"}}),
              IsEmpty());
  EXPECT_EQ(value(hero, "HEFT") + value(hero, "WIT"), whole(15));
}

TEST_F(Patching, AUnitFollowsWhatItsPresetGives) {
  begin(R"yaml(
Tags: [Old, New]
Effects:
  Ring: {Duration: Infinite, AddAttributes: {ATK: 1}}
  Sword: {Duration: Infinite, AddAttributes: {ATK: 20}}
Abilities: {Jab: {MainActions: [Damage: 1]}, Hook: {Cooldown: 9, MainActions: [Damage: 30]}}
Presets: {Hero: {Tags: [Old], Items: [Ring], Abilities: [Jab]}})yaml");
  EXPECT_THAT(patch({{"Tags: [Old], Items: [Ring], Abilities: [Jab]",
                      "Tags: [New], Items: [Sword], Abilities: [Hook], Rotation: [Hook]"}}),
              ElementsAre("Tag Old", "Ability Jab", "Effect Ring"));
  world.step();
  EXPECT_THAT(world.tags(hero), ElementsAre("New"));
  EXPECT_EQ(value(hero, "ATK"), whole(120));
  EXPECT_EQ(value(foe, "HP"), whole(970));
  EXPECT_THAT(patch({{"Hero:", "Knight:"}}), ElementsAre("Preset Hero"));
  EXPECT_EQ(value(hero, "ATK"), whole(120));
  EXPECT_TRUE(ability("Hook").granted);
}

TEST_F(Patching, TagsAndTeamsAreKeptByName) {
  begin("Tags: [A.Kept, A.Gone]\nPresets: {Hero: {Team: Violet}}");
  const UnitId stranger = world.addUnit({.team = "Teal"});
  world.addTag(hero, world.findTag("A.Kept"));
  world.addTag(hero, world.findTag("A.Gone"));
  EXPECT_THAT(patch({{"[A.Kept, A.Gone]", "[B, A.Kept]"}, {"Violet", "Teal"}}), ElementsAre("Tag A.Gone"));
  EXPECT_EQ(world.tagCount(hero, world.findTag("A")), 1);
  EXPECT_EQ(world.unit(hero).team, "Violet");
  EXPECT_EQ(world.unit(stranger).team, "Teal");
}

TEST_F(Patching, VariablesAreKeptByNameAndType) {
  begin(R"yaml(
UnitVariables: {Kills: 0, Mood: 1, Boost: 2}
Abilities:
  Zap:
    Variables: {Uses: 0, Power: 100}
    MainActions:
      - SetVariable: {Name: Uses, Value: $Uses + 1}
      - SetVariable: {Name: Kills, Value: $Kills + 10}
      - Damage: $Power + $Uses + $Kills + $Boost)yaml");
  cast("Zap");
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 113));
  EXPECT_THAT(patch({{"Kills: 0, Mood: 1, Boost: 2", "Boost: 4, Mood: calm, Kills: 0"},
                     {"Uses: 0, Power: 100", "Extra: $ATK, Power: 200, Uses: 0"},
                     {"$Boost", "$Boost + $Extra"}}),
              ElementsAre("Variable Mood", "Variable Mood"));
  cast("Zap");
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 113 - (200 + 2 + 20 + 4 + 100)));
}

// Effects.

TEST_F(Patching, AnEffectKeepsItsTimeAndStacksAndTakesTheNewNumbers) {
  begin(R"yaml(
Effects:
  Rage: {Duration: 2, Stacking: {LimitCount: 5}, GrantedTags: Angry, AddAttributes: {ATK: 10}})yaml");
  for (int i = 0; i < 3; ++i) apply(hero, "Rage");
  world.step(5);
  EXPECT_THAT(patch({{"Duration: 2", "Duration: 60"}, {"Angry", "Furious"}, {"ATK: 10", "ARMOR: 1, ATK: $MATK / 5"}}),
              IsEmpty());
  EXPECT_EQ(std::pair(value(hero, "ATK"), value(hero, "ARMOR")), std::pair(whole(160), whole(3)));
  EXPECT_THAT(world.tags(hero), ElementsAre("Furious"));
  world.setBase(hero, world.findAttribute("MATK"), whole(50));
  EXPECT_EQ(value(hero, "ATK"), whole(130));
  EXPECT_THAT(patch({{"LimitCount: 5", "LimitCount: 2, ExpirationPolicy: Independent"}}), ElementsAre("Effect Rage"));
  world.step(14);
  EXPECT_EQ(stacks(hero, "Rage"), 2);
  world.step();
  EXPECT_EQ(value(hero, "ATK"), whole(100));
  EXPECT_THAT(world.tags(hero), IsEmpty());
}

TEST_F(Patching, AnEffectThatHasGoneLeavesNothingBehind) {
  begin(R"yaml(
Tags: [Lit]
Abilities: {Flare: {MainActions: [Damage: 1]}}
Effects:
  Glow: {Duration: 9, AddAttributes: {ARMOR: 5}}
  Jolt: {Duration: 9, AddAttributes: {MANA: -1}}
  Halo:
    Duration: 9
    GrantedTags: Lit
    GrantedAbilities: [Flare]
    Aura: {Radius: 9, Team: $ENEMY, Effect: Glow}
    OnAdd: [ApplyEffect: {Effect: Glow, UntilEnd: true}, Wait: 1, Damage: 5])yaml");
  apply(hero, "Halo");
  apply(hero, "Jolt");
  ASSERT_EQ(value(hero, "ARMOR") + value(foe, "ARMOR"), whole(10));
  EXPECT_THAT(patch({{"Halo:", "Nimbus:"}, {"Jolt: {Duration: 9,", "Jolt: {"}}),
              ElementsAre("Effect Halo", "Effect Jolt", "Ability Flare"));
  world.step(20);
  EXPECT_THAT(world.tags(hero), IsEmpty());
  EXPECT_TRUE(world.effects(hero).empty() && world.effects(foe).empty());
  EXPECT_FALSE(ability("Flare").granted);
  EXPECT_EQ(value(hero, "HP") + value(hero, "MANA"), whole(1100));
}

TEST_F(Patching, AnEffectTakesUpWhatItsDefinitionGains) {
  begin(R"yaml(
Abilities: {Flare: {MainActions: [Damage: 1]}}
Effects:
  Glow: {Duration: 9, AddAttributes: {ARMOR: 5}}
  Ward: {Duration: 3.5, GrantedTags: Warded})yaml");
  apply(hero, "Ward");
  EXPECT_THAT(patch({{"GrantedTags: Warded",
                      R"(Shield: 25, Variables: {Cost: 10}, Period: 1, OnPeriod: [Damage: {Amount: $Cost, Type: PURE}],
    GrantedAbilities: [Flare], Aura: {Radius: 9, Team: $ENEMY, Effect: Glow},
    Triggers: [{Event: Event.Heal.Taken, Actions: [Damage: {Target: $SELF, Amount: 100, Type: PURE}]}])"}}),
              IsEmpty());
  EXPECT_TRUE(ability("Flare").granted);
  EXPECT_EQ(value(foe, "ARMOR"), whole(5));
  world.step(30);
  EXPECT_EQ(value(hero, "HP"), whole(1000 + 25 - 30));
}

TEST_F(Patching, SnapshotsAndShieldsStayAsTheyWereTaken) {
  begin(R"yaml(
Abilities: {Zap: {MainActions: [Damage: {Amount: 30, Type: PURE}]}}
Effects: {Pact: {Duration: 9, Shield: 50, AddAttributes: {ATK: snapshot($MATK)}}})yaml");
  const PreparedId pact = world.prepareEffect({.effect = world.findEffect("Pact"), .source = hero});
  apply(foe, "Pact");
  cast("Zap");
  world.setBase(hero, world.findAttribute("MATK"), whole(7));
  EXPECT_THAT(patch({{"Shield: 50", "Shield: 500"},
                     {"ATK: snapshot($MATK)", "MAX_MANA: snapshot($ATK), ATK: 2 * snapshot($MATK)"}}),
              IsEmpty());
  EXPECT_EQ(std::pair(value(foe, "ATK"), value(foe, "MAX_MANA")), std::pair(whole(300), whole(200)));
  cast("Zap");
  EXPECT_EQ(value(foe, "HP"), whole(990));
  world.applyPrepared(hero, pact);
  EXPECT_EQ(std::pair(value(hero, "ATK"), value(hero, "MAX_MANA")), std::pair(whole(300), whole(200)));
  EXPECT_THAT(patch({{"Pact:", "Deal:"}}), ElementsAre("Effect Pact", "Prepared Pact"));
  expectRefusal("no such prepared", [&] { world.applyPrepared(hero, pact); });
}

TEST_F(Patching, ANewPeriodTakesOverAfterTheBeatThatIsDue) {
  begin("Effects: {Rot: {Duration: 3, Period: 1, AddAttributes: {HP: -10}}}");
  apply(foe, "Rot");
  world.step(15);
  patch({{"Period: 1", "Period: 0.5"}, {"-10", "-100"}});
  world.step(30);
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 10 - 3 * 100));
}

TEST_F(Patching, AnEffectFollowsItsNewRequirements) {
  begin("Tags: [Calm]\nEffects: {Focus: {Duration: 9, AddAttributes: {ATK: 10}}}");
  apply(hero, "Focus");
  patch({{"Duration: 9,", "Duration: 9, OngoingRequiredTags: Calm,"}});
  EXPECT_EQ(value(hero, "ATK"), whole(100));
  patch({{" OngoingRequiredTags: Calm,", ""}});
  EXPECT_EQ(value(hero, "ATK"), whole(110));
}

TEST_F(Patching, WhatHasNoNameIsKnownByItsLooks) {
  begin(R"yaml(
Tags: [Ping, Pong]
Abilities:
  Hex:
    MainActions:
      - ApplyEffect: {Effect: {Duration: 9, AddAttributes: {ATK: -10}}}
Effects:
  Thorns:
    Duration: 9
    Triggers:
      - {Event: Ping, Cooldown: 5, Actions: [Wait: 1, Damage: {Amount: 7, Type: PURE}]})yaml");
  cast("Hex");
  apply(foe, "Thorns");
  world.sendEvent(foe, world.findTag("Ping"));
  EXPECT_THAT(
      patch({{"    MainActions:\n",
              "    MainActions:\n      - ApplyEffect: {Effect: {Duration: 9, GrantedTags: Dazed}}\n"},
             {"    Triggers:\n",
              "    Triggers:\n      - {Event: Pong, Cooldown: 5, Actions: [Damage: {Amount: 100, Type: PURE}]}\n"}}),
      IsEmpty());
  EXPECT_EQ(value(foe, "ATK"), whole(90));
  EXPECT_THAT(world.tags(foe), IsEmpty());
  world.sendEvent(foe, world.findTag("Ping"));
  world.sendEvent(foe, world.findTag("Pong"));
  world.step(20);
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 107));
}

// Abilities.

const std::string kChannel = R"yaml(
Tags: [Channelling]
Effects: {Root: {Duration: 60, GrantedTags: Rooted}}
Abilities:
  Beam:
    Cooldown: 4
    ActivationOwnedTags: Channelling
    OnEnd: [Heal: {Target: $SELF, Amount: 1}]
    MainActions:
      - ApplyEffect: {Effect: Root, UntilEnd: true}
      - Repeat: {Count: 3, Actions: [Wait: 1, Damage: 10]})yaml";

TEST_F(Patching, ACastGoesOnWhenOnlyNumbersOrOtherListsChange) {
  begin(kChannel);
  cast("Beam");
  world.step(15);
  EXPECT_THAT(
      patch({{"Damage: 10", "Damage: 100"}, {"Cooldown: 4", "Cooldown: 40"}, {"OnEnd: [", "OnEnd: [Damage: 1, "}}),
      IsEmpty());
  EXPECT_TRUE(has(hero, "Channelling") && has(foe, "Rooted"));
  world.step(25);
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 10 - 200 - 1));
  EXPECT_EQ(cast("Beam"), CastResult::Success);
}

TEST_F(Patching, ACastWhoseActionsChangeTheirShapeIsCancelled) {
  begin(kChannel);
  cast("Beam");
  world.step(15);
  EXPECT_THAT(patch({{"[Wait: 1, Damage: 10]", "[Wait: 1, Heal: 1, Damage: 10]"}, {"OnEnd: [", "OnEnd: [Damage: 1, "}}),
              ElementsAre("Cast Beam"));
  EXPECT_TRUE(world.tags(hero).empty() && world.tags(foe).empty());
  EXPECT_EQ(cast("Beam"), CastResult::FailCooldown);
  world.step(30);
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 10 - 1));
}

TEST_F(Patching, AnAbilityThatHasGoneTakesItsCastAlong) {
  begin(kChannel);
  cast("Beam");
  EXPECT_THAT(patch({{"Beam:", "Ray:"}}), ElementsAre("Cast Beam", "Ability Beam"));
  EXPECT_TRUE(world.tags(hero).empty() && world.tags(foe).empty());
  world.step(40);
  EXPECT_EQ(value(foe, "HP"), whole(1000));
}

TEST_F(Patching, ATimelineGoesOnUnlessItsClipsChange) {
  begin(R"yaml(
Effects: {Guard: {Duration: Infinite, AddAttributes: {ARMOR: 5}}}
Abilities:
  Dance:
    Timeline: {Tracks: [{Buff: [{From: 0, To: 3, Effect: Guard}]}]})yaml");
  cast("Dance");
  EXPECT_THAT(patch({{"ARMOR: 5", "ARMOR: 6"}}), IsEmpty());
  EXPECT_EQ(value(hero, "ARMOR"), whole(6));
  EXPECT_THAT(patch({{"Tracks: [", "Tracks: [{OngoingTask: [{To: 1, OnEnd: [Damage: 1]}]}, "}}),
              ElementsAre("Cast Dance"));
  EXPECT_EQ(value(hero, "ARMOR"), whole(0));
}

TEST_F(Patching, APassiveThatHasChangedStartsAgain) {
  begin(R"yaml(
Effects:
  Might: {Duration: Infinite, AddAttributes: {ATK: 50, MAX_HP: 500}}
  Wit: {Duration: Infinite, AddAttributes: {MATK: 5}}
Abilities: {Vigour: {Passive: true, MainActions: [ApplyEffect: Might]}}
Presets: {Hero: {Abilities: [Vigour]}})yaml");
  world.setBase(hero, world.findAttribute("HP"), whole(1400));
  EXPECT_THAT(patch({{"[ApplyEffect: Might]", "[ApplyEffect: Wit, ApplyEffect: Might]"}}), ElementsAre("Cast Vigour"));
  EXPECT_EQ(std::pair(value(hero, "ATK"), value(hero, "MATK")), std::pair(whole(150), whole(105)));
  EXPECT_EQ(value(hero, "HP"), whole(1400));
  EXPECT_THAT(patch({{"Passive: true,", "Passive: true, WhileOwned: Wit,"}}), IsEmpty());
  EXPECT_EQ(value(hero, "MATK"), whole(110));
}

TEST_F(Patching, WhatAPassivesTriggerHadEarnedIsReportedWhenItStartsAgain) {
  begin(R"yaml(
Tags: [Ping]
Effects: {Soul: {Duration: Infinite, Stacking: {LimitCount: 9}}}
Abilities: {Reap: {Passive: true, Triggers: [{Event: Ping, Actions: [ApplyEffect: {Effect: Soul, Target: $SELF}]}]}}
Presets: {Hero: {Abilities: [Reap]}})yaml");
  for (int i = 0; i < 3; ++i) world.sendEvent(hero, world.findTag("Ping"));
  EXPECT_EQ(stacks(hero, "Soul"), 3);
  EXPECT_THAT(patch({{"Passive: true,", "Passive: true, MainActions: [PlayCue: Hum],"}}),
              ElementsAre("Cast Reap", "Effect Soul"));
}

TEST_F(Patching, ARenamedItemKeepsTheHealthThatItGaveRoomFor) {
  begin(R"yaml(
Effects: {Belt: {Duration: Infinite, AddAttributes: {MAX_HP: 500}}}
Presets: {Hero: {Items: [Belt]}})yaml");
  EXPECT_THAT(patch({{"{Belt:", "{Sash:"}, {"[Belt]", "[Sash]"}}), ElementsAre("Effect Belt"));
  EXPECT_EQ(value(hero, "HP"), whole(1500));
}

TEST_F(Patching, ADeadUnitGetsTheItemsThatItsPresetHasGained) {
  begin(R"yaml(
Effects: {Ring: {Duration: Infinite, AddAttributes: {ATK: 5}}}
Presets: {Hero: {Items: []}})yaml");
  world.setBase(hero, world.findAttribute("HP"), whole(0));
  EXPECT_THAT(patch({{"Items: []", "Items: [Ring]"}}), IsEmpty());
  EXPECT_FALSE(world.unit(hero).alive);
  world.revive(hero);
  EXPECT_EQ(value(hero, "ATK"), whole(105));
}

TEST_F(Patching, APassiveFollowsTheLevelThatAnEffectNowGivesIt) {
  begin(R"yaml(
Effects:
  Tome: {Duration: 9, ModifyAbilities: [{Stat: Level, Magnitude: 1}]}
  Might: {Duration: Infinite, AddAttributes: {ATK: 10 * $LEVEL}}
Abilities: {Vigour: {WhileOwned: Might}}
Presets: {Hero: {Abilities: [Vigour]}})yaml");
  apply(hero, "Tome");
  patch({{"Magnitude: 1", "Magnitude: 3"}});
  EXPECT_EQ(value(hero, "ATK"), whole(140));
  patch({{"Tome:", "Book:"}});
  EXPECT_EQ(value(hero, "ATK"), whole(110));
}

TEST_F(Patching, ABufferedCastKeepsItsArguments) {
  begin("Abilities: {Zap: {Cooldown: 1, Buffer: 1, Variables: {Power: 1}, MainActions: [Damage: $Power]}}");
  cast("Zap");
  world.step(5);
  ASSERT_EQ(world.activate(hero, world.findAbility("Zap"), {.target = foe, .arguments = {{"Power", whole(50)}}}),
            CastResult::Buffered);
  EXPECT_THAT(patch({{"{Power: 1}", "{Bonus: 7, Power: 1}"}, {"Damage: $Power", "Damage: $Power + $Bonus"}}),
              IsEmpty());
  world.step(5);
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 1 - 57));
}

TEST_F(Patching, SpentChargesStaySpent) {
  begin("Abilities: {Dash: {Charges: 3, Cooldown: 2, MainActions: [Damage: 1]}}");
  for (int i = 0; i < 3; ++i) cast("Dash");
  patch({{"Charges: 3", "Charges: 4"}});
  EXPECT_EQ(ability("Dash").charges, 1);
  patch({{"Charges: 4", "Charges: 1"}});
  EXPECT_EQ(ability("Dash").charges, 0);
  world.step(20);
  EXPECT_EQ(ability("Dash").charges, 1);
}

TEST_F(Patching, AnEffectsActionsThatChangeTheirShapeStopAndItStays) {
  begin("Effects: {Doom: {Duration: 9, OnAdd: [Wait: 1, Damage: 50]}}");
  apply(foe, "Doom");
  EXPECT_THAT(patch({{"Wait: 1,", "Wait: 1, Heal: 1,"}}), ElementsAre("Actions Doom"));
  world.step(20);
  EXPECT_EQ(value(foe, "HP"), whole(1000));
  EXPECT_EQ(stacks(foe, "Doom"), 1);
}

// Space.

const std::string kVolley = R"yaml(
Effects: {Tarred: {Duration: Infinite, GrantedTags: Slow}}
Presets: {Imp: {}}
Abilities:
  Volley:
    MainActions:
      - CreateProjectile: Dart
      - CreateArea: {AreaName: Tar, At: $TARGET}
      - CreateWall: {From: [0, 8], To: [5, 8], Lifetime: 3, OnBlock: [Damage: 1]}
      - Summon: {Preset: Imp, Lifetime: 3}
      - Move: {Target: $SELF, To: [0, -4], Duration: 2, Wait: false, OnWall: [Damage: 2]}
    Projectiles: {Dart: {MoveSpeed: 5, OnProjectileHit: [Damage: 10]}}
    Areas: {Tar: {Circle: 2, Duration: 3, Effect: Tarred, Period: 1, OnPeriod: [Damage: 1]}})yaml";

TEST_F(Patching, WhatIsInFlightLandsByTheNewRules) {
  begin(kVolley);
  cast("Volley");
  world.step(5);
  EXPECT_THAT(patch({{"[Damage: 10]", "[Wait: 0.1, Damage: 200]"},
                     {"    MainActions:\n", "    MainActions:\n      - Wait: 1\n"}}),
              IsEmpty());
  world.step(24);
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 200 - 2));
  EXPECT_EQ(world.unit(hero).position, (Point{{}, whole(-4)}));
  EXPECT_EQ(world.units().size() + world.walls().size() + world.areas().size(), 5U);
  world.step();
  EXPECT_EQ(world.units().size() + world.walls().size() + world.areas().size(), 2U);
}

TEST_F(Patching, ThingsWhoseDefinitionsHaveGoneAreRemoved) {
  begin(kVolley);
  cast("Volley");
  world.step(5);
  EXPECT_THAT(patch({{"Volley:", "Salvo:"}}),
              ElementsAre("Ability Volley", "Projectile Volley.Dart", "Area Volley.Tar", "Move Volley", "Wall Volley"));
  EXPECT_TRUE(world.projectiles().empty() && world.areas().empty() && world.walls().empty() && world.tags(foe).empty());
  world.step(30);
  EXPECT_EQ(value(foe, "HP"), whole(1000));
  EXPECT_EQ(world.unit(hero).position, (Point{{}, whole(-1)}));
}

// Time.

TEST_F(Patching, AnotherTickRateKeepsTheSecondsThatAreLeft) {
  begin(kVolley, {.keepsLog = true});
  cast("Volley");
  world.step(5);
  EXPECT_THAT(patch({{"TickRate: 10", "TickRate: 40"}}), ElementsAre("TickRate 10", "Log "));
  EXPECT_EQ(world.tick(), 20);
  world.step(19);
  EXPECT_EQ(value(foe, "HP"), whole(1000));
  world.step();
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 10 - 1));
  EXPECT_EQ(world.unit(hero).position, (Point{{}, whole(-2)}));
  world.step(79);
  EXPECT_EQ(world.units().size() + world.walls().size() + world.areas().size(), 5U);
  world.step();
  EXPECT_EQ(world.units().size() + world.walls().size() + world.areas().size(), 2U);
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 10 - 3));
  expectRefusal("keeps no log", [&] { world.log(); });
}

TEST_F(Patching, ClocksComeAndGo) {
  begin("Rules: {TickRate: 10}\nAttributeSets: {Time: {PACE: 2}}" + kChannel);
  cast("Beam");
  world.step(5);
  EXPECT_THAT(patch({{"TickRate: 10", "TickRate: 10, Clock: PACE"}}), IsEmpty());
  // A second and a half of the hero's own time have then gone.
  world.step(5);
  EXPECT_EQ(value(foe, "HP"), whole(990));
  EXPECT_THAT(patch({{", Clock: PACE", ""}}), IsEmpty());
  EXPECT_EQ(ability("Beam").cooldown, Number{2'500'000});
  // The second wait began when the hero's clock read 1.1.
  world.step(5);
  EXPECT_EQ(value(foe, "HP"), whole(990));
  world.step();
  EXPECT_EQ(value(foe, "HP"), whole(980));
}

TEST_F(Patching, ThePastIsKeptByWhatItIsOf) {
  begin(R"yaml(
AttributeSets: {Mind: {WIT: 30}}
Abilities: {Echo: {MainActions: [Damage: 'past($WIT, 1)']}})yaml");
  world.step(5);
  world.setBase(hero, world.findAttribute("WIT"), whole(1));
  world.step(5);
  EXPECT_THAT(patch({{"WIT: 30", "GRIT: 4, WIT: 30"}, {"past($WIT, 1)", "past($GRIT, 1) + past($WIT, 1)"}}), IsEmpty());
  cast("Echo");
  EXPECT_EQ(value(foe, "HP"), whole(1000 - 34));
}

const std::string kDrill = R"yaml(
Abilities: {Jab: {MainActions: [Damage: 10]}}
Scenarios:
  Drill:
    Units:
      a: {Abilities: [Jab]}
      extra: {Team: Red}
      b: {Team: Red}
    Script:
      - {At: 0, Unit: a, Cast: Jab, Target: b}
      - {At: 1, Every: 1, Until: 4, Unit: a, Cast: Jab, Target: b})yaml";

TEST_F(Patching, AScriptGoesOnFromThePresentAsItIsNowWritten) {
  begin(kDrill, {.scenario = "Drill"});
  const UnitId b = world.findUnit("b");
  const UnitId added = world.addUnit();
  world.step(20);
  EXPECT_THAT(patch({{"      extra: {Team: Red}\n      b: {Team: Red}\n", ""},
                     {"    Units:\n", "    Units:\n      b: {Team: Red}\n      late: {Team: Red}\n"},
                     {"a: {Abilities", "a: {Team: Blue, Abilities"},
                     {"    Script:\n",
                      "    Script:\n      - {At: 0.5, Unit: a, Cast: Jab, Target: b}\n      - {At: 5, Unit: a, Cast: "
                      "Jab, Target: b}\n"}}),
              UnorderedElementsAre("Script extra", "Script late"));
  world.step(50);
  EXPECT_EQ(world.findUnit("b"), b);
  EXPECT_TRUE(world.isPresent(added));
  EXPECT_EQ(world.units().size(), 4U);
  EXPECT_EQ(value(b, "HP"), whole(1000 - 6 * 10));
}

TEST_F(Patching, TheUnitsOfAScenarioThatHasGoneStay) {
  begin(kDrill, {.scenario = "Drill"});
  const UnitId b = world.findUnit("b");
  world.step(15);
  EXPECT_THAT(patch({{"Drill:", "Other:"}}), ElementsAre("Script a", "Script extra", "Script b", "Script Drill"));
  world.step(50);
  EXPECT_EQ(value(b, "HP"), whole(1000 - 2 * 10));
}

TEST_F(Patching, TheLogLastsWhileItsNamesDo) {
  begin("Abilities: {Zap: {MainActions: [Damage: 9]}}", {.keepsLog = true});
  cast("Zap");
  EXPECT_THAT(patch({{"Damage: 9", "Damage: 8"}}), IsEmpty());
  EXPECT_THAT(world.log(), ::testing::HasSubstr("activate unit=0 name=Zap"));
  EXPECT_THAT(patch({{"Zap:", "Zip:"}}), ElementsAre("Ability Zap", "Log "));
}

}  // namespace
}  // namespace gaslab::host
