// What must be true of any world between ticks, tried on random projects.
#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

#include <map>

#include "sim/abilities/casts.h"
#include "sim/attributes/attributes.h"
#include "sim/attributes/modifiers.h"
#include "sim/effects/effects.h"
#include "sim/effects/tags.h"
#include "sim/flow/events.h"
#include "sim/state/collector.h"
#include "sim/tick.h"
#include "support/random_project.h"
#include "support/stage.h"

namespace gaslab::impl {
namespace {

template <class Visit>
void forEachUnit(const Sim& sim, Visit visit) {
  // NOLINTNEXTLINE(modernize-loop-convert): a visit may summon more.
  for (std::size_t i = 0; i < sim.world.roster.oldestFirst.size(); ++i) visit(sim.world.roster.oldestFirst[i]);
}

template <class Visit>
void forEachAttribute(const Sim& sim, Visit visit) {
  forEachUnit(sim, [&](UnitId unit) {
    for (AttributeId id{0}; id.index < sim.model.attributes.size(); ++id.index) visit(AttributeRef{unit, id});
  });
}

/// Keeps only the bases and the effects: no held modifier, watch, bound or current value survives.
void recomputeFromNothing(Sim& sim) {
  sim.muted = true;
  sim.world.heldModifiers = {};
  forEachAttribute(sim, [&](AttributeRef ref) {
    Attribute& state = stateOf(sim, ref);
    ++state.epoch;
    state.firstHeld = {};
    state.current = Number::whole(-123'456);
    if (sim.model[ref.attribute].formula.given()) state.base = state.current;
  });
  sim.world.effects.forEach([&](InstanceId id, const Effect& effect) {
    if (effect.active) holdModifiers(sim, instanceOf(sim, id));
  });
  forEachAttribute(sim, [&](AttributeRef ref) { markDirty(sim, ref); });
  refreshDirty(sim);
}

void expectFreshValues(Sim& sim) {
  Sim fresh(sim.model, {sim.settings.rate, sim.settings.aggregation}, 0);
  fresh.world = sim.world;
  recomputeFromNothing(fresh);
  EXPECT_EQ(sim.world.heldModifiers.live(), fresh.world.heldModifiers.live());
  forEachAttribute(sim, [&](AttributeRef ref) {
    const Attribute& kept = stateOf(sim, ref);
    EXPECT_EQ(std::pair(kept.base, kept.current), std::pair(stateOf(fresh, ref).base, stateOf(fresh, ref).current))
        << sim.nameOf(ref.unit) << '.' << sim.model[ref.attribute].name << " at tick " << sim.now();
  });
}

void expectTagsMatchGrants(const Sim& sim, UnitId unit) {
  std::map<std::string, int> granted;
  for (const TagGrant& grant : tagGrants(sim, unit)) {
    for (TagId tag = sim.model.findTag(grant.tag); tag; tag = sim.model[tag].parent) ++granted[sim.model[tag].name];
  }
  std::map<std::string, int> counted;
  for (TagId tag{0}; tag.index < sim.model.tags->size(); ++tag.index) {
    if (hasTag(sim, unit, tag)) counted[sim.model[tag].name] = tagCount(sim.world[unit], tag);
  }
  if (sim.world[unit].present) {
    EXPECT_EQ(counted, granted) << sim.nameOf(unit) << " at tick " << sim.now();
  }
}

/// How many listeners the unit's active effects and casts, and its waiting sequences, should have. Each has one event.
std::size_t listenersDue(Sim& sim, UnitId unit) {
  std::size_t due = 0;
  for (const InstanceId id : sim.world[unit].effects) {
    const EffectDef& def = sim.model[sim.world[id].def];
    if (sim.world[id].active) due += def.triggers.size() + (def.shield.given() ? 1 : 0);
  }
  for (const CastId id : sim.world[unit].casts) due += sim.model[sim.world[id].ability].triggers.size();
  sim.world.sequences.forEach([&](SequenceId, const Sequence& sequence) {
    const Context& context = sequence.context;
    if (sequence.listening && (context.holder ? context.holder : context.self) == unit) ++due;
  });
  return due;
}

void expectConsistent(Sim& sim) {
  EXPECT_TRUE(sim.pending.empty() && sim.dirty.empty() && sim.stack.empty() && sim.strikes.empty());
  expectFreshValues(sim);
  forEachUnit(sim, [&](UnitId unit) {
    expectTagsMatchGrants(sim, unit);
    EXPECT_EQ(sim.world[unit].listeners.size(), listenersDue(sim, unit))
        << sim.nameOf(unit) << " at tick " << sim.now();
    for (const InstanceId id : sim.world[unit].effects) {
      EXPECT_THAT(sim.world[id].stacks, testing::AllOf(testing::Ge(1), testing::Le(sim.world[id].limit)));
    }
  });
}

/// Runs one tick in which `work` stands for the scenario's commands.
template <class Work>
void tickWith(Sim& sim, Work work) {
  beginTick(sim);
  forEachUnit(sim, [&](UnitId unit) { thenDeliver(sim, [&] { work(unit); }); });
  endTick(sim);
}

bool isAnythingOn(const Sim& sim) {
  bool isCasting = false;
  forEachUnit(sim, [&](UnitId unit) { isCasting |= !sim.world[unit].casts.empty(); });
  return isCasting || sim.world.effects.live() > 0;
}

/// What goes may start something else as it does, so this takes a few rounds.
void clearEverything(Sim& sim) {
  const TagId hush = sim.model.findTag("Hush");
  for (int round = 0; round < 40 && (round == 0 || isAnythingOn(sim)); ++round) {
    tickWith(sim, [&](UnitId unit) {
      sim.world.rotators.clear();
      if (!hasTag(sim, unit, hush)) addFixedTag(sim, unit, hush, {});
      cancelCasts(sim, unit, [](const Cast&) { return true; });
      forEachEffect(sim, unit, [](const Effect&) { return true; }, [&](InstanceId id) { removeEffect(sim, id); });
    });
  }
}

void expectNothingOfEffectsOrCasts(Sim& sim) {
  WorldState& world = sim.world;
  collect(sim);
  EXPECT_FALSE(isAnythingOn(sim));
  EXPECT_EQ(world.heldModifiers.live(), 0U);
  world.sequences.forEach([](SequenceId, const Sequence& sequence) { EXPECT_FALSE(sequence.owner); });
  world.slots.forEach([](SlotId, const AbilitySlot& slot) {
    EXPECT_FALSE(slot.active);
    for (const Grant& grant : slot.grants) EXPECT_FALSE(grant.effect && grant.removal == GrantRemoval::SyncWithEffect);
  });
  forEachUnit(
      sim, [&](UnitId unit) { EXPECT_EQ(world[unit].tagWatchers + world[unit].immunities, world[unit].move ? 1 : 0); });
  expectConsistent(sim);
}

/// Areas, summons, cooldowns and the sequences of `OnRemove` rightly outlive their makers, but not for long.
void expectAllQuiet(Sim& sim) {
  WorldState& world = sim.world;
  expectNothingOfEffectsOrCasts(sim);
  EXPECT_EQ(world.timers.size(), 0U);
  EXPECT_EQ(world.sequences.live() + world.zones.live() + world.moves.live(), 0U);
  EXPECT_EQ(world.casts.live() + world.payloads.live() + world.groups.live() + world.tagLists.live(), 0U);
  EXPECT_LE(world.frames.live(), world.slots.live());
  forEachUnit(sim, [&](UnitId unit) { EXPECT_THAT(world[unit].listeners, testing::IsEmpty()); });
}

/// Most must get to their end, or the test would say little.
template <class Check>
void forRandomProjects(std::uint64_t first, std::uint64_t usual, Check check) {
  const std::uint64_t count = test::seedCount(usual);
  std::uint64_t halted = 0;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    const std::string yaml = test::randomProject(seed);
    try {
      test::Stage stage(yaml, test::kShortLeash);
      stage.player.setUp();
      check(stage);
    } catch (const Halt&) {
      ++halted;
    } catch (const std::invalid_argument& error) {
      ADD_FAILURE() << error.what();
    }
    ASSERT_FALSE(testing::Test::HasFailure()) << "Seed " << seed << ":\n" << yaml;
  }
  EXPECT_LE(halted, count / 3);
}

TEST(RandomProjects, KeepValuesTagsAndListenersExactOnEveryTick) {
  forRandomProjects(0, 20, [](test::Stage& stage) {
    while (!stage.player.isFinished() && !testing::Test::HasFailure()) {
      stage.player.playTick();
      expectConsistent(stage.sim);
    }
  });
}

TEST(RandomProjects, LeaveNothingBehind) {
  forRandomProjects(1'000'000, 20, [](test::Stage& stage) {
    while (!stage.player.isFinished()) {
      stage.player.playTick();
      // Collecting on every tick frees early whatever the collector would wrongly free at all.
      collect(stage.sim);
    }
    clearEverything(stage.sim);
    expectNothingOfEffectsOrCasts(stage.sim);
    for (int round = 0; round < 40; ++round) clearEverything(stage.sim);
    expectAllQuiet(stage.sim);
  });
}

/// How many of `check`'s expectations fail on a sound little world, once `spoil` has been at it.
template <class Spoil>
int failuresAfter(Spoil spoil, void (*check)(Sim&)) {
  test::Stage stage(R"(
Effects: {E: {Duration: 5, AddAttributes: {ATK: $MATK}, GrantedTags: Hush, Triggers: [{Event: Ping, Actions: [Kill]}]}}
Scenarios: {S: {Units: {a: {Effects: [E]}}}})");
  stage.player.setUp();
  stage.player.playTick();
  spoil(stage.sim);
  testing::TestPartResultArray failures;
  const testing::ScopedFakeTestPartResultReporter catcher(&failures);
  check(stage.sim);
  return failures.size();
}

TEST(InvariantChecks, NoticeAStaleValueALostGrantAndALostListener) {
  constexpr UnitId kUnit{0};
  const auto staleValue = [=](Sim& sim) { stateOf(sim, {kUnit, {sim.model.findAttribute("MATK").index}}).base = kOne; };
  EXPECT_EQ(failuresAfter([](Sim&) {}, expectConsistent), 0);
  EXPECT_GE(failuresAfter(staleValue, expectConsistent), 2) << "MATK itself, and ATK, which reads it";
  EXPECT_GT(failuresAfter([=](Sim& sim) { sim.world[kUnit].listeners.clear(); }, expectConsistent), 0);
  EXPECT_GT(failuresAfter([=](Sim& sim) { sim.world[kUnit].effects.clear(); }, expectConsistent), 0);
}

TEST(InvariantChecks, NoticeWhatIsLeftBehind) {
  const auto leakTimers = [](Sim& sim) {
    clearEverything(sim);
    sim.world.timers.add({.tick = 999, .kind = TimerKind::Command});
  };
  const auto leakModifiers = [](Sim& sim) {
    const auto heldModifiers = sim.world.heldModifiers;
    clearEverything(sim);
    sim.world.heldModifiers = heldModifiers;
  };
  EXPECT_EQ(failuresAfter(clearEverything, expectAllQuiet), 0);
  EXPECT_GT(failuresAfter(leakTimers, expectAllQuiet), 0);
  EXPECT_GT(failuresAfter(leakModifiers, expectAllQuiet), 0);
}

}  // namespace
}  // namespace gaslab::impl
