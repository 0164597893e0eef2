// The embind side of src/host/load.ts. A call hands back an `Error` in place of its result, as in bindings.cpp.
#include <emscripten/bind.h>

#include "handles.h"
#include "methods.h"
#include "results.h"
#include "to_script.h"

namespace gaslab::host::script {
namespace {

template <class Work>
val answerOf(Work work) {
  return bindings::guarded([&]() -> val {
    try {
      return work();
    } catch (const Thrown& thrown) {
      return thrown.error;
    }
  });
}

class WorldHandle {
 public:
  WorldHandle(const Project& project, const val& def) : held_(std::make_shared<Held>(project, def)) {}

  val call(unsigned method, const val& arguments) const {
    // A listener may dispose of this handle.
    const std::shared_ptr<Held> held = held_;
    World* world = &held->world;
    return answerOf([&] { return methods()[method].call({world, world, world}, arguments); });
  }

  World& world() const { return held_->world; }
  /// With its `userData`, which a reload may hand to the game.
  std::shared_ptr<const void> owner() const { return held_; }

 private:
  struct Held {
    Held(const Project& project, const val& def) : userData(def["userData"]), world(project, withUserData(def)) {}

    WorldDef withUserData(const val& given) {
      auto def = as<WorldDef>(given, "The world's definition");
      def.userData = &userData;
      return def;
    }

    val userData;
    World world;
  };

  std::shared_ptr<Held> held_;
};

class StreamHandle {
 public:
  explicit StreamHandle(const WorldHandle& world) : owner_(world.owner()), stream_(world.world()) {}

  val take() {
    return answerOf([&] { return written(stream_.take()); });
  }
  val receive(const val& message) {
    return answerOf([&] {
      const std::optional<Reload> reload = stream_.receive(as<Bytes>(message, "message"));
      return reload ? objectOf(*reload) : val::null();
    });
  }

 private:
  static val objectOf(const Reload& reload) {
    val object = val::object();
    object.set("project", bindings::handleOf(reload.project));
    object.set("news", toJson(reload.project, {{0, 0, reload.project.definitions()}}));
    object.set("files", written(reload.files));
    object.set("losses", written(reload.losses));
    return object;
  }

  std::shared_ptr<const void> owner_;
  Stream stream_;
};

val stream(const WorldHandle& world) {
  return answerOf([&] { return val(StreamHandle(world)); });
}

val methodNames() {
  val names = val::array();
  for (const Method& method : methods()) names.call<void>("push", val(method.name));
  return names;
}

val createWorld(const val& project, const val& def) {
  return answerOf([&] { return val(WorldHandle(bindings::projectIn(project), def)); });
}

val record(const WorldHandle& world) {
  return answerOf([&] { return bindings::handleOf(Recorder(world.world())); });
}

val callLent(unsigned method, const val& arguments) {
  return answerOf([&] { return methods()[method].call(lent(), arguments); });
}

/// Replaces what a new handle holds with the same thing, extended.
template <auto HeldIn, auto Make>
val extend(const val& handle, const val& extensions) {
  return answerOf([&] {
    HeldIn(handle) = Make(extensionsIn(extensions));
    return val::undefined();
  });
}

template <auto Write>
val textWith(const val& extensions) {
  return answerOf([&] { return val(Write(extensionsIn(extensions))); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(gaslab_host) {
  emscripten::function("methodNames", &methodNames);
  emscripten::function("createWorld", &createWorld);
  emscripten::function("record", &record);
  emscripten::function("stream", &stream);
  emscripten::function("callLent", &callLent);
  emscripten::function("extendWorkspace", &extend<bindings::workspaceIn, workspaceWith>);
  emscripten::function("extendEditor", &extend<bindings::editorIn, editorWith>);
  emscripten::function("jsonSchemaWith", &textWith<jsonSchemaWith>);
  emscripten::function("referenceWith", &textWith<referenceWith>);
  emscripten::class_<WorldHandle>("WorldHandle").function("call", &WorldHandle::call);
  emscripten::class_<StreamHandle>("StreamHandle")
      .function("take", &StreamHandle::take)
      .function("receive", &StreamHandle::receive);
  const emscripten::class_<Snapshot> snapshots("SnapshotHandle");
}

}  // namespace gaslab::host::script
