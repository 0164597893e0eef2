// Seeded calls of every function, with arguments that are sound, stale, made up, null or extreme, also from within an
// action. None may crash or be the engine's fault, and one that fails must leave the hash as it was.
#include <stdlib.h>

#include "game.h"

enum { Calls = 4000, PoolSize = 8 };

static uint64_t state = 21;

static size_t below(size_t bound) {
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (size_t)(state >> 33) % bound;
}

static bool rarely(void) { return below(12) == 0; }

/// The ids of each kind that calls have given. They stay when they go stale.
typedef enum {
  Project,
  World,
  Snapshot,
  Stream,
  AbilityId,
  AttributeId,
  AttributeSetId,
  EffectId,
  PresetId,
  TagId,
  UnitId,
  InstanceId,
  PreparedId,
  WallId,
  Serial,
  Kinds
} Kind;
static struct {
  uint64_t values[PoolSize];
  size_t count;
} pools[Kinds];

static void remember(Kind kind, uint64_t value) { pools[kind].values[pools[kind].count++ % PoolSize] = value; }

static uint64_t pick(Kind kind) {
  if (rarely()) return below(2) ? pools[below(Kinds)].values[0] : state;
  const size_t count = pools[kind].count;
  return count == 0 ? 0 : pools[kind].values[below(count < PoolSize ? count : PoolSize)];
}

static gaslab_Number number(void) {
  const gaslab_Number extremes[] = {INT64_MIN, INT64_MAX, -1, 0, INT64_MAX / 1000};
  return rarely() ? extremes[below(5)] : (gaslab_Number)below(8 * GASLAB_ONE);
}

static int32_t count(void) {
  const int32_t extremes[] = {INT32_MIN, -1, INT32_MAX};
  return rarely() ? extremes[below(3)] : (int32_t)below(3);
}

static gaslab_Point point(void) { return (gaslab_Point){number(), number()}; }

static const char* text(const char* sound) {
  const char* wrong[] = {NULL, "", "Nobody", "\xff\xc0", "HP"};
  return rarely() ? wrong[below(5)] : sound;
}

/// Each block has just the size that the call is told of, so that the sanitizer sees any write past it.
static void* blocks[8];
static size_t blockCount;

static void* room(size_t size) { return rarely() ? NULL : (blocks[blockCount++] = calloc(size, 1)); }

#define ID(kind) ((gaslab_##kind){pick(kind)})
#define OUT(type) ((type*)room(sizeof(type)))
#define BUFFER(type) (type*)room(capacity * sizeof(type)), capacity, OUT(size_t)
#define MAYBE(pointer) (below(3) == 0 ? NULL : (pointer))
#define NUMBER MAYBE(&(gaslab_Number){number()})
#define POINT MAYBE(&((gaslab_Point){number(), number()}))
#define VALUE(name) \
  &((gaslab_Value){text(name), rarely() ? (int32_t)below(9) - 1 : 0, true, number(), text("red"), point()})
#define CAST MAYBE(&((gaslab_CastDef){ID(UnitId), rarely(), point(), MAYBE(VALUE("Power")), rarely()}))
#define EFFECT                                                                                          \
  MAYBE(&((gaslab_EffectDef){ID(EffectId), ID(UnitId), rarely(), number(), rarely(), number(), count(), \
                             VALUE("Depth"), below(2)}))
#define EXTENSION MAYBE(&((gaslab_ExtensionDef){text("halved"), NULL, &(gaslab_FieldDef){text("By"), count()}, 1}))

/// One call, as it is being chosen.
typedef struct Try {
  gaslab_Context* gas;
  gaslab_World world;
  /// How many functions to pass over first.
  int skip;
  const char* name;
  gaslab_Status status;
  /// What its first block then holds an id of.
  Kind gives;
} Try;

#define CALL(kind, function, ...)                       \
  if (t->skip-- == 0) {                                 \
    t->name = #function;                                \
    t->gives = kind;                                    \
    t->status = gaslab_##function(t->gas, __VA_ARGS__); \
  }
#define ON_WORLD(function, ...) CALL(Kinds, function, t->world, __VA_ARGS__)
#define ON_UNIT(function, ...) ON_WORLD(function, ID(UnitId), __VA_ARGS__)
#define GET(kind, function, ...) CALL(kind, function, t->world, __VA_ARGS__, OUT(gaslab_##kind))

static void tryQueries(Try* t, size_t capacity) {
  const char* abilities[] = {"Fireball", "Dash", "Lance", "Gust", "Glare", "Hum", "Restless"};
  GET(AbilityId, findAbility, text(abilities[below(7)]));
  GET(AttributeId, findAttribute, text(below(2) ? "HP" : "DURABILITY"));
  GET(AttributeSetId, findAttributeSet, text("Weapon"));
  GET(EffectId, findEffect, text(below(2) ? "Ward" : "Bleed"));
  GET(PresetId, findPreset, text("Mage"));
  GET(TagId, findTag, text(below(2) ? "Input.Click" : "State.Warded"));
  GET(UnitId, findUnit, text("Mage#1"));
  ON_WORLD(tick, OUT(int32_t));
  ON_WORLD(tickRate, OUT(int32_t));
  ON_WORLD(units, BUFFER(gaslab_UnitId));
  ON_UNIT(isPresent, OUT(bool));
  ON_UNIT(unit, OUT(gaslab_UnitView));
  ON_UNIT(unitName, BUFFER(char));
  ON_UNIT(hasAttribute, ID(AttributeId), OUT(bool));
  ON_UNIT(current, ID(AttributeId), OUT(gaslab_Number));
  ON_UNIT(base, ID(AttributeId), OUT(gaslab_Number));
  ON_UNIT(hasTag, ID(TagId), OUT(bool));
  ON_UNIT(tagCount, ID(TagId), OUT(int32_t));
  ON_UNIT(tags, BUFFER(gaslab_Name));
  ON_UNIT(effects, BUFFER(gaslab_EffectView));
  ON_UNIT(stacks, ID(EffectId), OUT(int32_t));
  ON_UNIT(abilities, BUFFER(gaslab_AbilityView));
  ON_UNIT(ability, ID(AbilityId), OUT(gaslab_AbilityView));
  ON_UNIT(costs, ID(AbilityId), BUFFER(gaslab_CostView));
  ON_UNIT(casts, BUFFER(gaslab_CastView));
  ON_UNIT(canActivate, ID(AbilityId), CAST, OUT(gaslab_CastResult));
  ON_UNIT(whyNot, ID(AbilityId), CAST, BUFFER(gaslab_Reason));
  ON_UNIT(describeAbility, ID(AbilityId), BUFFER(char));
  ON_UNIT(describeEffect, ID(InstanceId), BUFFER(char));
  ON_UNIT(variables, BUFFER(gaslab_Value));
  ON_UNIT(abilityVariables, ID(AbilityId), BUFFER(gaslab_Value));
  ON_UNIT(effectVariables, ID(InstanceId), BUFFER(gaslab_Value));
  ON_WORLD(projectiles, BUFFER(gaslab_ProjectileView));
  ON_WORLD(areas, BUFFER(gaslab_AreaView));
  ON_WORLD(walls, BUFFER(gaslab_WallView));
}

static void tryCommands(Try* t) {
  ON_UNIT(setPosition, point());
  ON_UNIT(setFacing, number());
  ON_UNIT(walk, point());
  ON_WORLD(stopWalking, ID(UnitId));
  ON_UNIT(stopMove, OUT(bool));
  ON_UNIT(revive, NUMBER, OUT(bool));
  ON_UNIT(setLevel, number());
  ON_UNIT(setBase, ID(AttributeId), number());
  ON_UNIT(addAttributeSet, ID(AttributeSetId));
  ON_UNIT(addTag, ID(TagId));
  ON_UNIT(removeTag, ID(TagId));
  ON_UNIT(grantAbility, ID(AbilityId), NUMBER);
  ON_UNIT(removeAbility, ID(AbilityId));
  ON_UNIT(setAbilityLevel, ID(AbilityId), number());
  // Several times as often, as it sets most going.
  for (int i = 0; i < 12; ++i) ON_UNIT(activate, ID(AbilityId), CAST, OUT(gaslab_CastResult));
  ON_UNIT(release, ID(AbilityId), CAST, OUT(bool));
  ON_UNIT(endAbility, ID(AbilityId), OUT(bool));
  ON_UNIT(cancelAbility, ID(AbilityId), OUT(bool));
  ON_UNIT(applyEffect, EFFECT, OUT(gaslab_Applied));
  ON_UNIT(removeEffect, ID(EffectId), MAYBE(&(int32_t){count()}));
  ON_UNIT(removeEffectsWithTag, ID(TagId));
  ON_UNIT(removeInstance, ID(InstanceId), OUT(bool));
  GET(PreparedId, prepareEffect, EFFECT);
  ON_UNIT(applyPrepared, ID(PreparedId), OUT(gaslab_Applied));
  ON_WORLD(discardPrepared, ID(PreparedId));
  ON_UNIT(sendEvent, ID(TagId), ID(UnitId), number(), POINT);
  ON_WORLD(endProjectile, pick(Serial), POINT, OUT(bool));
  ON_WORLD(hitWithProjectile, pick(Serial), ID(UnitId), POINT, OUT(bool));
}

static const char* blockAnywhere(gaslab_Context* gas, gaslab_World world, const gaslab_PendingMove* move, bool* blocked,
                                 gaslab_Obstacle* obstacle, void* userData) {
  EXPECT(gaslab_stopWalking(gas, world, move->unit) == GASLAB_WRONG_CALL && !userData);
  *blocked = rarely();
  *obstacle = (gaslab_Obstacle){point(), rarely()};
  return rarely() ? "No." : NULL;
}

static void tryWorlds(Try* t, size_t capacity) {
  CALL(World, createWorld, ID(Project), MAYBE(&(gaslab_WorldDef){.scenario = text("Ambush")}), OUT(gaslab_World));
  CALL(Kinds, destroyWorld, ID(World));
  ON_WORLD(userData, OUT(void*));
  for (int i = 0; i < 4; ++i) ON_WORLD(step, (int32_t)below(12) - 2);
  ON_WORLD(setPaused, rarely());
  ON_WORLD(isPaused, OUT(bool));
  GET(UnitId, addUnit,
      MAYBE(&((gaslab_UnitDef){ID(PresetId), text("Red"), rarely(), number(), point(), number(),
                               MAYBE(&ID(AttributeSetId)), rarely(), &(gaslab_StartingValue){ID(AttributeId), number()},
                               rarely(), rarely(), number()})));
  ON_WORLD(removeUnit, ID(UnitId));
  GET(WallId, addWall, point(), point());
  ON_WORLD(removeWall, ID(WallId), OUT(bool));
  ON_WORLD(hash, OUT(uint64_t));
  ON_WORLD(diagnostics, BUFFER(gaslab_Diagnostic));
  ON_WORLD(listen, rarely() ? count() : GASLAB_NEWS_ALL);
  ON_WORLD(poll, OUT(gaslab_News));
  ON_WORLD(lastingCues, BUFFER(gaslab_Cue));
  ON_WORLD(setHooks, MAYBE(&(gaslab_Hooks){.adjustMove = blockAnywhere}));
}

static void tryKeeping(Try* t, size_t capacity) {
  CALL(Project, loadProject, MAYBE(&((gaslab_SourceFile){text("a.yaml"), MAYBE("Tags: [A]"), below(10)})), 1,
       OUT(gaslab_Project));
  CALL(Kinds, destroyProject, ID(Project));
  CALL(Kinds, projectOk, ID(Project), OUT(bool));
  CALL(Kinds, projectDiagnostics, ID(Project), BUFFER(gaslab_Diagnostic));
  CALL(Kinds, projectFiles, ID(Project), BUFFER(gaslab_SourceFile));
  CALL(Kinds, addAction, EXTENSION, NULL, NULL);
  CALL(Kinds, addCalculation, EXTENSION, NULL, NULL);
  CALL(Kinds, addSearch, EXTENSION, NULL, NULL);
  CALL(Kinds, allowStandIns, rarely());
  CALL(Snapshot, createSnapshot, t->world, OUT(gaslab_Snapshot));
  CALL(Kinds, destroySnapshot, ID(Snapshot));
  ON_WORLD(restore, ID(Snapshot));
  ON_WORLD(save, BUFFER(uint8_t));
  ON_WORLD(load, (uint8_t*)room(capacity), capacity);
  ON_WORLD(reload, ID(Project));
  ON_WORLD(losses, BUFFER(gaslab_Loss));
  ON_WORLD(log, BUFFER(char));
  ON_WORLD(replay, text("gaslab-log 2\n0 start seed=1\n0 addUnit"));
  ON_WORLD(isReplaying, OUT(bool));
  CALL(Stream, createStream, t->world, OUT(gaslab_Stream));
  CALL(Kinds, destroyStream, ID(Stream));
  CALL(Kinds, take, ID(Stream), BUFFER(uint8_t));
  CALL(Kinds, receive, ID(Stream), (uint8_t*)room(capacity), capacity, OUT(gaslab_Project));
}

static int seen[GASLAB_INTERNAL_ERROR + 1];

static Try callAny(Game* game) {
  const size_t capacities[] = {0, 1, 3, 8000};
  const size_t capacity = capacities[below(4)];
  const size_t first = blockCount;
  Try t = {0};
  while (!t.name) {
    t = (Try){rarely() ? NULL : game->gas, rarely() ? ID(World) : game->world, (int)below(128)};
    tryQueries(&t, capacity);
    tryCommands(&t);
    tryWorlds(&t, capacity);
    tryKeeping(&t, capacity);
  }
  if (t.status == GASLAB_OK && t.gives != Kinds && blockCount > first) remember(t.gives, *(uint64_t*)blocks[first]);
  while (blockCount > first) free(blocks[--blockCount]);
  ++seen[t.status];
  const bool isSound = t.status <= GASLAB_WRONG_CALL && (t.status == GASLAB_OK || *gaslab_error(t.gas));
  expectAt(isSound, t.name, __FILE__, __LINE__);
  return t;
}

static const char* callFromAction(Game* game) {
  game->inAction = NULL;
  for (int i = 0; i < 8; ++i) callAny(game);
  game->inAction = callFromAction;
  return NULL;
}

/// So that calls keep meeting a world in which things happen, whatever the earlier ones did to it.
static void refresh(Game* game) {
  gaslab_Applied applied = {0};
  gaslab_EffectDef ward = {0};
  gaslab_UnitDef mage = {0};
  gaslab_ProjectileView flying = {0};
  size_t size;
  game->project = loadChanged(game, "Cooldown: 8", below(2) ? "Cooldown: 8" : "Cooldown: 1");
  OK(gaslab_createWorld(game->gas, game->project, &(gaslab_WorldDef){.keepsLog = true}, &game->world));
  OK(gaslab_findPreset(game->gas, game->world, "Mage", &mage.preset));
  OK(gaslab_findEffect(game->gas, game->world, "Ward", &ward.effect));
  OK(gaslab_addUnit(game->gas, game->world, &mage, &game->mage));
  mage.team = "Red";
  mage.position.x = 5 * GASLAB_ONE;
  OK(gaslab_addUnit(game->gas, game->world, &mage, &game->orc));
  OK(gaslab_applyEffect(game->gas, game->world, game->orc, &ward, &applied));
  OK(gaslab_activate(game->gas, game->world, game->mage, abilityNamed(game, "Lance"), NULL, NULL));
  OK(gaslab_projectiles(game->gas, game->world, &flying, 1, &size));
  remember(Project, game->project.value);
  remember(World, game->world.value);
  remember(UnitId, game->mage.value);
  remember(UnitId, game->orc.value);
  remember(AbilityId, abilityNamed(game, "Gust").value);
  remember(InstanceId, applied.instance.value);
  remember(Serial, flying.serial);
}

static void randomCalls(Game* game) {
  game->inAction = callFromAction;
  for (int i = 0; i < Calls; ++i) {
    if (i % 250 == 0 || hashOf(game) == 0) refresh(game);
    const uint64_t before = hashOf(game);
    const Try t = callAny(game);
    const uint64_t after = hashOf(game);
    // A world that has stopped has no hash.
    expectAt(t.status == GASLAB_OK || after == before || after == 0, t.name, __FILE__, __LINE__);
  }
  for (int status = GASLAB_OK; status <= GASLAB_WRONG_CALL; ++status) EXPECT(seen[status] > 20);
}

void testRandomCalls(void) { RUN(randomCalls); }
