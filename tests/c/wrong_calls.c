// Each kind of wrong call has its status and its words, and changes nothing.
#include <stdlib.h>

#include "game.h"

static void nullPointers(Game* game) {
  gaslab_Context* gas = game->gas;
  const gaslab_World world = game->world;
  const gaslab_AbilityId fireball = abilityNamed(game, "Fireball");
  const uint64_t hash = hashOf(game);
  gaslab_Project project;
  gaslab_TagId tag;
  size_t count;
  EXPECT(gaslab_createContext(GASLAB_ABI, NULL) == GASLAB_NULL_POINTER);
  EXPECT(gaslab_step(NULL, world, 1) == GASLAB_NULL_POINTER && strstr(gaslab_error(NULL), "context"));
  FAILS(gaslab_findTag(gas, world, NULL, &tag), GASLAB_NULL_POINTER, "the name");
  FAILS(gaslab_tick(gas, world, NULL), GASLAB_NULL_POINTER, "the result");
  FAILS(gaslab_units(gas, world, NULL, 2, &count), GASLAB_NULL_POINTER, "the buffer");
  FAILS(gaslab_units(gas, world, NULL, 0, NULL), GASLAB_NULL_POINTER, "the count");
  FAILS(gaslab_loadProject(gas, NULL, 1, &project), GASLAB_NULL_POINTER, "the files");
  FAILS(gaslab_loadProject(gas, &(gaslab_SourceFile){"a.yaml", NULL, 1}, 1, &project), GASLAB_NULL_POINTER, "bytes");
  FAILS(gaslab_load(gas, world, NULL, 1), GASLAB_NULL_POINTER, "the bytes");
  FAILS(gaslab_addAction(gas, &(gaslab_ExtensionDef){.name = "Pull"}, NULL, NULL), GASLAB_NULL_POINTER, "function");
  const gaslab_CastDef nameless = {.arguments = &(gaslab_Value){0}, .argumentCount = 1};
  FAILS(gaslab_activate(gas, world, game->mage, fireball, &nameless, NULL), GASLAB_NULL_POINTER, "a value's name");
  EXPECT(hashOf(game) == hash);
}

static void staleHandles(Game* game) {
  gaslab_Context* gas = game->gas;
  gaslab_World next;
  gaslab_Snapshot snapshot;
  OK(gaslab_createSnapshot(gas, game->world, &snapshot));
  OK(gaslab_destroySnapshot(gas, snapshot));
  FAILS(gaslab_restore(gas, game->world, snapshot), GASLAB_STALE_HANDLE, "snapshot");
  FAILS(gaslab_step(gas, (gaslab_World){game->project.value}, 1), GASLAB_STALE_HANDLE, "world");
  FAILS(gaslab_destroyStream(gas, (gaslab_Stream){0}), GASLAB_STALE_HANDLE, "stream");
  OK(gaslab_destroyWorld(gas, game->world));
  OK(gaslab_createWorld(gas, game->project, NULL, &next));
  FAILS(gaslab_step(gas, game->world, 1), GASLAB_STALE_HANDLE, "world");
  OK(gaslab_destroyProject(gas, game->project));
  FAILS(gaslab_destroyProject(gas, game->project), GASLAB_STALE_HANDLE, "project");
  OK(gaslab_step(gas, next, 1));
}

static void anotherContextsHandle(Game* game) {
  Game twin = {0};
  startGame(&twin);
  FAILS(gaslab_step(game->gas, twin.world, 1), GASLAB_STALE_HANDLE, "never was this context's");
  EXPECT(*gaslab_error(twin.gas) == '\0');
  OK(gaslab_destroyContext(twin.gas));
  EXPECT(gaslab_createContext(GASLAB_ABI + 1, &twin.gas) == GASLAB_WRONG_ABI);
}

static void staleIds(Game* game) {
  gaslab_Context* gas = game->gas;
  const gaslab_World world = game->world;
  gaslab_AbilityId ability;
  gaslab_UnitView view;
  bool isPresent = true;
  FAILS(gaslab_findAbility(gas, world, "Firebal", &ability), GASLAB_WRONG_CALL, "Did you mean Fireball?");
  ability.value = game->health.value;
  FAILS(gaslab_activate(gas, world, game->mage, ability, NULL, NULL), GASLAB_WRONG_CALL, "ability");
  OK(gaslab_removeUnit(gas, world, game->orc));
  FAILS(gaslab_setLevel(gas, world, game->orc, GASLAB_ONE), GASLAB_WRONG_CALL, "unit");
  OK(gaslab_unit(gas, world, game->orc, &view));
  OK(gaslab_step(gas, world, 60 * 60));
  OK(gaslab_addUnit(gas, world, NULL, NULL));
  FAILS(gaslab_unit(gas, world, game->orc, &view), GASLAB_WRONG_CALL, "unit");
  OK(gaslab_isPresent(gas, world, game->orc, &isPresent));
  EXPECT(!isPresent);
}

static void shortBuffers(Game* game) {
  gaslab_Context* gas = game->gas;
  const gaslab_AbilityId fireball = abilityNamed(game, "Fireball");
  gaslab_UnitId one = {77};
  char text[sizeof "Deals 100 damage."] = "?";
  size_t count;
  FAILS(gaslab_units(gas, game->world, &one, 1, &count), GASLAB_SHORT_BUFFER, "needs room for 2");
  EXPECT(count == 2 && one.value == 77);
  FAILS(gaslab_describeAbility(gas, game->world, game->mage, fireball, text, sizeof text - 1, &count),
        GASLAB_SHORT_BUFFER, "room");
  EXPECT(count == sizeof text && text[0] == '?');
  OK(gaslab_describeAbility(gas, game->world, game->mage, fireball, text, count, &count));
  EXPECT(strcmp(text, "Deals 100 damage.") == 0);
  OK(gaslab_walls(gas, game->world, NULL, 0, &count));
  EXPECT(count == 0);
}

static void aShortBufferLosesNoneOfAStream(Game* game) {
  gaslab_Stream stream;
  size_t size;
  OK(gaslab_createStream(game->gas, game->world, &stream));
  FAILS(gaslab_take(game->gas, stream, NULL, 0, &size), GASLAB_SHORT_BUFFER, "room");
  uint8_t* bytes = malloc(size);
  OK(gaslab_take(game->gas, stream, bytes, size, &size));
  EXPECT(strncmp((const char*)bytes, "gaslab-stream ", 14) == 0);
  FAILS(gaslab_receive(game->gas, stream, bytes, size, NULL), GASLAB_WRONG_CALL, "edit");
  OK(gaslab_take(game->gas, stream, NULL, 0, &size));
  free(bytes);
}

static void damagedSaves(Game* game) {
  size_t size;
  FAILS(gaslab_save(game->gas, game->world, NULL, 0, &size), GASLAB_SHORT_BUFFER, "room");
  uint8_t* bytes = malloc(size);
  OK(gaslab_save(game->gas, game->world, bytes, size, &size));
  const uint64_t saved = hashOf(game);
  OK(gaslab_step(game->gas, game->world, 1));
  const uint64_t later = hashOf(game);
  FAILS(gaslab_load(game->gas, game->world, bytes, size - 1), GASLAB_WRONG_CALL, "damaged");
  EXPECT(hashOf(game) == later);
  OK(gaslab_load(game->gas, game->world, bytes, size));
  EXPECT(hashOf(game) == saved);
  free(bytes);
}

static void wrongDefinitions(Game* game) {
  gaslab_Context* gas = game->gas;
  gaslab_World world = {0};
  FAILS(gaslab_createWorld(gas, game->project, &(gaslab_WorldDef){.scenario = "Ambus"}, &world), GASLAB_WRONG_CALL,
        "Ambush");
  FAILS(gaslab_createWorld(gas, loadChanged(game, "Cooldown", "Cooldwn"), NULL, &world), GASLAB_WRONG_CALL, "errors");
  EXPECT(world.value == 0);
  FAILS(gaslab_listen(gas, game->world, 16), GASLAB_WRONG_CALL, "kinds of news");
  const gaslab_CastDef cast = {.arguments = &(gaslab_Value){.name = "Power", .kind = 99}, .argumentCount = 1};
  FAILS(gaslab_activate(gas, game->world, game->mage, abilityNamed(game, "Fireball"), &cast, NULL), GASLAB_WRONG_CALL,
        "must be a number");
}

static const char* pullTheRugAway(Game* game) {
  gaslab_Context* gas = game->gas;
  void* userData = NULL;
  FAILS(gaslab_destroyWorld(gas, game->world), GASLAB_WRONG_CALL, "callback");
  FAILS(gaslab_destroyContext(gas), GASLAB_WRONG_CALL, "callback");
  FAILS(gaslab_step(gas, game->world, 1), GASLAB_WRONG_CALL, "callback");
  FAILS(gaslab_setHooks(gas, game->world, NULL), GASLAB_WRONG_CALL, "callback");
  OK(gaslab_userData(gas, game->world, &userData));
  EXPECT(userData == game);
  return "It slipped.";
}

static void wrongCallsFromACallback(Game* game) {
  gaslab_Diagnostic found = {.message.text = ""};
  size_t count;
  game->inAction = pullTheRugAway;
  OK(gaslab_activate(game->gas, game->world, game->mage, abilityNamed(game, "Gust"), NULL, NULL));
  OK(gaslab_diagnostics(game->gas, game->world, &found, 1, &count));
  EXPECT(strstr(found.message.text, "It slipped.") && found.hasTick);
  OK(gaslab_step(game->gas, game->world, 1));
}

void testWrongCalls(void) {
  RUN(nullPointers);
  RUN(staleHandles);
  RUN(anotherContextsHandle);
  RUN(staleIds);
  RUN(shortBuffers);
  RUN(aShortBufferLosesNoneOfAStream);
  RUN(damagedSaves);
  RUN(wrongDefinitions);
  RUN(wrongCallsFromACallback);
}
