#include "game.h"

#include <stdio.h>
#include <stdlib.h>

static const char* shove(gaslab_Context* gas, gaslab_World world, const gaslab_Call* call, void* userData) {
  Game* game = userData;
  if (game->inAction) return game->inAction(game);
  gaslab_UnitView view;
  if (gaslab_unit(gas, world, call->target, &view) != GASLAB_OK) return gaslab_error(gas);
  view.position.x += call->arguments[0].number;
  return gaslab_setPosition(gas, world, call->target, view.position) == GASLAB_OK ? NULL : gaslab_error(gas);
}

static const char* halved(const gaslab_Value* arguments, size_t count, gaslab_Number* result, void* userData) {
  EXPECT(count == 1 && !userData);
  *result = arguments[0].number / 2;
  return NULL;
}

static const char* findInSight(gaslab_Context* gas, gaslab_World world, const gaslab_Call* call,
                               const gaslab_UnitId** found, size_t* count, void* userData) {
  EXPECT(gaslab_setLevel(gas, world, call->self, GASLAB_ONE) == GASLAB_WRONG_CALL);
  *found = &((Game*)userData)->orc;
  *count = 1;
  return NULL;
}

gaslab_Project loadChanged(Game* game, const char* from, const char* to) {
  char text[4096] = {0};
  char changed[2 * sizeof text];
  FILE* file = fopen(GASLAB_GAME, "rb");
  if (!file) abort();
  EXPECT(fread(text, 1, sizeof text, file) < sizeof text);
  fclose(file);
  const char* at = strstr(text, from);
  const int size = snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
  gaslab_Project project = {0};
  OK(gaslab_loadProject(game->gas, &(gaslab_SourceFile){"game.yaml", changed, (size_t)size}, 1, &project));
  return project;
}

void startGame(Game* game) {
  OK(gaslab_createContext(GASLAB_ABI, &game->gas));
  gaslab_Context* gas = game->gas;
  OK(gaslab_addAction(gas, &(gaslab_ExtensionDef){.name = "Shove"}, shove, game));
  OK(gaslab_addCalculation(gas, &(gaslab_ExtensionDef){"halved", "", &(gaslab_FieldDef){.name = "x"}, 1}, halved,
                           NULL));
  OK(gaslab_addSearch(gas, &(gaslab_ExtensionDef){.name = "FindInSight"}, findInSight, game));
  game->project = loadChanged(game, "", "");
  OK(gaslab_createWorld(gas, game->project, &(gaslab_WorldDef){.keepsLog = true, .userData = game}, &game->world));
  gaslab_UnitDef mage = {0};
  OK(gaslab_findPreset(gas, game->world, "Mage", &mage.preset));
  OK(gaslab_addUnit(gas, game->world, &mage, &game->mage));
  OK(gaslab_addUnit(gas, game->world, &(gaslab_UnitDef){.team = "Red", .position.x = 5 * GASLAB_ONE}, &game->orc));
  OK(gaslab_findAttribute(gas, game->world, "HP", &game->health));
}

gaslab_AbilityId abilityNamed(Game* game, const char* name) {
  gaslab_AbilityId ability = {0};
  OK(gaslab_findAbility(game->gas, game->world, name, &ability));
  return ability;
}

uint64_t hashOf(Game* game) {
  uint64_t hash = 0;
  gaslab_hash(game->gas, game->world, &hash);
  return hash;
}
