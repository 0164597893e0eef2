// A game's world with a recorder tells what a run does.
#include <gmock/gmock.h>
#include <ranges>

#include "host/arena.h"
#include "support/random_world.h"

namespace gaslab::host {
namespace {

std::string lanesIn(Recorder& recorder) {
  std::ostringstream text;
  for (int lane = 0; lane < std::ssize(recorder.lanes()); ++lane) {
    const Lane& heading = recorder.lanes()[lane];
    text << heading.unit << ' ' << heading.name << ' ' << heading.rows << ':';
    const LaneData& data = recorder.laneData(lane);
    for (const Bar& bar : data.bars)
      text << " [" << bar.from << ' ' << bar.to << ' ' << bar.row << ' ' << static_cast<int>(bar.kind) << ' '
           << bar.event << ' ' << bar.count << ']';
    for (const Mark& mark : data.marks)
      text << " |" << mark.tick << ' ' << static_cast<int>(mark.kind) << ' ' << mark.event;
    for (const SeriesPoint& point : data.points)
      text << " (" << point.tick << ' ' << point.current.toString() << ' ' << point.event << ')';
    text << '\n';
  }
  return text.str();
}

/// Without places, as a game's commands are written nowhere.
std::string storyOf(const Recorder& recorder, EventId id) {
  const EventExplanation why = recorder.explainEvent(id);
  std::string story;
  for (const TraceEvent& event : why.chain) story += std::to_string(event.tick) + ' ' + event.message.text + '\n';
  for (const Check& check : why.checks) story += check.message.text + '\n';
  return story;
}

TEST(Recorders, TellOfAGamesCommandsWhatARunTellsOfAScripts) {
  const std::string units = "Scenarios: {S: {Duration: 6, Units: {mage: {Preset: Mage}, dummy: {}}";
  gaslab::Run run(test::loadValid(arenaYaml() + units + R"(, Script: [
    {Apply: Might}, {At: 0.5, Cast: Bolt, Target: dummy}, {At: 1, Cast: Bolt, Target: dummy},
    {At: 1.5, Apply: Burning, Target: dummy, Stacks: 2}, {At: 2, AddTag: Blessed}, {At: 3, Remove: Might}]}})"));
  run.advance();

  World world(test::loadValid(arenaYaml() + units + "}}"), {.scenario = "S"});
  Recorder recorder(world);
  const UnitId mage = world.findUnit("mage");
  const UnitId dummy = world.findUnit("dummy");
  const auto at = [&](Tick tick) -> World& { return world.step(tick - world.tick()), world; };
  world.applyEffect(mage, {world.findEffect("Might")});
  expectRefusal("Nope", [&] { world.activate(mage, world.findAbility("Bolt"), {.arguments = {{"Nope", true}}}); });
  for (const Tick tick : {30, 60}) at(tick).activate(mage, world.findAbility("Bolt"), {dummy});
  at(90).applyEffect(dummy, {.effect = world.findEffect("Burning"), .source = mage, .stacks = 2});
  at(120).addTag(mage, world.findTag("Blessed"));
  at(180).removeEffect(mage, world.findEffect("Might"));
  at(360);

  EXPECT_THAT(lanesIn(run), ::testing::HasSubstr("Burning"));
  EXPECT_EQ(lanesIn(recorder), lanesIn(run));
  ASSERT_EQ(recorder.summary().eventCount, run.summary().eventCount);
  for (EventId id = 0; id < run.summary().eventCount; ++id) EXPECT_EQ(storyOf(recorder, id), storyOf(run, id));
  for (const Tick tick : {360, 0, 100, 200, 179}) {
    EXPECT_EQ(toJson(recorder.explainValue(0, "ATK", tick)), toJson(run.explainValue(0, "ATK", tick)));
    EXPECT_EQ(toJson(recorder.explainValue(1, "HP", tick)), toJson(run.explainValue(1, "HP", tick)));
    EXPECT_EQ(toJson(recorder.arenaAt(tick)), toJson(run.arenaAt(tick)));
  }
}

TEST(Recorders, TellOfRandomScenariosWhatRunsDo) {
  int tried = 0;
  for (std::uint64_t seed = 100; seed < 100 + test::seedCount(10); ++seed) {
    const Project project = test::loadValid(test::randomProject(seed));
    if (!test::isTame(project)) continue;
    ++tried;
    gaslab::Run run(project);
    run.advance();
    const RunSummary summary = run.summary();
    World world(project, test::firstScenarioOf(project));
    Recorder recorder(world);
    world.step(summary.lastTick + 1);
    for (EventId id = 0; id < summary.eventCount; id += 1 + summary.eventCount / 50)
      ASSERT_EQ(toJson(recorder.explainEvent(id)), toJson(run.explainEvent(id))) << "Seed " << seed;
    for (const Tick tick : {summary.lastTick, 0, 11})
      ASSERT_EQ(toJson(recorder.unitAt(0, tick)), toJson(run.unitAt(0, tick))) << "Seed " << seed;
  }
  EXPECT_GT(tried, 4);
}

/// It is attached in the middle of things, and taken back now and then, as rollback would.
TEST(Recorders, ShowEachPastTickAsItWasAndChangeNothing) {
  for (std::uint64_t seed = 200; seed < 200 + test::seedCount(8); ++seed) {
    const Project project = test::loadValid(test::randomProject(seed));
    if (!test::isTame(project)) continue;
    World world(project, test::firstScenarioOf(project));
    World unwatched(project, test::firstScenarioOf(project));
    impl::Random dice = impl::Random::seeded(seed, 0);
    const auto stirBoth = [&] {
      impl::Random same = dice;
      test::stir(unwatched, project, same);
      test::stir(world, project, dice);
    };
    for (int tick = 0; tick < 8; ++tick) stirBoth();
    Recorder recorder(world);
    std::map<Tick, std::string> seen;
    for (int tick = 0; tick < 25; ++tick) {
      const Snapshot snapshot = world.snapshot();
      impl::Random astray{dice.next()};
      for (int wrong = 0; tick % 6 == 0 && wrong < 3; ++wrong) test::stir(world, project, astray);
      world.restore(snapshot);
      stirBoth();
      seen[world.tick() - 1] = toJson(recorder.unitAt(0, world.tick() - 1));
    }
    EXPECT_EQ(world.hash(), unwatched.hash()) << "Seed " << seed;
    for (const auto& [tick, state] : std::views::reverse(seen))
      ASSERT_EQ(toJson(recorder.unitAt(0, tick)), state) << "Seed " << seed;
    EXPECT_THAT(lanesIn(recorder), ::testing::Not(::testing::IsEmpty()));
    for (EventId id = 0; id < recorder.summary().eventCount; id += 7)
      ASSERT_LE(recorder.event(id).cause.value_or(-1), id);
  }
}

TEST_F(Arena, ARecorderDoesNotAskTheGameAboutThePast) {
  Recorder recorder(world);
  int calls = 0;
  world.listen({.adjustBase = [&](const PendingChange& change) { return ++calls == 1 ? change.from : change.to; }});
  world.applyEffect(dummy, {burning});
  world.step(200);
  EXPECT_EQ(recorder.explainValue(recorder.indexOf(dummy), "HP", 70).current, whole(1000));
  EXPECT_EQ(recorder.explainValue(recorder.indexOf(dummy), "HP", 130).current, whole(990));
  EXPECT_EQ(calls, 3);
}

TEST_F(Arena, ARecorderTakesUpWhatIsThereAndRemembersWhoIsForgotten) {
  std::vector<CuePhase> phases;
  world.listen({.onCue = [&](const Cue& cue) { phases.push_back(cue.phase); }});
  world.applyEffect(dummy, {.effect = burning, .stacks = 2});
  world.step(30);
  Recorder recorder(world);
  world.step(200);
  world.setBase(dummy, hp, whole(5));
  world.removeUnit(dummy);
  world.step(700);
  world.addUnit({.team = "Green"});
  expectRefusal("unit", [&] { world.unit(dummy); });

  EXPECT_THAT(phases, ::testing::ElementsAre(CuePhase::Start, CuePhase::End));
  EXPECT_THAT(lanesIn(recorder), ::testing::ContainsRegex(R"(1 Burning 1: \[30 180 0 6 [0-9]+ 2\])"));
  EXPECT_EQ(recorder.indexOf(dummy), 1);
  EXPECT_EQ(recorder.summary().units.at(1).team, "Red");
  EXPECT_EQ(recorder.summary().units.at(2).team, "Green");
  EXPECT_FALSE(recorder.unitAt(1, 930).present);
  const ValueExplanation why = recorder.explainValue(1, "HP", 229);
  EXPECT_EQ(why.current, whole(940));
  EXPECT_EQ(recorder.event(recorder.findEvents({.kinds = {{EventKind::Command}}}).ids.at(0)).message.text,
            "The game calls setBase on unit#1, with HP");
}

}  // namespace

}  // namespace gaslab::host
