// What a game may rely on when its world goes on under other files.
#include "gaslab/gaslab.h"
#include "host/patching.h"

namespace gaslab::host {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

using Reloading = Patching;

const std::string kSkills = R"yaml(
AttributeSets: {Mind: {WIT: 3}}
Effects: {Burn: {Duration: 9, GrantedTags: Burning, CueDurational: Flames, AddAttributes: {WIT: 1}}}
Abilities: {Zap: {MainActions: [Damage: 10]}, Old: {MainActions: [Damage: 1]}})yaml";

TEST_F(Reloading, KeepsTheIdsThatTheGameHas) {
  begin(kSkills);
  const AbilityId zap = world.findAbility("Zap");
  const AbilityId old = world.findAbility("Old");
  const AttributeId wit = world.findAttribute("WIT");
  const TagId burning = world.findTag("Burning");
  const InstanceId instance = apply(foe, "Burn").instance;
  patch({{"Abilities: {", "Abilities: {New: {MainActions: [Damage: 2]}, "},
         {"Old:", "Newer:"},
         {"Mind: {", "Body: {GRIT: 1}, Soul: {"}});
  const AbilityId added = world.findAbility("New");
  EXPECT_EQ(world.findAbility("Zap"), zap);
  EXPECT_EQ(world.findAttribute("WIT"), wit);
  EXPECT_EQ(world.current(foe, wit), whole(4));
  EXPECT_TRUE(world.hasTag(foe, burning));
  EXPECT_TRUE(added != old && world.findAbility("Newer") != old);
  expectRefusal("The ability 'Old' has gone", [&] { world.grantAbility(hero, old); });
  expectRefusal("not the id of any attribute", [&] { world.current(foe, AttributeId{zap.value}); });
  // Those of any world of the new project will do too.
  world.grantAbility(hero, World(test::loadValid(yaml)).findAbility("Zap"));
  EXPECT_EQ(world.activate(hero, zap, {.target = foe}), CastResult::Success);

  patch({{"Newer:", "Old:"}, {"Damage: 2", "Damage: 3"}});
  EXPECT_EQ(std::pair(world.findAbility("Old"), world.findAbility("New")), std::pair(old, added));
  std::vector<TagId> heard;
  world.listen({.onTag = [&](const TagChange& change) { heard.push_back(change.tag); }});
  EXPECT_TRUE(world.removeInstance(foe, instance));
  EXPECT_THAT(heard, ElementsAre(burning));
}

TEST_F(Reloading, KeepsListenersThePauseAndEarlierNames) {
  begin(kSkills);
  std::vector<std::string> heard;
  world.listen(
      {.onCue =
           [&](const Cue& cue) {
             heard.push_back(std::string(cue.name) + (cue.phase == CuePhase::End ? " ends" : ""));
           },
       .onTag =
           [&](const TagChange& change) { heard.push_back((change.added ? '+' : '-') + std::string(change.name)); },
       .onAttribute = [&](const AttributeChange& change) { heard.emplace_back(change.name); }});
  apply(foe, "Burn");
  const std::string_view tag = world.tags(foe).at(0);
  world.setPaused(true);
  heard.clear();
  EXPECT_THAT(patch({{"Burning", "Alight"}, {"Flames", "Smoke"}, {"WIT: 1", "WIT: 2"}}), ElementsAre("Cue Flames"));
  EXPECT_THAT(heard, ElementsAre("+Alight", "WIT", "Flames ends"));
  EXPECT_THAT(world.lastingCues(), IsEmpty());
  EXPECT_TRUE(world.isPaused());
  EXPECT_EQ(tag, "Burning");
}

TEST_F(Reloading, ThatFailsChangesNothing) {
  begin(kSkills + "\nPresets: {Hero: {}}");
  apply(foe, "Burn");
  const std::uint64_t hash = world.hash();
  const Snapshot before = world.snapshot();
  expectRefusal("error", [&] { world.reload(test::loadYaml("Abilities: {Zap: {MainActions: [Dammage: 1]}}")); });
  const std::string crowding = R"yaml(
Effects: {Dust: {Duration: 9}}
Abilities: {Storm: {Passive: true, MainActions: [Repeat: {Count: 6000, Actions: [ApplyEffect: Dust]}]}}
Presets: {Hero: {Abilities: [Storm]}})yaml";
  expectRefusal("has stopped", [&] { world.reload(test::loadValid(crowding)); });
  world.listen(
      {.onTag = [&](const TagChange&) { expectRefusal("from inside", [&] { world.reload(arenaProject()); }); }});
  EXPECT_EQ(world.hash(), hash);
  apply(hero, "Burn");
  world.restore(before);
  patch({{"WIT: 1", "WIT: 2"}});
  expectRefusal("of another project", [&] { world.restore(before); });
}

TEST_F(Reloading, UnderTheSameFilesIsExact) {
  begin(kSkills);
  apply(foe, "Burn");
  const std::uint64_t hash = world.hash();
  EXPECT_THAT(patch({}), IsEmpty());
  EXPECT_EQ(world.hash(), hash);
}

TEST_F(Reloading, StartsARecordingAfresh) {
  begin(kSkills);
  Recorder recorder(world);
  apply(foe, "Burn");
  world.step(5);
  patch({{"WIT: 1", "WIT: 2"}, {"Mind: {", "Mind: {GRIT: 1, "}});
  world.step(5);
  EXPECT_EQ(recorder.explainValue(recorder.indexOf(foe), "WIT", 7).formula, "3 + 2 = 5");
}

}  // namespace
}  // namespace gaslab::host
