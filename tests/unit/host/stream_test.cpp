// A mirror shows what a game's own recorder does, from the stream alone.
#include "gaslab/mirror.h"
#include "host/arena.h"
#include "support/random_world.h"

namespace gaslab::host {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Bytes = std::vector<std::uint8_t>;

constexpr int kLastPart = std::numeric_limits<int>::max();

Bytes asBytes(std::string_view text) { return {text.begin(), text.end()}; }

std::string replacedIn(std::string text, const std::string& old, const std::string& fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

/// Returns the hash that it has then reached, as a world gives it.
std::uint64_t catchUp(Mirror& mirror, Stream& stream) {
  mirror.receive(stream.take());
  mirror.play(kLastPart);
  EXPECT_EQ(mirror.status().differsAt, std::nullopt);
  return std::stoull(mirror.recorder().summary().hash, nullptr, 16);
}

std::vector<PartStart> startsIn(const Mirror& mirror) {
  std::vector<PartStart> starts;
  for (const MirrorPart& part : mirror.status().parts) starts.push_back(part.start);
  return starts;
}

void expectSameStory(Recorder mirrored, Recorder& own) {
  ASSERT_EQ(mirrored.summary().eventCount, own.summary().eventCount);
  EXPECT_EQ(toJson(mirrored.lanes()), toJson(own.lanes()));
  for (EventId id = 0; id < own.summary().eventCount; id += 1 + own.summary().eventCount / 40)
    EXPECT_EQ(toJson(mirrored.explainEvent(id)), toJson(own.explainEvent(id)));
  for (const Tick tick : {own.summary().lastTick / 2, own.summary().lastTick})
    EXPECT_EQ(toJson(mirrored.unitAt(0, tick)), toJson(own.unitAt(0, tick)));
}

/// Its functions use what only the game knows, which a mirror cannot ask.
struct SecretiveGame {
  std::int64_t secret = 1;

  Extensions extensions() {
    const auto shove = [this](Commands& world, const Call& call) {
      world.setPosition(call.target, {whole(10 + ++secret), {}});
      world.applyEffect(call.target, {world.findEffect("Dazed"), call.self});
      if (secret % 4 == 0) throw std::runtime_error("It slipped.");
    };
    const auto twice = [](const Values& values, void*) { return Number{2 * get<Number>(values, "x").millionths}; };
    const auto some = [this](const Queries& world, const Call&) {
      return std::vector{world.units().at(1 + secret % 3)};
    };
    return {.actions = {{"Shove", "", {{"By"}}, shove}},
            .calculations = {{"twice", "", {{"x"}}, twice}},
            .searches = {{"FindEast", "", {}, some}}};
  }
  Project load() { return workspaceWith(extensions()).load({{"a.yaml", textAt("tests/unit/host/extended.yaml")}}); }
};

class Streams : public Arena {
 protected:
  Stream stream{world};
  Mirror mirror;

  static Bytes editOf(const std::string& old, const std::string& fresh) {
    return Mirror::edit({{test::kFileName, replacedIn(arenaYaml(), old, fresh)}});
  }
};

/// It is attached in the middle of things, and taken back now and then, as rollback would.
TEST(Mirrors, FollowRandomWorldsThroughRollbacks) {
  int tried = 0;
  for (std::uint64_t seed = 300; seed < 300 + test::seedCount(6); ++seed) {
    SCOPED_TRACE(seed);
    const Project project = test::loadValid(test::randomProject(seed));
    if (!test::isTame(project)) continue;
    ++tried;
    World world(project, test::firstScenarioOf(project));
    World unwatched(project, test::firstScenarioOf(project));
    impl::Random dice = impl::Random::seeded(seed, 0);
    std::optional<Stream> stream;
    Mirror mirror;
    for (int turn = 0; turn < 30; ++turn) {
      if (turn == 8) stream.emplace(world);
      const Snapshot snapshot = world.snapshot();
      impl::Random astray{dice.next()};
      for (int wrong = 0; turn % 6 == 0 && wrong < 3; ++wrong) test::stir(world, project, astray);
      if (turn == 18) catchUp(mirror, *stream);
      world.restore(snapshot);
      impl::Random same = dice;
      test::stir(unwatched, project, same);
      test::stir(world, project, dice);
    }
    EXPECT_EQ(catchUp(mirror, *stream), unwatched.hash());
    EXPECT_EQ(world.hash(), unwatched.hash());
    EXPECT_THAT(startsIn(mirror), ElementsAre(PartStart::Attached));
  }
  EXPECT_GT(tried, 2);
}

TEST(Mirrors, HaveWhatTheGamesOwnFunctionsAnswered) {
  SecretiveGame game;
  World world(game.load(), {.scenario = "Row"});
  const UnitId mage = world.findUnit("mage");
  world.listen({.adjustBase = [&](const PendingChange&) { return whole(++game.secret); }});
  world.step(3);
  Recorder own(world);
  Stream stream(world);
  for (int round = 0; round < 4; ++round) {
    world.setBase(mage, world.findAttribute("ATK"), whole(500 + round));
    world.activate(mage, world.findAbility("Gust"));
    world.step(25);
  }
  Mirror mirror;
  EXPECT_EQ(catchUp(mirror, stream), world.hash());
  expectSameStory(mirror.recorder(), own);
  EXPECT_THAT(test::listed(mirror.recorder().summary().diagnostics), HasSubstr("It slipped."));
  EXPECT_THAT(mirror.workspace().load(mirror.files()).diagnostics(), IsEmpty());
}

TEST(Mirrors, SayWhenTheyStopAgreeing) {
  Number drift;
  const auto fickle = [&](const Values&, void*) { return drift; };
  const Project project = workspaceWith({.calculations = {{.name = "fickle", .run = fickle}}})
                              .load({{"a.yaml", "Abilities: {A: {MainActions: [{Damage: 1 + fickle()}]}}"}});
  World world(project);
  const UnitId unit = world.addUnit();
  world.grantAbility(unit, world.findAbility("A"));
  Stream stream(world);
  world.step(70);
  world.activate(unit, world.findAbility("A"), {unit});
  world.step(70);
  const Bytes bytes = stream.take();
  Mirror mirror;
  mirror.receive(asBytes(replacedIn({bytes.begin(), bytes.end()}, "\"result\":0", "\"result\":7")));
  EXPECT_TRUE(mirror.play(0));
  EXPECT_EQ(mirror.status().differsAt, 120);
  EXPECT_EQ(mirror.status().played->lastTick, 140);
}

/// A game's action, its wall, a rollback and a reload. If this fails, give the format a new number, and keep reading
/// it.
TEST(StoredFormats, ARecordingOfFormat1Plays) {
  Mirror mirror;
  mirror.receive(asBytes(textAt("tests/stored/recording-1.gasrec")));
  ASSERT_THAT(startsIn(mirror), ElementsAre(PartStart::Attached, PartStart::Reloaded));
  const auto healthAtEndOf = [&](int part) {
    mirror.play(part);
    return mirror.recorder().explainValue(1, "HP", mirror.status().played->lastTick).current;
  };
  // Twice 50, and 7 at the wall; and after the edit, twice 100 and 7 more.
  EXPECT_EQ(healthAtEndOf(0), whole(1000 - 107));
  EXPECT_EQ(healthAtEndOf(1), whole(1000 - 107 - 207));
}

TEST_F(Streams, TakeAnEditAsAReload) {
  world.activate(mage, bolt, {dummy});
  world.step(100);
  catchUp(mirror, stream);
  const std::optional<Reload> reload = stream.receive(editOf("100 * $Power", "300 * $Power"));
  ASSERT_TRUE(reload);
  EXPECT_THAT(reload->files.at(0).text, HasSubstr("300 * $Power"));
  world.activate(mage, bolt, {dummy});
  world.step(100);
  EXPECT_EQ(world.current(dummy, hp), whole(1000 - 100 - 300));

  EXPECT_EQ(catchUp(mirror, stream), world.hash());
  EXPECT_THAT(startsIn(mirror), ElementsAre(PartStart::Attached, PartStart::Reloaded));
  EXPECT_TRUE(mirror.status().reply->taken);
  EXPECT_EQ(mirror.files().at(0).text, reload->files.at(0).text);
  mirror.play(0);
  EXPECT_EQ(mirror.recorder().explainValue(1, "HP", 100).current, whole(900));
}

TEST_F(Streams, AnswerAnEditWithWhatItLostOrWhyItWasRefused) {
  world.applyEffect(dummy, {.effect = world.findEffect("Rot"), .source = mage});
  const std::uint64_t before = world.hash();
  EXPECT_FALSE(stream.receive(editOf("Cooldown: 1", "Cooldwon: 1")));
  EXPECT_EQ(catchUp(mirror, stream), before);
  EXPECT_FALSE(mirror.status().reply->taken);
  EXPECT_THAT(mirror.status().reply->notes, ElementsAre(HasSubstr("test.yaml:30: Ability has no field Cooldwon")));

  EXPECT_TRUE(stream.receive(editOf("  Rot:", "  Decay:")));
  catchUp(mirror, stream);
  EXPECT_EQ(mirror.status().reply->number, 2);
  EXPECT_THAT(mirror.status().reply->notes, ::testing::Contains(HasSubstr("Rot")));
}

TEST_F(Streams, RefuseWhatIsNoWholeEdit) {
  const Bytes edit = editOf("Cooldown: 1", "Cooldown: 2");
  for (const std::size_t size : {std::size_t{0}, std::size_t{5}, std::size_t{14}, edit.size() / 2, edit.size() - 1})
    expectRefusal("not an edit", [&] { stream.receive(std::span(edit).first(size)); });
  expectRefusal("format 2", [&] { stream.receive(asBytes("gaslab-edit 2\n")); });
  world.listen({.onEvent = [&](const Event&) { expectRefusal("listener", [&] { stream.receive(edit); }); }});
  world.activate(mage, bolt, {dummy});
  EXPECT_EQ(world.ability(mage, bolt).cooldown, whole(1));
}

TEST_F(Streams, StartAPartAtEachJumpAndOverlapALongOne) {
  const Bytes saved = world.save();
  world.applyEffect(dummy, {burning, mage});
  world.step(10);
  world.load(saved);
  world.step(200 * 60);
  EXPECT_EQ(catchUp(mirror, stream), world.hash());
  EXPECT_THAT(startsIn(mirror), ElementsAre(PartStart::Attached, PartStart::Jumped, PartStart::Continued));
  const std::vector<MirrorPart> parts = mirror.status().parts;
  EXPECT_EQ(parts[1].lastTick, 180 * 60);
  EXPECT_EQ(parts[2].firstTick, 150 * 60);
}

TEST_F(Streams, RollBackAcrossAKeyframe) {
  world.step(30 * 60 - 5);
  const Snapshot snapshot = world.snapshot();
  world.applyEffect(dummy, {burning, mage});
  world.step(70);
  catchUp(mirror, stream);
  world.restore(snapshot);
  world.step(70);
  EXPECT_EQ(catchUp(mirror, stream), world.hash());
  EXPECT_THAT(startsIn(mirror), ElementsAre(PartStart::Attached));
  EXPECT_THAT(mirror.recorder().findEvents({.text = "Burning"}).ids, IsEmpty());
}

TEST_F(Streams, AreEachWholeFromWhenTheyBegan) {
  world.activate(mage, bolt, {dummy});
  world.step(40);
  const Snapshot early = world.snapshot();
  world.step(5);
  Stream second(world);
  Mirror late;
  world.restore(early);
  world.step(60);
  EXPECT_EQ(catchUp(mirror, stream), world.hash());
  EXPECT_EQ(catchUp(late, second), world.hash());
  EXPECT_EQ(late.status().parts.front().firstTick, 45);
}

TEST_F(Streams, OpenAsFarAsAFileThatWasCutShortGoes) {
  Bytes file;
  for (int second = 0; second < 3; ++second) {
    world.step(60);
    std::ranges::copy(stream.take(), std::back_inserter(file));
  }
  for (const std::uint8_t& byte : std::span(file).first(file.size() - 9)) mirror.receive({&byte, 1});
  EXPECT_EQ(mirror.status().parts.at(0).lastTick, 120);

  Mirror reopened;
  reopened.receive(mirror.recording());
  reopened.receive(file);
  EXPECT_THAT(startsIn(reopened), ElementsAre(PartStart::Attached, PartStart::Attached));
  EXPECT_FALSE(reopened.play(1, 179));
  EXPECT_TRUE(reopened.play(1, 1));
}

TEST_F(Streams, ThatAreDamagedAreRefusedOrPlayed) {
  expectRefusal("not a GasLab recording", [&] { mirror.receive(asBytes("Abilities:")); });
  expectRefusal("no world", [&] { mirror.play(0); });
  world.activate(mage, bolt, {dummy});
  world.applyEffect(dummy, {burning, mage});
  world.step(20);
  const Bytes whole = stream.take();
  impl::Random dice = impl::Random::seeded(1, 0);
  int refused = 0;
  for (std::uint64_t attempt = 0; attempt < test::seedCount(25); ++attempt) {
    Bytes bytes = whole;
    bytes[bytes.size() - 1 - dice.next() % 330] = "09 \n{=x"[dice.next() % 7];
    try {
      Mirror damaged;
      damaged.receive(bytes);
      damaged.play(0);
    } catch (const UsageError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 5);
}

}  // namespace
}  // namespace gaslab::host
