// How specs, abilities that events start and casts that overlap are kept and shown. tests/cases has their rules.
#include "lab/runs.h"
#include "lab/sheet/cards.h"
#include "sim/state/collector.h"
#include "support/random_project.h"
#include "support/random_world.h"
#include "support/stage.h"

namespace gaslab::test {
namespace {

constexpr std::string_view kSpecProject = R"yaml(
Rules: {TickRate: 10}
UnitVariables: {Stored: $NO_SPEC}
Effects: {Wound: {AddAttributes: {HP: -snapshot($ATK) - setByCaller(Extra)}}}
Abilities:
  Riposte:
    ActivatedBy: Event.Damage.Taken
    Instancing: PerExecution
    Cooldown: 0.3
    Variables: {Blow: $AMOUNT}
    MainActions:
      - PrepareEffect: {Effect: Wound, As: Stored, SetByCaller: {Extra: $AMOUNT}}
      - Wait: 1
      - ApplyEffect: $Stored
Scenarios:
  S:
    Duration: 3
    Units: {hero: {Abilities: [Riposte]}, wolf: {}}
    Script: [{Unit: wolf, Actions: [Damage: 1, Wait: 0.2, Damage: 2, Wait: 0.3, Damage: 3]}]
)yaml";

std::vector<std::string> variablesIn(const std::vector<VariableState>& variables) {
  std::vector<std::string> texts;
  texts.reserve(variables.size());
  for (const VariableState& each : variables) texts.push_back(each.name + " = " + each.value);
  return texts;
}

TEST(Specs, AndEachCastsVariablesShowInTheWatcher) {
  PlayedRun run = finished(kSpecProject);
  const UnitState hero = run.unitAt(0, 6);
  EXPECT_THAT(variablesIn(hero.variables), ::testing::ElementsAre("Stored = hero's Wound (level 1, Extra 3)"));
  EXPECT_THAT(variablesIn(hero.abilities.at(0).variables), ::testing::ElementsAre("Blow #1 = 1", "Blow #2 = 3"));
}

TEST(EventCasts, AreLoggedWithTheirEventAndWithWhyTheyFail) {
  const PlayedRun run = finished(kSpecProject);
  EXPECT_THAT(logOf(run, {EventKind::Trigger}),
              ::testing::AllOf(::testing::SizeIs(3), ::testing::Each("hero's Riposte triggers on Event.Damage.Taken")));
  EXPECT_THAT(logOf(run, {EventKind::CastFailed}), ::testing::ElementsAre(::testing::HasSubstr("FailCooldown")));
}

TEST(EventCasts, GetTheirEventOnATrainingGround) {
  PlayedRun run = finished("Abilities: {Riposte: {ActivatedBy: Event.Damage.Taken, MainActions: [Damage: $AMOUNT]}}");
  EXPECT_EQ(valueAt(run, 2, "HP", 1), Number::whole(100'000 - 100));
  PlayedRun parry = finished("Abilities: {Parry: {ActivatedBy: Event.Damage.Taking, MainActions: [SetAmount: 1]}}");
  EXPECT_EQ(valueAt(parry, 0, "HP", 1), Number::whole(999));
  PlayedRun own = finished("Abilities: {Bark: {ActivatedBy: Signal.Whistle, MainActions: [Damage: $AMOUNT]}}");
  EXPECT_EQ(valueAt(own, 2, "HP", 1), Number::whole(100'000 - 100));
}

TEST(EventCasts, AreMeasuredOnTheirCardsAsPassivesAre) {
  const Card card = cardIn("Abilities: {A: {ActivatedBy: Event.Damage.Taken, Cooldown: 5, MainActions: [Damage: 30]}}");
  EXPECT_EQ(card.sort, "On an event");
  EXPECT_THAT(notesOn(card), ::testing::ElementsAre("CardAwaitsEvent"));
}

TEST(OverlappingCasts, HaveARowEachInTheirLane) {
  PlayedRun run = finished(kSpecProject);
  const auto lane = std::ranges::find(run.lanes(), "Riposte", &Lane::name);
  std::vector<std::tuple<int, Tick, Tick>> casts;
  for (const Bar& bar : run.laneData(static_cast<int>(lane - run.lanes().begin())).bars) {
    if (bar.kind == BarKind::Cast) casts.emplace_back(bar.row, bar.from, bar.to);
  }
  EXPECT_THAT(casts, ::testing::ElementsAre(std::tuple(0, 0, 10), std::tuple(1, 5, 15)));
}

TEST(Specs, AndStartingEventsAreCollectedOnceNothingRefersToThem) {
  Stage stage(kSpecProject);
  impl::WorldState& world = stage.sim.world;
  stage.player.setUp();
  const auto liveAt = [&](Tick tick) {
    while (world.tick < tick) stage.player.playTick();
    collect(stage.sim);
    return std::pair(world.specs.live(), world.startingEvents.live());
  };
  // The unit's variable keeps the newest spec, and each running cast its event.
  EXPECT_EQ(liveAt(7), std::pair(1U, 2U));
  EXPECT_EQ(liveAt(25), std::pair(1U, 0U));
  std::ranges::fill(world[impl::UnitId{0}].variables, impl::Cell{});
  collect(stage.sim);
  EXPECT_EQ(world.specs.live() + world.startingEvents.live() + world.casts.live(), 0U);
}

TEST(EventCasts, OfAnEndlessDuelDoNotKeepOneAnother) {
  Stage stage(R"yaml(
Rules: {TickRate: 10}
Abilities: {Riposte: {ActivatedBy: Ping, MainActions: [Wait: 0.2, SendEvent: Ping], Instancing: PerExecution}}
Scenarios: {S: {Units: {a: {Abilities: [Riposte]}, b: {Abilities: [Riposte]}}, Script: [Actions: [SendEvent: Ping]]}}
)yaml");
  stage.player.setUp();
  while (stage.sim.world.tick < 90) stage.player.playTick();
  collect(stage.sim);
  // The one that is running, and the one that it answers.
  EXPECT_EQ(stage.sim.world.casts.live(), 2U);
}

TEST(EventCasts, HaveNoButton) {
  Play play(loadValid(R"yaml(
Abilities: {Riposte: {ActivatedBy: Event.Damage.Taken}, Jab: {}}
Scenarios: {S: {Units: {a: {Abilities: [Riposte, Jab]}, b: {}}}}
)yaml"),
            {});
  EXPECT_THAT(play.view().hotbar, ::testing::ElementsAre(::testing::Field(&HotbarSlot::name, "Jab")));
}

TEST(Specs, AreOfferedForAnEffectAndHaveTheirMembersOffered) {
  const auto offeredAfter = [](const std::string& line) {
    Editor editor;
    editor.update({{"A.yaml", "Modifiers: {E: {}}\nMainActions:\n  - PrepareEffect: {Effect: E, As: Load}\n" + line}});
    return editor.complete({"A.yaml", 4, static_cast<int>(line.size()) + 1}).proposals;
  };
  const auto has = [](const char* label) { return ::testing::Contains(::testing::Field(&Proposal::label, label)); };
  EXPECT_THAT(offeredAfter("  - ApplyEffect: $Lo"), has("$Load"));
  EXPECT_THAT(offeredAfter("  - Damage: $Load.le"), has("origin"));
}

void replaceEach(std::string& text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

/// Its effects pass through specs, events start two of its abilities, and the casts of some overlap.
std::string randomProjectWithSpecs(std::uint64_t seed) {
  std::string yaml = randomProject(seed);
  replaceEach(yaml, "UnitVariables: {", "UnitVariables: {Load: $NO_SPEC, ");
  for (const std::string effect : {"E1", "E2", "E3", "Jolt"}) {
    replaceEach(yaml, "{ApplyEffect: {Effect: " + effect + ',',
                "{PrepareEffect: {Effect: " + effect + ", As: Load}}, {ApplyEffect: {Effect: $Load,");
  }
  replaceEach(yaml, "{ApplyEffect: {Effect: E4,", "{ApplyEffect: {Effect: $TARGET.Load,");
  replaceEach(yaml, "A1: { Variables", "A1: {Instancing: PerExecution, Variables");
  replaceEach(yaml, "A2: { Variables", "A2: {ActivatedBy: Event.Effect.Applied, Instancing: PerExecution, Variables");
  replaceEach(yaml, ": {ManualEnd: true,", ": {ActivatedBy: [Ping, Event.Damage.Taken], ManualEnd: true,");
  return yaml;
}

TEST(Saves, OfRandomWorldsWithSpecsGoOnAsThoseDo) {
  int tried = 0;
  for (std::uint64_t seed = 0; seed < seedCount(10); ++seed) {
    const Project project = loadValid(randomProjectWithSpecs(seed));
    if (!isTame(project)) continue;
    ++tried;
    impl::Random dice = impl::Random::seeded(seed, 0);
    host::World world(project, firstScenarioOf(project));
    for (int left = 15; left > 0; --left) stir(world, project, dice);
    host::World loaded(project);
    loaded.load(world.save());
    impl::Random sameDice = dice;
    for (int tick = 0; tick < 15; ++tick) {
      ASSERT_EQ(loaded.hash(), world.hash()) << "Seed " << seed << ", tick " << world.tick();
      stir(world, project, dice);
      stir(loaded, project, sameDice);
    }
  }
  EXPECT_GT(tried, 4);
}

}  // namespace
}  // namespace gaslab::test
