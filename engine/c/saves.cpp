#include "inputs.h"
#include "results.h"

using namespace gaslab;
using namespace gaslab::c;

gaslab_Status gaslab_createSnapshot(gaslab_Context* context, gaslab_World world, gaslab_Snapshot* snapshot) {
  return manage(context, [&] {
    gaslab_Snapshot& handle = needed(snapshot, "the snapshot");
    handle = context->snapshots.add(context->newSerial(), context->worlds[world].world->snapshot());
  });
}

gaslab_Status gaslab_destroySnapshot(gaslab_Context* context, gaslab_Snapshot snapshot) {
  return manage(context, [&] { context->snapshots.remove(snapshot); });
}

gaslab_Status gaslab_restore(gaslab_Context* context, gaslab_World world, gaslab_Snapshot snapshot) {
  return manage(context, [&] { context->worlds[world].world->restore(context->snapshots[snapshot]); });
}

gaslab_Status gaslab_save(gaslab_Context* context, gaslab_World world, uint8_t* buffer, size_t capacity,
                          size_t* count) {
  const Buffer out(buffer, capacity, count);
  return manage(context, [&] { out.fill(*context, context->worlds[world].world->save()); });
}

gaslab_Status gaslab_load(gaslab_Context* context, gaslab_World world, const uint8_t* bytes, size_t size) {
  return manage(context, [&] {
    OwnedWorld& owned = context->worlds[world];
    owned.losses = owned.world->load(arrayFrom(bytes, size, "the bytes"));
  });
}

gaslab_Status gaslab_reload(gaslab_Context* context, gaslab_World world, gaslab_Project project) {
  return manage(context, [&] {
    OwnedWorld& owned = context->worlds[world];
    owned.losses = owned.world->reload(context->projects[project].project);
  });
}

gaslab_Status gaslab_losses(gaslab_Context* context, gaslab_World world, gaslab_Loss* buffer, size_t capacity,
                            size_t* count) {
  const Buffer out(buffer, capacity, count);
  return manage(context, [&] { out.fill(*context, context->worlds[world].losses); });
}

gaslab_Status gaslab_log(gaslab_Context* context, gaslab_World world, char* buffer, size_t capacity, size_t* count) {
  const Buffer out(buffer, capacity, count);
  return manage(context, [&] { out.fill(*context, context->worlds[world].world->log()); });
}

gaslab_Status gaslab_replay(gaslab_Context* context, gaslab_World world, const char* log) {
  return manage(context, [&] { context->worlds[world].world->replay(textFrom(log, "the log")); });
}

gaslab_Status gaslab_isReplaying(gaslab_Context* context, gaslab_World world, bool* result) {
  return manage(context, [&] { needed(result, "the result") = context->worlds[world].world->isReplaying(); });
}

gaslab_Status gaslab_createStream(gaslab_Context* context, gaslab_World world, gaslab_Stream* stream) {
  return manage(context, [&] {
    gaslab_Stream& handle = needed(stream, "the stream");
    handle = context->streams.add(context->newSerial(), {world, host::Stream(*context->worlds[world].world)});
  });
}

gaslab_Status gaslab_destroyStream(gaslab_Context* context, gaslab_Stream stream) {
  return manage(context, [&] { context->streams.remove(stream); });
}

gaslab_Status gaslab_take(gaslab_Context* context, gaslab_Stream stream, uint8_t* buffer, size_t capacity,
                          size_t* count) {
  return manage(context, [&] {
    OwnedStream& owned = context->streams[stream];
    const std::vector<std::uint8_t> fresh = owned.stream.take();
    owned.waiting.insert(owned.waiting.end(), fresh.begin(), fresh.end());
    Buffer(buffer, capacity, count).fill(*context, owned.waiting);
    owned.waiting.clear();
  });
}

gaslab_Status gaslab_receive(gaslab_Context* context, gaslab_Stream stream, const uint8_t* bytes, size_t size,
                             gaslab_Project* project) {
  return manage(context, [&] {
    OwnedStream& owned = context->streams[stream];
    OwnedWorld& world = context->worlds[owned.world];
    std::optional<host::Reload> reload = owned.stream.receive(arrayFrom(bytes, size, "the bytes"));
    if (reload) world.losses = std::move(reload->losses);
    if (!project) return;
    *project = reload ? context->projects.add(context->newSerial(), {reload->project, std::move(reload->files)})
                      : gaslab_Project{};
  });
}
