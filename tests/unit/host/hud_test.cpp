// What a game's HUD asks.
#include "host/arena.h"

namespace gaslab::host {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

constexpr const char* kHudYaml = R"(
Use: [Combat]
UnitVariables: {Combo: 2}
Effects:
  Ward:
    Description: Soaks {$ATK / 2} damage.
    Icon: shield
    Duration: 4
    Shield: $ATK / 2
    Variables: {Hits: 0}
    Triggers: [{Event: Event.Damage.Taken, Actions: [SetVariable: {Name: Hits, Value: $Hits + 1}]}]
  Staff:
    Duration: Infinite
    ModifyAbilities:
      - {Tags: Fire, Stat: Cooldown, Magnitude: -2}
      - {Tags: Fire, Stat: Range, Magnitude: 1}
      - {Tags: Fire, Stat: Power, Magnitude: 10}
  Burn: {Duration: 2, Period: 1, OnPeriod: [Damage: 600]}
Abilities:
  Fireball:
    Description: Deals {$Power + $ATK} damage.
    AssetTags: Fire
    Cost: {MANA: [30, 40]}
    Cooldown: 8
    Charges: 2
    Range: 6
    DataTable: {Power: [100, 150]}
    Variables: {Casts: 0}
    MainActions:
      - SetVariable: {Name: Casts, Value: $Casts + 1}
      - Wait: 1
      - Damage: {Amount: 1, Tags: Critical}
      - ApplyEffect: Burn
      - Wait: 0.5
  Draw:
    Targeting: Self
    MainActions: [WaitEvent: {Event: Event.Input.Released, Timeout: 2}]
  Gamble:
    Description: Deals {$ATK}.
    Cost:
      MANA: random(1, 5)
    Condition: random(0, 1) > 0.5
    Range: random(5, 9)
    MainActions:
      - Damage: random(1, 20)
  Leap: {Targeting: Point, MainActions: [Move: {To: $POINT, Duration: 1}]}
Presets:
  Mage: {Abilities: [Fireball, Draw, Gamble, Leap], Attributes: {MANA: 50}}
)";

const Project& hudProject() {
  static const Project kProject = test::loadValid(kHudYaml);
  return kProject;
}

class Hud : public ::testing::Test {
 protected:
  InstanceId apply(const char* effect) { return world.applyEffect(mage, {world.findEffect(effect), orc}).instance; }

  World world{hudProject()};
  const AbilityId fireball = world.findAbility("Fireball");
  const UnitId mage = world.addUnit({.preset = world.findPreset("Mage")});
  const UnitId orc = world.addUnit({.team = "Red", .position = {whole(5), {}}});
};

constexpr Number kHalfSecond{500'000};

TEST_F(Hud, ListsTheAbilitiesThatAUnitHasNow) {
  world.removeAbility(mage, world.findAbility("Gamble"));
  std::vector<std::string_view> names;
  for (const AbilityView& view : world.abilities(mage)) {
    EXPECT_EQ(view.ability, world.findAbility(view.name));
    EXPECT_EQ(view.hearsRelease, view.name == "Draw");
    if (view.hasButton) names.push_back(view.name);
  }
  EXPECT_THAT(names, ::testing::UnorderedElementsAre("Attack", "Fireball", "Draw", "Leap"));
}

TEST_F(Hud, SweepsACooldownEvenlyAtAnyRate) {
  world.setBase(mage, world.findAttribute("COOLDOWN_RATE"), whole(2));
  world.activate(mage, fireball);
  world.step(60);
  EXPECT_EQ(world.ability(mage, fireball).cooldown, whole(6));
  EXPECT_EQ(world.ability(mage, fireball).fullCooldown, whole(8));
}

TEST_F(Hud, GivesAnAbilitysNumbersAsEffectsLeaveThem) {
  apply("Staff");
  world.setAbilityLevel(mage, fireball, whole(2));
  EXPECT_TRUE(world.ability(mage, fireball).ready);
  world.activate(mage, fireball);
  world.step(120);
  const AbilityView view = world.ability(mage, fireball);
  EXPECT_EQ(view.cooldown, whole(4));
  EXPECT_EQ(view.fullCooldown, whole(6));
  EXPECT_EQ(view.charges, 1);
  EXPECT_EQ(view.maxCharges, 2);
  EXPECT_EQ(view.range, whole(7));
  ASSERT_EQ(view.costs.size(), 1U);
  EXPECT_EQ(view.costs[0].attribute, world.findAttribute("MANA"));
  EXPECT_EQ(view.costs[0].amount, whole(40));
  EXPECT_FALSE(view.affordable || view.ready);
  EXPECT_EQ(world.describeAbility(mage, fireball), "Deals 260 damage.");
  EXPECT_EQ(world.describeAbility(orc, fireball), "Deals 100/150 + ATK damage.");
}

TEST_F(Hud, FollowsACastWhetherOrNotAnyoneListens) {
  for (const bool listens : {false, true}) {
    if (listens) world.listen({.onEvent = [](const Event&) {}});
    world.setBase(mage, world.findAttribute("MANA"), whole(50));
    ASSERT_EQ(world.activate(mage, fireball), CastResult::Success);
    world.step(30);
    CastView cast = world.casts(mage).at(0);
    EXPECT_EQ(std::tuple(cast.name, cast.target, cast.phase), std::tuple("Fireball", orc, CastPhase::Working));
    EXPECT_EQ(std::pair(cast.timer.value().elapsed, cast.timer.value().total), std::pair(kHalfSecond, whole(1)));
    EXPECT_TRUE(world.unit(mage).busy);
    world.step(30);
    cast = world.casts(mage).at(0);
    EXPECT_EQ(std::pair(cast.phase, cast.timer.value().total), std::pair(CastPhase::Recovery, kHalfSecond));
    world.removeEffect(orc, world.findEffect("Burn"));
    world.step(30);
    world.activate(mage, world.findAbility("Draw"));
    world.step(30);
    cast = world.casts(mage).at(0);
    EXPECT_EQ(cast.phase, CastPhase::Charge);
    EXPECT_EQ(std::pair(cast.timer.value().elapsed, cast.timer.value().total), std::pair(kHalfSecond, whole(2)));
    EXPECT_FALSE(world.unit(mage).busy);
    world.step(90);
    EXPECT_THAT(world.casts(mage), IsEmpty());
  }
}

TEST_F(Hud, GivesAnEffectsWholeDurationItsShieldAndItsVariables) {
  const InstanceId ward = apply("Ward");
  world.grantAbility(orc, fireball);
  world.activate(orc, fireball);
  world.step(60);
  const std::vector<EffectView> effects = world.effects(mage);
  const EffectView& view = *std::ranges::find(effects, ward, &EffectView::instance);
  EXPECT_EQ(view.effect, world.findEffect("Ward"));
  EXPECT_EQ(view.look.icon, "shield");
  EXPECT_EQ(view.remaining, whole(3));
  EXPECT_EQ(view.duration, whole(4));
  EXPECT_EQ(view.shield, whole(49));
  EXPECT_EQ(world.unit(mage).shield, whole(49));
  EXPECT_EQ(world.describeEffect(mage, ward), "Soaks 50 damage.");
  EXPECT_EQ(get<Number>(world.effectVariables(mage, ward), "Hits"), whole(1));
  world.removeInstance(mage, ward);
  EXPECT_EQ(world.describeEffect(mage, ward), "");
  EXPECT_THAT(world.effectVariables(mage, ward), IsEmpty());
  apply("Staff");
  EXPECT_FALSE(world.effects(mage).back().duration || world.effects(mage).back().shield);
}

TEST_F(Hud, GivesVariables) {
  EXPECT_EQ(get<Number>(world.variables(mage), "Combo"), whole(2));
  world.activate(mage, fireball);
  for (const Tick ticks : {1, 200}) {
    world.step(ticks);
    EXPECT_EQ(get<Number>(world.abilityVariables(mage, fireball), "Casts"), whole(1));
  }
  EXPECT_THAT(world.abilityVariables(orc, fireball), IsEmpty());
}

TEST_F(Hud, SaysWhetherAUnitCanMove) {
  for (const char* effect : {"Root", "Stun", "Fear"}) {
    EXPECT_TRUE(world.unit(mage).canMove);
    const InstanceId instance = apply(effect);
    EXPECT_FALSE(world.unit(mage).canMove) << effect;
    world.removeInstance(mage, instance);
  }
  apply("Silence");
  EXPECT_TRUE(world.unit(mage).canMove);
  world.step(61);
  world.activate(mage, world.findAbility("Leap"), {.point = Point{whole(3), {}}});
  EXPECT_FALSE(world.unit(mage).canMove);
  world.step(61);
  EXPECT_TRUE(world.unit(mage).canMove);
  world.setBase(mage, world.findAttribute("HP"), {});
  EXPECT_FALSE(world.unit(mage).canMove);
}

TEST_F(Hud, GivesEveryReasonWhyACastWouldFail) {
  EXPECT_THAT(world.whyNot(mage, fireball), IsEmpty());
  world.setBase(mage, world.findAttribute("MANA"), whole(10));
  world.setPosition(orc, {whole(9), {}});
  apply("Silence");
  const std::vector<Reason> reasons = world.whyNot(mage, fireball, {orc});
  ASSERT_EQ(reasons.size(), 3U);
  EXPECT_EQ(reasons[0].result, world.canActivate(mage, fireball, {orc}));
  EXPECT_THAT(reasons[0].causes, ElementsAre("Silence"));
  EXPECT_EQ(reasons[1].result, CastResult::FailCost);
  EXPECT_EQ(reasons[1].message.text, "it costs 30 MANA, and Mage#1 has 10 to spend");
  EXPECT_EQ(reasons[2].message.code, "CheckRange");
  EXPECT_THAT(reasons[2].message.args, ElementsAre("6", "9"));
  EXPECT_EQ(world.whyNot(orc, fireball).at(0).message.code, "CheckLacksAbility");
}

TEST_F(Hud, NamesTheAbilityBehindABlowEvenThroughAnEffect) {
  std::vector<std::string> heard;
  world.listen({.onEvent = [&](const Event& event) {
    if (event.kind != EventKind::Damage && event.kind != EventKind::Death) return;
    heard.push_back(std::string(nameOf(event.kind)) + ' ' + std::string(event.ability) + '/' +
                    std::string(event.effect) + (event.critical ? "!" : ""));
  }});
  world.activate(mage, fireball);
  world.step(200);
  world.setBase(mage, world.findAttribute("HP"), {});
  EXPECT_THAT(heard, ElementsAre("Damage Fireball/!", "Damage Fireball/Burn", "Damage Fireball/Burn",
                                 "Death Fireball/Burn", "Death /"));
}

TEST_F(Hud, AskingChangesNoHashAndForetellsEvenARoll) {
  World unasked(hudProject());
  unasked.restore(world.snapshot());
  const AbilityId gamble = world.findAbility("Gamble");
  int refused = 0;
  for (int tick = 0; tick < 40; ++tick) {
    for (const AbilityView& view : world.abilities(mage)) {
      world.describeAbility(mage, view.ability);
      world.abilityVariables(mage, view.ability);
    }
    world.casts(mage);
    for (World* each : {&world, &unasked}) each->setBase(mage, each->findAttribute("MANA"), whole(50));
    const bool wouldWork = world.whyNot(mage, gamble).empty();
    refused += wouldWork ? 0 : 1;
    ASSERT_EQ(world.activate(mage, gamble) == CastResult::Success, wouldWork);
    unasked.activate(mage, gamble);
    for (World* each : {&world, &unasked}) each->step();
    ASSERT_EQ(world.hash(), unasked.hash());
  }
  EXPECT_THAT(refused, ::testing::AllOf(::testing::Gt(5), ::testing::Lt(35)));
}

}  // namespace
}  // namespace gaslab::host
