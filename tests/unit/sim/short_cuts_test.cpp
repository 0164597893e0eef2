// The rules take short cuts for plain effects and for crowds. None may change what happens.
#include <gmock/gmock.h>

#include "lab/recording.h"
#include "lab/scenarios/player.h"
#include "sim/attributes/combat.h"
#include "sim/flow/events.h"
#include "sim/space/motion.h"
#include "sim/space/search.h"
#include "sim/standard_registry.h"
#include "support/projects.h"
#include "support/random_project.h"
#include "support/stage.h"

namespace gaslab::impl {
namespace {

std::shared_ptr<const Build> withoutShortCuts(const Build& build, int& cleared) {
  auto slow = std::make_shared<Build>(build);
  build.model.forEachId<EffectDef>([&](EffectId id) {
    auto def = std::make_shared<EffectDef>(build.model[id]);
    cleared += def->isSimple || def->hasFixedBeat ? 1 : 0;
    def->isSimple = def->isConstant = def->hasFixedBeat = false;
    slow->model.replace(DefKind::Effect, def);
  });
  slow->model.layersModifiers = true;
  return slow;
}

/// Every event's words and every tick's hash.
std::vector<std::string> storyOf(const std::shared_ptr<const Build>& build, const std::string& scenario,
                                 bool isTraced) {
  ScenarioPlayer player(setupOf(build, {.scenario = scenario, .trace = isTraced, .limits = test::kShortLeash}));
  const auto recording = Recording::ofScenario(player.session, isTraced);
  std::vector<std::string> story;
  try {
    player.setUp();
    while (!player.isFinished()) {
      player.playTick();
      if (player.sim.now() % 10 == 0) story.push_back(recording->summary().hash);
    }
  } catch (const Halt&) {
    story.emplace_back("halted");
  }
  for (EventRef event{0}; event.index < recording->trace().records.size(); ++event.index)
    story.push_back(recording->narrator().messageOf(event).text);
  return story;
}

/// Returns how many effects had a short cut.
int expectSameWithoutShortCuts(const std::string& yaml) {
  const std::shared_ptr<const Build> quick = Compiler(standardRegistry()).load({{test::kFileName, yaml}});
  int cleared = 0;
  const std::shared_ptr<const Build> slow = withoutShortCuts(*quick, cleared);
  for (const bool isTraced : {true, false})
    EXPECT_EQ(storyOf(quick, "", isTraced), storyOf(slow, "", isTraced)) << yaml;
  return cleared;
}

/// A crowd of effects that are only times, modifiers, tags and stacks, as few of a random project's are.
std::string plainEffects(std::uint64_t seed) {
  Random dice = Random::seeded(seed, 0);
  const auto any = [&](std::initializer_list<std::string> options) {
    return std::data(options)[dice.below(options.size())];
  };
  constexpr int kEffects = 8;
  std::string yaml =
      "Rules: {TickRate: 10, Aggregation: " + any({"Standard", "Standard", "Summed", "Sequential"}) + "}\nEffects:\n";
  std::string script;
  for (int i = 0; i < kEffects; ++i) {
    const std::string name = 'E' + std::to_string(i);
    const std::string modifiers =
        any({"AddAttributes: {ATK: 3, ARMOR: -2}", "AddAttributes: {ATK: -1.5}", "BonusAttributes: {ATK: 7%}",
             "MultiplyAttributes: {ATK: 1.01}", "AddAttributes: {ATK: $LEVEL}"});
    const std::string time = any({"Duration: 0.7, ", "Duration: 2, GrantedTags: Hot, ", "Duration: 2.5, ",
                                  "Duration: 1.5, Period: 0.3, ", "Duration: 1, Stacking: {LimitCount: 3}, ",
                                  "Duration: 1, Stacking: {LimitCount: 4, ExpirationPolicy: Independent}, ", ""});
    yaml.append("  ").append(name).append(": {").append(time).append(modifiers).append("}\n");
    script.append("{Apply: ").append(name).append(", Every: ").append(any({"0.1", "0.2", "0.5"})).append("}, ");
    script.append("{Remove: ").append(name).append(", Stacks: 2, At: ").append(any({"1", "1.7", "2.9"})).append("}, ");
  }
  return yaml + "Scenarios: {S: {Duration: 4, Units: {a: {}}, Script: [" + script + "]}}";
}

TEST(ShortCuts, ChangeNothingInRandomProjects) {
  int cleared = 0;
  for (std::uint64_t seed = 0; seed < test::seedCount(8) && !HasFailure(); ++seed)
    cleared += expectSameWithoutShortCuts(test::randomProject(seed)) + expectSameWithoutShortCuts(plainEffects(seed));
  EXPECT_GT(cleared, 50);
}

TEST(ShortCuts, ACrowdOfModifiersIsExplainedOneByOne) {
  gaslab::Run run(test::loadValid(R"(
Effects: {Up: {Duration: 5, AddAttributes: {ATK: 2}}, Fix: {Duration: 5, OverrideAttributes: {ATK: 1}}}
Scenarios: {S: {Duration: 2, Units: {a: {}}, Script: [{Apply: Up, Stacks: 40}, {At: 1, Apply: Fix}]}})"));
  run.advance();
  const ValueExplanation why = run.explainValue(0, "ATK", 30);
  EXPECT_EQ(why.formula, "100 + 80 = 180");
  EXPECT_EQ(std::ranges::count_if(
                why.rows, [](const ModifierRow& row) { return row.magnitude == Number::whole(2) && !row.ignored; }),
            40);
  EXPECT_EQ(std::ranges::count_if(run.explainValue(0, "ATK", 90).rows,
                                  [](const ModifierRow& row) { return row.ignored.has_value(); }),
            40);
}

UnitId nearestOfAll(const WorldState& world, UnitId self, Team team) {
  std::vector<UnitId> all = world.roster.byInitiative;
  std::erase_if(all, [&](UnitId unit) { return unit == self || !isOfTeam(world, self, unit, team); });
  const auto nearest = std::ranges::min_element(
      all, {}, [&](UnitId unit) { return distanceBetween(world[self].position, world[unit].position); });
  return nearest == all.end() ? UnitId{} : *nearest;
}

TEST(ShortCuts, TheTreeFindsWhomALookAtEveryoneDoes) {
  test::Stage stage(R"(Scenarios: {S: {Units: {
    a: {Count: 90, Team: Blue, Position: [0, 9 * $INDEX]}, b: {Count: 90, Team: Red, Position: [100, 9 * $INDEX + 4.5]}, c: {Count: 5, Team: Green}}}})");
  stage.player.setUp();
  Sim& sim = stage.sim;
  Random dice{5};
  const auto anyone = [&] { return UnitId::at(dice.below(sim.world.units.size())); };
  const auto coordinate = [&] { return Number::whole(static_cast<std::int64_t>(dice.below(60)) * 10); };
  for (int round = 0; round < 1'000; ++round) {
    if (dice.below(4) == 0) placeUnit(sim, anyone(), {coordinate(), coordinate()});
    if (dice.below(10) == 0) thenDeliver(sim, [&] { kill(sim, anyone(), {}, {}); });
    if (dice.below(10) == 0) thenDeliver(sim, [&] { revive(sim, anyone(), {}, {}); });
    const UnitId self = anyone();
    const Team team = dice.below(3) == 0 ? Team::Ally : Team::Enemy;
    ASSERT_EQ(nearestOther(sim, self, team).index, nearestOfAll(sim.world, self, team).index) << "Round " << round;
  }
}

}  // namespace

}  // namespace gaslab::impl
