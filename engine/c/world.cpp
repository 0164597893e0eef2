#include "inputs.h"
#include "results.h"

using namespace gaslab;
using namespace gaslab::c;

gaslab_Status gaslab_createWorld(gaslab_Context* context, gaslab_Project project, const gaslab_WorldDef* def,
                                 gaslab_World* world) {
  return manage(context, [&] {
    gaslab_World& handle = needed(world, "the world");
    const Project& loaded = context->projects[project].project;
    host::WorldDef own = from(def);
    // It is on the shelf first, as its scenario's set-up may call the game.
    const gaslab_World made{context->newSerial()};
    context->worlds.add(made.value, {.context = context, .handle = made, .userData = def ? def->userData : nullptr});
    own.userData = &context->worlds[made];
    try {
      context->worlds[made].world = host::World(loaded, own);
    } catch (...) {
      context->worlds.remove(made);
      throw;
    }
    handle = made;
  });
}

gaslab_Status gaslab_destroyWorld(gaslab_Context* context, gaslab_World world) {
  return manage(context, [&] {
    // A stream keeps the world alive, but not what its listeners point to.
    context->worlds[world].world->listen({});
    context->worlds.remove(world);
  });
}

gaslab_Status gaslab_userData(gaslab_Context* context, gaslab_World world, void** result) {
  return attempt(context, [&] { needed(result, "the result") = context->worlds[world].userData; });
}

gaslab_Status gaslab_step(gaslab_Context* context, gaslab_World world, int32_t ticks) {
  return manage(context, [&] { context->worlds[world].world->step(ticks); });
}

gaslab_Status gaslab_setPaused(gaslab_Context* context, gaslab_World world, bool paused) {
  return manage(context, [&] { context->worlds[world].world->setPaused(paused); });
}

gaslab_Status gaslab_isPaused(gaslab_Context* context, gaslab_World world, bool* result) {
  return manage(context, [&] { needed(result, "the result") = context->worlds[world].world->isPaused(); });
}

gaslab_Status gaslab_addUnit(gaslab_Context* context, gaslab_World world, const gaslab_UnitDef* def,
                             gaslab_UnitId* result) {
  return manage(context, [&] { store(result, context->worlds[world].world->addUnit(from(def))); });
}

gaslab_Status gaslab_removeUnit(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit) {
  return manage(context, [&] { context->worlds[world].world->removeUnit({unit.value}); });
}

gaslab_Status gaslab_addWall(gaslab_Context* context, gaslab_World world, gaslab_Point from, gaslab_Point to,
                             gaslab_WallId* result) {
  return manage(context, [&] { store(result, context->worlds[world].world->addWall(c::from(from), c::from(to))); });
}

gaslab_Status gaslab_removeWall(gaslab_Context* context, gaslab_World world, gaslab_WallId wall, bool* result) {
  return manage(context, [&] { store(result, context->worlds[world].world->removeWall({wall.value})); });
}

gaslab_Status gaslab_hash(gaslab_Context* context, gaslab_World world, uint64_t* result) {
  return manage(context, [&] { needed(result, "the result") = context->worlds[world].world->hash(); });
}

gaslab_Status gaslab_diagnostics(gaslab_Context* context, gaslab_World world, gaslab_Diagnostic* buffer,
                                 size_t capacity, size_t* count) {
  const Buffer out(buffer, capacity, count);
  return manage(context, [&] { out.fill(*context, context->worlds[world].world->diagnostics()); });
}
