// What results point to lasts as long as the header says. The sanitizers see if it does not.
#include "game.h"

static void newsOutlivesItsProject(Game* game) {
  gaslab_Context* gas = game->gas;
  OK(gaslab_listen(gas, game->world, GASLAB_NEWS_CUE));
  OK(gaslab_activate(gas, game->world, game->mage, abilityNamed(game, "Hum"), NULL, NULL));
  OK(gaslab_reload(gas, game->world, loadChanged(game, "Cue: Arc", "Cue: Spark")));
  OK(gaslab_destroyProject(gas, game->project));

  gaslab_News news;
  gaslab_Value variables[2];
  size_t count;
  OK(gaslab_poll(gas, game->world, &news));
  OK(gaslab_variables(gas, game->world, game->mage, variables, 2, &count));
  OK(gaslab_destroyWorld(gas, game->world));
  EXPECT(news.kind == GASLAB_NEWS_CUE && strcmp(news.cue.name, "Arc") == 0 && news.cue.parameterCount == 6);
  EXPECT(strcmp(news.cue.parameters[2].text, "red") == 0);
  EXPECT(news.cue.parameters[4].units[0].value == game->mage.value);
  EXPECT(news.cue.parameters[5].items[1].number == 5 * GASLAB_ONE);
}

static void equalNamesAreOnePointer(Game* game) {
  gaslab_UnitId other;
  gaslab_UnitView first;
  gaslab_UnitView second;
  OK(gaslab_addUnit(game->gas, game->world, &(gaslab_UnitDef){.team = "Red"}, &other));
  OK(gaslab_unit(game->gas, game->world, game->orc, &first));
  OK(gaslab_unit(game->gas, game->world, other, &second));
  EXPECT(first.team == second.team && strcmp(first.team, "Red") == 0);
}

static void diagnosticsOutliveTheirProject(Game* game) {
  const gaslab_Project broken = loadChanged(game, "Cooldown", "Cooldwn");
  gaslab_Diagnostic found;
  size_t count;
  OK(gaslab_projectDiagnostics(game->gas, broken, &found, 1, &count));
  OK(gaslab_destroyProject(game->gas, broken));
  loadChanged(game, "", "");
  EXPECT(found.severity == GASLAB_SEVERITY_ERROR && strstr(found.message.text, "Did you mean Cooldown?"));
  EXPECT(found.hasPlace && strcmp(found.place.file, "game.yaml") == 0 && found.place.column == 5 && !found.hasTick);
}

static void snapshotsAndStreamsOutliveTheirWorld(Game* game) {
  static uint8_t bytes[1 << 15];
  gaslab_Context* gas = game->gas;
  gaslab_Snapshot snapshot;
  gaslab_Stream stream;
  size_t size;
  const uint64_t hash = hashOf(game);
  OK(gaslab_createSnapshot(gas, game->world, &snapshot));
  OK(gaslab_createStream(gas, game->world, &stream));
  OK(gaslab_destroyWorld(gas, game->world));
  OK(gaslab_take(gas, stream, bytes, sizeof bytes, &size));
  FAILS(gaslab_receive(gas, stream, bytes, size, NULL), GASLAB_STALE_HANDLE, "world");
  OK(gaslab_createWorld(gas, game->project, NULL, &game->world));
  OK(gaslab_restore(gas, game->world, snapshot));
  EXPECT(hashOf(game) == hash);
}

static void anActionHasItsWorldDuringSetUp(Game* game) {
  gaslab_World world;
  gaslab_UnitId wolf;
  gaslab_UnitView view;
  OK(gaslab_createWorld(game->gas, game->project, &(gaslab_WorldDef){.scenario = "Ambush"}, &world));
  OK(gaslab_findUnit(game->gas, world, "wolf", &wolf));
  OK(gaslab_unit(game->gas, world, wolf, &view));
  EXPECT(view.position.x == 2 * GASLAB_ONE);
}

void testLifetimes(void) {
  RUN(newsOutlivesItsProject);
  RUN(equalNamesAreOnePointer);
  RUN(diagnosticsOutliveTheirProject);
  RUN(snapshotsAndStreamsOutliveTheirWorld);
  RUN(anActionHasItsWorldDuringSetUp);
}
