#include "host/arena.h"

namespace gaslab::host {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

using HostListeners = Arena;

TEST_F(HostListeners, HearEventsCuesAndAttributesInOrder) {
  std::vector<std::string> heard;
  world.listen({.onEvent =
                    [&](const Event& event) {
                      if (event.kind != EventKind::Damage) return;
                      EXPECT_EQ(std::pair(event.unit, event.other), std::pair(dummy, mage));
                      heard.push_back(std::to_string(event.tick) + ' ' + std::string(event.subject) + ' ' +
                                      event.amount.toString());
                    },
                .onCue =
                    [&](const Cue& cue) {
                      heard.push_back(std::string(cue.name) + ' ' + get<Number>(cue.parameters, "Size").toString() +
                                      ' ' + get<std::string>(cue.parameters, "Tint"));
                    },
                .onAttribute =
                    [&](const AttributeChange& change) {
                      heard.push_back(std::string(change.name) + ' ' + change.currentBefore.toString() + ' ' +
                                      change.current.toString());
                    }});
  world.activate(mage, bolt);
  world.step(60);
  EXPECT_THAT(heard, ElementsAre("MANA 100 80", "60 PURE 100", "HP 1000 900", "Flash 100 red"));
}

TEST_F(HostListeners, HearTagsAndLastingCuesComeAndGo) {
  std::vector<int> counts;
  std::vector<Cue> cues;
  world.listen({.onCue = [&](const Cue& cue) { cues.push_back(cue); },
                .onTag =
                    [&](const TagChange& change) {
                      EXPECT_EQ(change.tag, world.findTag("State.Burning"));
                      counts.push_back(change.count);
                    }});
  world.applyEffect(dummy, {burning});
  const Snapshot alight = world.snapshot();
  world.step(180);
  EXPECT_THAT(counts, ElementsAre(1, 0));
  ASSERT_EQ(cues.size(), 2U);
  EXPECT_EQ(std::pair(cues[0].phase, cues[1].phase), std::pair(CuePhase::Start, CuePhase::End));
  EXPECT_EQ(std::tuple(cues[1].name, cues[1].unit, cues[1].serial, cues[1].tick),
            std::tuple("Flames", dummy, cues[0].serial, 180));
  EXPECT_THAT(world.lastingCues(), IsEmpty());
  world.restore(alight);
  EXPECT_EQ(world.lastingCues().at(0).serial, cues[0].serial);
}

TEST_F(HostListeners, MayCommandButNotMoveThroughTime) {
  const Snapshot before = world.snapshot();
  std::vector<std::string_view> heard;
  world.listen({.onTag = [&](const TagChange& change) {
    heard.push_back(change.name);
    expectRefusal("from inside a listener", [&] { world.step(); });
    expectRefusal("from inside a listener", [&] { world.restore(before); });
    if (change.name == "State.Burning") world.addTag(change.unit, world.findTag("Blessed"));
    heard.emplace_back("done");
  }});
  world.applyEffect(dummy, {burning});
  EXPECT_THAT(heard, ElementsAre("State.Burning", "done", "Blessed", "done"));
}

TEST_F(HostListeners, OneThatThrowsLosesNoNewsAndHarmsNothing) {
  int calls = 0;
  world.listen({.onAttribute = [&](const AttributeChange&) {
    if (++calls == 1) throw std::runtime_error("oops");
  }});
  EXPECT_THROW(world.applyEffect(dummy, {might}), std::runtime_error);
  EXPECT_EQ(world.current(dummy, atk), whole(150));
  world.step();
  EXPECT_EQ(calls, 2);
}

TEST_F(HostListeners, OneMayReplaceItselfOrDestroyItsWorld) {
  std::optional<World> doomed(std::move(world));
  int calls = 0;
  doomed->listen({.onAttribute = [&](const AttributeChange&) {
    doomed->listen({.onAttribute = [&](const AttributeChange&) { doomed.reset(); }});
    ++calls;
  }});
  doomed->applyEffect(dummy, {.effect = burning});
  doomed->step(180);
  EXPECT_EQ(calls, 1);
  EXPECT_FALSE(doomed);
  expectRefusal("moved", [&] { world.step(); });  // NOLINT(bugprone-use-after-move)
}

TEST_F(HostListeners, ThoseThatNeverRestAreCutOff) {
  World restless(arenaProject());
  const UnitId unit = restless.addUnit();
  restless.listen({.onAttribute = [&](const AttributeChange& change) {
    restless.setBase(unit, atk, Number{change.base.millionths + 1});
  }});
  expectRefusal("keep giving commands", [&] { restless.setBase(unit, atk, whole(1)); });
}

TEST_F(HostListeners, AnAdjusterChangesABaseBeforeItHappens) {
  const TagId blessed = world.findTag("Blessed");
  world.addTag(dummy, blessed);
  world.listen({.adjustBase = [&](const PendingChange& change) {
    expectRefusal("from inside", [&] { world.removeUnit(change.unit); });
    expectRefusal("from inside", [&] { world.snapshot(); });
    return change.attribute == hp && world.hasTag(change.unit, blessed) ? std::max(change.to, whole(1)) : change.to;
  }});
  world.activate(mage, bolt, {.arguments = {{"Power", whole(50)}}});
  world.step(60);
  EXPECT_EQ(world.current(dummy, hp), whole(1));
  EXPECT_TRUE(world.unit(dummy).alive);
}

TEST_F(HostListeners, AnAdjusterThatThrowsIsARunError) {
  world.listen({.adjustBase = [](const PendingChange&) -> Number { throw std::runtime_error("oops"); }});
  world.setBase(dummy, hp, whole(5));
  EXPECT_EQ(world.current(dummy, hp), whole(5));
  EXPECT_THAT(world.diagnostics(), ElementsAre(test::says("adjustBase failed: oops")));
}

}  // namespace
}  // namespace gaslab::host
