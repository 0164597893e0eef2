#include <gaslab/c.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static gaslab_Context* gas;

static void check(gaslab_Status status) {
  if (status == GASLAB_OK) return;
  fprintf(stderr, "%s\n", gaslab_error(gas));
  exit(1);
}

static gaslab_Project load(const char* path) {
  static char text[1 << 16];
  FILE* file = fopen(path, "rb");
  if (!file) {
    perror(path);
    exit(1);
  }
  const gaslab_SourceFile source = {path, text, fread(text, 1, sizeof text, file)};
  fclose(file);

  gaslab_Project project;
  gaslab_Diagnostic diagnostics[256];
  size_t count;
  check(gaslab_loadProject(gas, &source, 1, &project));
  check(gaslab_projectDiagnostics(gas, project, diagnostics, 256, &count));
  for (size_t i = 0; i < count; ++i) fprintf(stderr, "%s\n", diagnostics[i].message.text);
  return project;
}

static void showCues(gaslab_World world, gaslab_AttributeId health) {
  gaslab_News news;
  while (gaslab_poll(gas, world, &news) == GASLAB_OK && news.kind == GASLAB_NEWS_CUE) {
    gaslab_Number left;
    check(gaslab_current(gas, world, news.cue.unit, health, &left));
    printf("%" PRId32 ": %s, %g HP left\n", news.cue.tick, news.cue.name, (double)left / GASLAB_ONE);
  }
}

int main(void) {
  gaslab_World world;
  check(gaslab_createContext(GASLAB_ABI, &gas));
  check(gaslab_createWorld(gas, load("skills.yaml"), &(gaslab_WorldDef){.seed = 7}, &world));

  gaslab_AbilityId firebolt;
  gaslab_AttributeId health;
  gaslab_PresetId preset;
  check(gaslab_findAbility(gas, world, "Firebolt", &firebolt));
  check(gaslab_findAttribute(gas, world, "HP", &health));
  check(gaslab_findPreset(gas, world, "Mage", &preset));

  gaslab_UnitId mage;
  gaslab_UnitId ogre;
  check(gaslab_addUnit(gas, world, &(gaslab_UnitDef){.preset = preset}, &mage));
  check(gaslab_addUnit(gas, world, &(gaslab_UnitDef){.team = "Red", .position.x = 5 * GASLAB_ONE}, &ogre));
  check(gaslab_listen(gas, world, GASLAB_NEWS_CUE));

  gaslab_UnitView view;
  do {
    // It comes to nothing while the ability cools down.
    check(gaslab_activate(gas, world, mage, firebolt, &(gaslab_CastDef){.target = ogre}, NULL));
    check(gaslab_step(gas, world, 1));
    showCues(world, health);
    check(gaslab_unit(gas, world, ogre, &view));
  } while (view.alive);

  int32_t tick;
  uint64_t hash;
  check(gaslab_tick(gas, world, &tick));
  check(gaslab_hash(gas, world, &hash));
  printf("The ogre fell on tick %" PRId32 ". Hash: %" PRIu64 "\n", tick, hash);
  return gaslab_destroyContext(gas);
}
