#include "host/arena.h"

namespace gaslab::host {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Extensions gameExtensions() {
  const auto shove = [](Commands& world, const Call& call) {
    const Point from = world.unit(call.target).position;
    world.setPosition(call.target, {{from.x.millionths + get<Number>(call.arguments, "By").millionths}, from.y});
    world.applyEffect(call.target, {get<EffectId>(call.arguments, "With"), call.self});
    if (call.userData) ++*static_cast<int*>(call.userData);
  };
  const auto twice = [](const Values& arguments, void*) { return Number{2 * get<Number>(arguments, "x").millionths}; };
  const auto eastOf = [](const Queries& world, const Call& call) {
    std::vector<UnitId> units = world.units();
    std::erase_if(units,
                  [&](UnitId unit) { return world.unit(unit).position.x <= get<Point>(call.arguments, "Of").x; });
    std::ranges::reverse(units);
    return units;
  };
  return {
      .actions = {{"Shove",
                   "Pushes east.",
                   {{"By", FieldType::Number, "How far."}, {"With", FieldType::Effect, "Applied too.", "Dazed"}},
                   shove}},
      .calculations = {{"twice", "Doubles.", {{"x"}}, twice}},
      .searches = {{"FindEast", "Those further east.", {{"Of", FieldType::Point, "From where.", "$SELF"}}, eastOf}}};
}

std::string extendedYaml() { return textAt("tests/unit/host/extended.yaml"); }

Project loadWith(const Extensions& extensions, const std::string& yaml) {
  return workspaceWith(extensions).load({{test::kFileName, yaml}});
}

TEST(HostExtensions, RunInAScenario) {
  const Project project = loadWith(gameExtensions(), extendedYaml());
  ASSERT_THAT(project.diagnostics(), IsEmpty());
  const RunSummary summary = test::play(project);
  EXPECT_THAT(summary.diagnostics, IsEmpty());
  EXPECT_EQ(summary.expectations.size(), 6U);
  EXPECT_TRUE(summary.passed);
}

TEST(HostExtensions, RunInAWorldAndStayOutOfItsLog) {
  int shoves = 0;
  World world(loadWith(gameExtensions(), extendedYaml()), {.scenario = "Row", .keepsLog = true, .userData = &shoves});
  world.step();
  EXPECT_EQ(shoves, 3);
  world.setBase(world.findUnit("mage"), world.findAttribute("ATK"), whole(7));
  EXPECT_EQ(world.current(world.findUnit("near"), world.findAttribute("ARMOR")), whole(14));
  const std::string log = world.log();
  EXPECT_THAT(log, ::testing::Not(HasSubstr("setPosition")));
  world.replay(log);
  world.step();
  EXPECT_EQ(world.log(), log);
}

TEST(HostExtensions, LastAsLongAsARunWithAnOverride) {
  std::weak_ptr<int> watched;
  std::optional<gaslab::Run> run;
  {
    const auto token = std::make_shared<int>();
    watched = token;
    const auto nap = [token](Commands&, const Call&) { ++*token; };
    const Project project =
        loadWith({.actions = {{.name = "Nap", .run = nap}}}, "Abilities: {Rest: {Cooldown: 1, MainActions: [Nap]}}");
    run.emplace(project, RunOptions{.overrides = {{"Rest.Cooldown", whole(2)}}});
  }
  ASSERT_FALSE(watched.expired());
  run->advance();
  EXPECT_GT(*watched.lock(), 0);
}

TEST(HostExtensions, AreCheckedLikeBuiltInOnes) {
  const auto faultsOf = [](const std::string& action) {
    const std::string yaml = "Effects: {Dazed: {}}\nAbilities:\n  A:\n    MainActions: [" + action + "]\n";
    return test::listed(loadWith(gameExtensions(), yaml).diagnostics());
  };
  EXPECT_EQ(faultsOf("{Shove: 1}, FindEast"), "");
  EXPECT_THAT(faultsOf("{Shvoe: 1}"), HasSubstr("Did you mean Shove?"));
  EXPECT_THAT(faultsOf("{Shove: {By: 1, Wiht: Dazed}}"), HasSubstr("Did you mean With?"));
  EXPECT_THAT(faultsOf("{Shove: {By: 1, With: Dazde}}"), HasSubstr("Did you mean Dazed?"));
  EXPECT_THAT(faultsOf("Shove"), HasSubstr("How far."));
  EXPECT_THAT(faultsOf("{Shove: twice(true)}"), HasSubstr("number"));
  EXPECT_THAT(faultsOf("{Shove: twcie(1)}"), HasSubstr("Did you mean twice?"));
  EXPECT_FALSE(test::loadYaml(extendedYaml()).ok());
}

TEST(HostExtensions, AreInTheReference) {
  EXPECT_THAT(referenceWith(gameExtensions()),
              AllOf(HasSubstr("#### Shove\n\nPushes east."), HasSubstr("From where."), HasSubstr("`twice(x)`")));
}

TEST(HostExtensions, AreCompleted) {
  Editor editor = editorWith(gameExtensions());
  editor.update({{test::kFileName, "MainActions:\n  - Sho"}});
  EXPECT_THAT(editor.complete({test::kFileName, 2, 8}).proposals,
              ::testing::Contains(::testing::Field(&Proposal::help, "Pushes east.")));
}

TEST(HostExtensions, AreInTheJsonSchemaInEverySpelling) {
  Extensions extensions = gameExtensions();
  extensions.actions[0].name = "击退_x";
  EXPECT_THAT(jsonSchemaWith(extensions), HasSubstr("(?:击[ _-]*退[ _-]*[xX][ _-]*)$"));
}

TEST(HostExtensions, OneThatThrowsIsARunErrorAtItsLine) {
  Extensions extensions = gameExtensions();
  extensions.actions[0].run = [](Commands& world, const Call&) { world.addTag({}, {}); };
  const RunSummary summary = test::play(loadWith(extensions, extendedYaml()));
  EXPECT_TRUE(summary.completed);
  EXPECT_THAT(summary.diagnostics.at(0), test::isAt(test::lineWith(extendedYaml(), "Shove: {"), "HostCallbackFailed"));
}

TEST(HostExtensions, OneThatCallsItselfForEverIsCutOff) {
  const auto again = [](Commands& world, const Call& call) {
    world.applyEffect(call.target, {world.findEffect("Loop")});
  };
  World world(loadWith({.actions = {{.name = "Again", .run = again}}}, "Effects: {Loop: {OnExecute: [Again]}}"));
  world.applyEffect(world.addUnit(), {world.findEffect("Loop")});
  EXPECT_THAT(world.diagnostics(), ElementsAre(test::hasCode("NestedTooDeep")));
}

TEST(HostExtensions, OneThatSwallowsAStopStillStopsTheWorld) {
  const auto flood = [](Commands& world, const Call& call) {
    expectRefusal("has stopped",
                  [&] { world.applyEffect(call.target, {.effect = world.findEffect("Drop"), .stacks = 6000}); });
  };
  World world(loadWith({.actions = {{.name = "Flood", .run = flood}}},
                       "Effects: {Drop: {Duration: 1}, Rain: {OnExecute: [Flood]}}"));
  expectRefusal("has stopped", [&] { world.applyEffect(world.addUnit(), {world.findEffect("Rain")}); });
}

TEST(HostExtensions, BadDefinitionsAreRefused) {
  const auto expectRefused = [](const std::string& part, const auto& spoil) {
    Extensions extensions = gameExtensions();
    spoil(extensions);
    expectRefusal(part, [&] { workspaceWith(extensions); });
  };
  expectRefused("'damage' cannot", [](Extensions& all) { all.actions[0].name = "damage"; });
  expectRefused("'min' cannot", [](Extensions& all) { all.calculations[0].name = "min"; });
  expectRefused("'a b' cannot", [](Extensions& all) { all.searches[0].name = "a b"; });
  expectRefused("'Target' cannot", [](Extensions& all) { all.actions[0].fields[0].name = "Target"; });
  expectRefused("needs a function", [](Extensions& all) { all.actions[0].run = nullptr; });
  expectRefused("12 fields", [](Extensions& all) { all.actions[0].fields.resize(13); });
  expectRefused("default of 'By'", [](Extensions& all) { all.actions[0].fields[0].byDefault = "[1,"; });
}

}  // namespace
}  // namespace gaslab::host
