// A game's own walls, and the commands by which its physics and its player steer.
#include "gaslab/run.h"
#include "host/arena.h"

namespace gaslab::host {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* kYard = R"(
Use: [Combat]
Tags: [Input.Click]
Abilities:
  Dash:
    Targeting: Point
    MainActions:
      - Move: {To: $POINT, Speed: 12, OnWall: [Damage: {Target: $SELF, Amount: 7}]}
      - Damage: {Target: $SELF, Amount: 1}
  Blink: {Targeting: Point, MainActions: [Move: {To: $POINT}]}
  Shove: {MainActions: [Move: {Away: $SELF, Distance: 6, Duration: 0.5, OnWall: [Damage: 90]}]}
  Lance:
    Targeting: Point
    MainActions: [CreateProjectile: Tip]
    Projectiles:
      Tip:
        ProjectileType: Directional
        MoveSpeed: 600
        Distance: 20
        Radius: 0.5
        Pierce: 1
        OnProjectileHit: [Damage: 50]
        OnProjectileEnd: [Damage: {Target: $SELF, Amount: $POINT.x}]
  Seeker:
    MainActions: [CreateProjectile: Orb]
    Projectiles: {Orb: {MoveSpeed: 6, OnProjectileHit: [Damage: 30]}}
  Draw:
    Targeting: Point
    MainActions: [WaitEvent: Event.Input.Released, Move: {To: $POINT}]
  Recall:
    Targeting: Self
    MainActions: [WaitEvent: Input.Click, Wait: 3, Move: {To: $EVENT.point}]
Presets:
  Hero: {Abilities: [Dash, Blink, Shove, Lance, Seeker, Draw, Recall], Attributes: {BASE_MOVE_SPEED: 6}}
)";

const Project& yardProject() {
  static const Project kProject = test::loadValid(kYard);
  return kProject;
}

Point spot(int x, int y = 0) { return {whole(x), whole(y)}; }

/// It stands along x = 4, up to y = 3, and stops what comes from the west.
Listeners wallAtFour(bool slides = false) {
  const auto crosses = [](Point from, Point to) { return from.x <= whole(4) && to.x > whole(4) && to.y <= whole(3); };
  return {.adjustMove =
              [=](const PendingMove& move) {
                return crosses(move.from, move.to) ? std::optional(Obstacle{{whole(4), move.to.y}, slides})
                                                   : std::nullopt;
              },
          .blockFlight =
              [=](const PendingFlight& flight) {
                return crosses(flight.from, flight.to) ? std::optional(Point{whole(4), flight.to.y}) : std::nullopt;
              }};
}

class Courtyard : public ::testing::Test {
 protected:
  void cast(const char* ability, const CastDef& aim) {
    ASSERT_EQ(world.activate(hero, world.findAbility(ability), aim), CastResult::Success);
  }
  UnitId enemyAt(Point place) { return world.addUnit({.team = "Red", .position = place}); }
  Point placeOf(UnitId unit) const { return world.unit(unit).position; }
  Number lost(UnitId unit) const { return Number{whole(1000).millionths - world.current(unit, hp).millionths}; }
  std::uint64_t shot() const { return world.projectiles().at(0).serial; }

  World world{yardProject(), {.keepsLog = true}};
  const AttributeId hp = world.findAttribute("HP");
  const UnitId hero = world.addUnit({.preset = world.findPreset("Hero")});
};

TEST_F(Courtyard, AWallEndsADashAndItsCastGoesOn) {
  std::vector<UnitId> blocked;
  Listeners listeners = wallAtFour();
  listeners.onEvent = [&](const Event& event) {
    if (event.kind == EventKind::Blocked) blocked.push_back(event.unit);
  };
  world.listen(listeners);
  cast("Dash", {.point = spot(10)});
  world.step(25);
  EXPECT_EQ(placeOf(hero), spot(4));
  EXPECT_EQ(lost(hero), whole(7 + 1));
  EXPECT_THAT(blocked, ElementsAre(hero));
  EXPECT_THAT(world.casts(hero), IsEmpty());
}

TEST_F(Courtyard, AWallPinsWhoeverIsPushedIntoIt) {
  world.listen(wallAtFour());
  const UnitId orc = enemyAt(spot(1));
  cast("Shove", {orc});
  world.step(40);
  EXPECT_EQ(placeOf(orc), spot(4));
  EXPECT_EQ(lost(orc), whole(90));
}

TEST_F(Courtyard, TheGameIsToldWhatKindOfMoveEachIs) {
  std::vector<std::string> told;
  world.listen({.adjustMove = [&](const PendingMove& move) {
    const std::string line = std::string(wordsOf(move.kind)[static_cast<std::size_t>(move.kind)]) + ' ' +
                             std::string(move.ability) + (move.source == move.unit ? " own" : " forced") +
                             (move.throughWalls ? " through" : "");
    if (told.empty() || told.back() != line) told.push_back(line);
    return std::nullopt;
  }});
  cast("Shove", {enemyAt(spot(1))});
  world.step(40);
  cast("Dash", {.point = spot(1)});
  world.step(10);
  cast("Blink", {.point = spot(2)});
  world.setPosition(hero, spot(0));
  world.walk(hero, spot(9));
  world.step(5);
  world.addTag(hero, world.findTag("State.Phased"));
  world.step();
  EXPECT_THAT(told, ElementsAre("Push Shove forced", "Dash Dash own", "Teleport Blink own through", "Walk  own",
                                "Walk  own through"));
}

TEST_F(Courtyard, ATeleportAndAWalkAreClamped) {
  world.listen(wallAtFour());
  cast("Blink", {.point = spot(10, 2)});
  EXPECT_EQ(placeOf(hero), spot(4, 2));
  world.setPosition(hero, spot(0));
  world.walk(hero, spot(10));
  world.step(60);
  EXPECT_EQ(placeOf(hero), spot(4));
  // It has given up.
  world.listen({});
  world.step(10);
  EXPECT_EQ(placeOf(hero), spot(4));
}

TEST_F(Courtyard, ASlideGoesOnPastTheWallWithoutAJump) {
  world.listen(wallAtFour(true));
  world.setPosition(hero, spot(4));
  cast("Dash", {.point = spot(4 + 8, 6)});
  for (int tick = 0; tick < 60; ++tick) {
    const Point before = placeOf(hero);
    world.step();
    ASSERT_LT(placeOf(hero).x.toDouble() - before.x.toDouble(), 0.17);
  }
  // Half of its way was along the wall.
  EXPECT_NEAR(placeOf(hero).x.toDouble(), 8, 0.2);
  EXPECT_EQ(placeOf(hero).y, whole(6));
  EXPECT_EQ(lost(hero), whole(1));
}

TEST_F(Courtyard, TheNearerOfTheEnginesWallAndTheGamesStopsIt) {
  world.listen(wallAtFour());
  world.addWall(spot(6, -5), spot(6, 5));
  cast("Lance", {.point = spot(10)});
  world.step();
  EXPECT_EQ(lost(hero), whole(4));
  world.addWall(spot(2, -5), spot(2, 5));
  cast("Lance", {.point = spot(10)});
  world.step();
  EXPECT_NEAR(lost(hero).toDouble(), 4 + 2, 0.001);
  cast("Dash", {.point = spot(10)});
  world.step(30);
  EXPECT_NEAR(placeOf(hero).x.toDouble(), 2, 0.001);
}

TEST_F(Courtyard, AShotHitsOnlyWhoIsBeforeTheWallThoughItWouldPassAllInOneTick) {
  world.listen(wallAtFour());
  const UnitId before = enemyAt(spot(3));
  const UnitId behind = enemyAt({Number{4'200'000}, {}});
  cast("Lance", {.point = spot(10)});
  world.step();
  EXPECT_EQ(lost(before), whole(50));
  EXPECT_EQ(lost(behind), whole(0));
  EXPECT_EQ(lost(hero), whole(4));
  cast("Seeker", {behind});
  world.step(60);
  EXPECT_EQ(lost(behind), whole(0));
  EXPECT_THAT(world.projectiles(), IsEmpty());
}

TEST_F(Courtyard, AGameEndsAProjectile) {
  cast("Lance", {.point = spot(10)});
  const std::uint64_t first = shot();
  EXPECT_TRUE(world.endProjectile(first, spot(3)));
  EXPECT_EQ(lost(hero), whole(3));
  world.step();
  cast("Seeker", {enemyAt(spot(5))});
  for (const std::uint64_t stale : {first, std::uint64_t{0}, ~std::uint64_t{0}})
    EXPECT_FALSE(world.endProjectile(stale));
  EXPECT_TRUE(world.endProjectile(shot()));
  EXPECT_THAT(world.projectiles(), IsEmpty());
}

TEST_F(Courtyard, AReportedHitKeepsToTheProjectilesRules) {
  const UnitId first = enemyAt(spot(0, 9));
  const UnitId second = enemyAt(spot(0, 8));
  const UnitId ghost = enemyAt(spot(0, 7));
  world.addTag(ghost, world.findTag("State.Untargetable"));
  cast("Lance", {.point = spot(10)});
  const std::uint64_t lance = shot();
  for (const UnitId spared : {hero, world.addUnit(), ghost}) EXPECT_FALSE(world.hitWithProjectile(lance, spared));
  EXPECT_TRUE(world.hitWithProjectile(lance, first));
  EXPECT_FALSE(world.hitWithProjectile(lance, first));
  EXPECT_EQ(lost(first), whole(50));
  EXPECT_TRUE(world.hitWithProjectile(lance, second, spot(2, 8)));
  EXPECT_THAT(world.projectiles(), IsEmpty());
  EXPECT_EQ(lost(hero), whole(2));

  cast("Seeker", {first});
  EXPECT_TRUE(world.hitWithProjectile(shot(), second));
  EXPECT_EQ(lost(second), whole(50 + 30));
  EXPECT_THAT(world.projectiles(), IsEmpty());
}

TEST_F(Courtyard, AGameStopsAMoveAndAWalk) {
  EXPECT_FALSE(world.stopMove(hero));
  cast("Dash", {.point = spot(10)});
  world.step(10);
  EXPECT_TRUE(world.stopMove(hero));
  world.step(10);
  EXPECT_EQ(placeOf(hero), spot(2));
  EXPECT_EQ(lost(hero), whole(1));
  world.walk(hero, spot(10));
  world.step(10);
  world.stopWalking(hero);
  world.step(10);
  EXPECT_EQ(placeOf(hero), spot(3));
}

TEST_F(Courtyard, InputComesWithAPoint) {
  const AbilityId draw = world.findAbility("Draw");
  EXPECT_FALSE(world.release(hero, draw));
  cast("Draw", {.point = spot(1)});
  expectRefusal("no arguments", [&] { world.release(hero, draw, {.arguments = {{"Power", true}}}); });
  EXPECT_TRUE(world.release(hero, draw, {.point = spot(2, 3)}));
  EXPECT_EQ(placeOf(hero), spot(2, 3));

  cast("Recall", {});
  world.sendEvent(hero, world.findTag("Input.Click"), {}, {}, spot(-5, 6));
  World joiner(yardProject());
  joiner.load(world.save());
  for (World* each : {&world, &joiner}) {
    each->step(200);
    EXPECT_EQ(each->unit(hero).position, spot(-5, 6));
  }
}

TEST_F(Courtyard, AGameRevivesTheDead) {
  EXPECT_FALSE(world.revive(hero, whole(5)));
  world.setBase(hero, hp, {});
  EXPECT_TRUE(world.revive(hero, whole(300)));
  EXPECT_TRUE(world.unit(hero).alive);
  EXPECT_EQ(lost(hero), whole(700));
  world.setBase(hero, hp, {});
  EXPECT_TRUE(world.revive(hero));
  EXPECT_EQ(lost(hero), whole(0));
}

TEST_F(Courtyard, PhysicsThatThrowsOrCommandsIsARunError) {
  world.listen({.adjustMove = [&](const PendingMove& move) {
    world.setPosition(move.unit, {});
    return Obstacle{};
  }});
  cast("Blink", {.point = spot(10)});
  EXPECT_EQ(placeOf(hero), spot(10));
  ASSERT_EQ(world.diagnostics().size(), 1U);
  EXPECT_THAT(world.diagnostics()[0].message.text, HasSubstr("adjustMove"));
}

TEST_F(Courtyard, AProjectileKeepsItsSerialForALateJoiner) {
  const UnitId orc = enemyAt(spot(3));
  for (int round = 0; round < 3; ++round) {
    cast("Seeker", {orc});
    world.step(20);
  }
  World joiner(yardProject());
  joiner.load(world.save());
  for (World* each : {&world, &joiner}) each->activate(hero, each->findAbility("Seeker"), {orc});
  for (const ProjectileView& flying : world.projectiles()) {
    EXPECT_TRUE(world.endProjectile(flying.serial));
    EXPECT_TRUE(joiner.endProjectile(flying.serial));
  }
  EXPECT_EQ(joiner.hash(), world.hash());
}

TEST_F(Courtyard, ThePastIsPlayedAgainWithoutTheGameAndItsLogWithIt) {
  Recorder recorder(world);
  world.listen(wallAtFour());
  const UnitId orc = enemyAt(spot(6));
  cast("Seeker", {orc});
  cast("Dash", {.point = spot(10)});
  world.step(50);
  cast("Draw", {.point = spot(1)});
  world.release(hero, world.findAbility("Draw"), {.point = spot(1, 1)});
  cast("Recall", {});
  world.sendEvent(hero, world.findTag("Input.Click"), {}, {}, spot(-5, 6));
  cast("Seeker", {orc});
  world.hitWithProjectile(shot(), orc, spot(5));
  cast("Lance", {.point = spot(10)});
  world.endProjectile(shot(), spot(2));
  cast("Shove", {orc});
  world.step(5);
  world.stopMove(orc);
  world.walk(orc, spot(20));
  world.step(5);
  world.stopWalking(orc);
  world.setBase(orc, hp, {});
  world.revive(orc, whole(11));
  world.step(200);

  world.listen({});
  const UnitState past = recorder.unitAt(recorder.indexOf(hero), 45);
  EXPECT_EQ(past.x, whole(4));
  EXPECT_THAT(recorder.arenaAt(45).projectiles, IsEmpty());
  EXPECT_EQ(recorder.unitAt(recorder.indexOf(hero), world.tick() - 1).x, whole(-5));

  World again(yardProject());
  again.listen(wallAtFour());
  again.replay(world.log());
  again.step(world.tick());
  EXPECT_THAT(again.diagnostics(), IsEmpty());
  EXPECT_EQ(again.hash(), world.hash());
}

TEST(GamesActions, PrepareAnEffectForTheGamesOwnBullet) {
  PreparedId bullet;
  const auto fire = [&](Commands& world, const Call& call) {
    const EffectDef smite{
        .effect = world.findEffect("Smite"), .source = call.self, .setByCaller = {{"Extra", whole(5)}}};
    const PreparedId once = world.prepareEffect(smite);
    world.applyPrepared(call.target, once);
    world.discardPrepared(once);
    bullet = world.prepareEffect(smite);
  };
  const Project project =
      workspaceWith({.actions = {{.name = "Fire", .run = fire}}})
          .load({{"arena.yaml", arenaYaml()}, {"gun.yaml", "Abilities: {Gun: {MainActions: [Fire]}}"}});
  World world(project);
  Recorder recorder(world);
  const UnitId gunner = world.addUnit();
  const UnitId dummy = world.addUnit({.team = "Red"});
  world.grantAbility(gunner, world.findAbility("Gun"));
  world.activate(gunner, world.findAbility("Gun"));
  world.setBase(gunner, world.findAttribute("ATK"), whole(1));
  world.step(5);
  world.applyPrepared(dummy, bullet);
  world.step(5);
  EXPECT_THAT(world.diagnostics(), IsEmpty());
  EXPECT_EQ(world.current(dummy, world.findAttribute("HP")), whole(1000 - 2 * 105));
  EXPECT_EQ(recorder.explainValue(recorder.indexOf(dummy), "HP", 7).current, whole(1000 - 2 * 105));
}

}  // namespace
}  // namespace gaslab::host
