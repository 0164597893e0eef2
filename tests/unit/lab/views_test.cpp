#include "lab/runs.h"

namespace gaslab::test {
namespace {

using ::testing::ElementsAre;

TEST(UnitState, ShowsEffectsAndAbilitiesWithTheirVariables) {
  PlayedRun run = finished(R"(
Effects:
  Ward: {Duration: 4, Shield: 50, Variables: {Mood: "'calm'"}, GrantedAbilities: [{Ability: Dash, AbilityLevel: 3}]}
Abilities:
  Dash: {Charges: 2, Cooldown: 3, Variables: {Uses: 0}, MainActions: [{SetVariable: {Name: Uses, Value: $Uses + 1}}, {Wait: 2}]}
Scenarios:
  S: {Units: {a: {}}, Script: [{Apply: Ward}, {Cast: Dash}, {Actions: [{Damage: {Target: $SELF, Amount: 20}}]}]}
)");
  const UnitState state = run.unitAt(0, 60);
  const EffectState& ward = state.effects.at(0);
  EXPECT_EQ(ward.remaining, Number::whole(3));
  EXPECT_EQ(ward.shield, Number::whole(30));
  EXPECT_EQ(ward.variables.at(0).value, "'calm'");
  const AbilityState& dash = state.abilities.at(0);
  EXPECT_EQ(dash.grantedBy, "Ward");
  EXPECT_EQ(dash.level, Number::whole(3));
  EXPECT_EQ(dash.charges, 1);
  EXPECT_EQ(dash.cooldown, Number::whole(2));
  EXPECT_EQ(dash.variables.at(0).value, "1");
  EXPECT_EQ(run.event(dash.event.value()).kind, EventKind::Cast);
  EXPECT_TRUE(run.unitAt(0, 240).abilities.empty());
}

TEST(ArenaView, ShowsWhatFliesStandsAndWalks) {
  PlayedRun run = finished(R"(
Abilities:
  Bite: {Range: 1}
  Volley:
    Projectiles: {Arrow: {MoveSpeed: 6}}
    Areas: {Pit: {Circle: {Radius: 2}, Duration: 1}}
    MainActions: [{CreateProjectile: Arrow}, {CreateArea: {AreaName: Pit, At: [3, 4]}}]
Scenarios:
  S:
    Units:
      archer: {Abilities: [Volley]}
      wolf: {Position: [0, 20], Abilities: [Bite], Rotation: [Bite]}
    Script: [{Cast: Volley}]
)");
  const ArenaFrame frame = run.arenaAt(30);
  EXPECT_EQ(frame.projectiles.at(0).y, Number::whole(3));
  EXPECT_EQ(frame.projectiles.at(0).heading, Number::whole(90));
  EXPECT_EQ(frame.zones.at(0).shape.x, Number::whole(3));
  EXPECT_EQ(frame.zones.at(0).shape.radius, Number::whole(2));
  EXPECT_EQ(frame.units.at(1).motion, Motion::Walk);
  EXPECT_EQ(frame.units.at(1).y, decimal("17.5"));
  EXPECT_TRUE(run.arenaAt(60).zones.empty());
}

TEST(Project, ListsWhatCanBeNamed) {
  const Project project = loadValid(R"(
Rules: {Prelude: false, DisablingTags: [], ImmobileTags: []}
Abilities:
  Hex:
    Effects: {Mark: {Duration: 1, GrantedTags: Cursed}}
    MainActions: [{ApplyEffect: {Effect: {Duration: 2}}}]
)");
  std::vector<std::string> names;
  for (const Definition& definition : project.definitions()) {
    names.push_back(definition.name + (definition.place ? "" : ", nowhere"));
  }
  EXPECT_THAT(names, ::testing::IsSupersetOf({"Cursed, nowhere", "Hex.Mark", "Hex", "Hex, nowhere"}));
  EXPECT_EQ(std::ranges::count(project.definitions(), NameKind::Effect, &Definition::kind), 1);
  EXPECT_THAT(project.scenarios(), ElementsAre("Hex"));
}

}  // namespace
}  // namespace gaslab::test
