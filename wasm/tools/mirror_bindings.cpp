// The embind class under src/mirror.ts.
#include <emscripten/bind.h>

#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

class MirrorHandle {
 public:
  val receive(const val& bytes) {
    return guarded([&] {
      mirror_.receive(bytesFrom(bytes, "bytes"));
      return true;
    });
  }
  val status() const {
    return guarded([&] { return toJson(mirror_.status()); });
  }
  val play(const val& part, const val& ticks) {
    return guarded([&] { return mirror_.play(indexFrom(part, "part"), tickFrom(ticks)); });
  }
  val recorder() const {
    return guarded([&] { return handleOf(mirror_.recorder()); });
  }
  val files() const {
    return guarded([&] { return toJson(mirror_.files()); });
  }
  /// Replaces what a new handle holds.
  val equip(const val& workspace) const {
    return guarded([&] {
      workspaceIn(workspace) = mirror_.workspace();
      return true;
    });
  }
  val recording() const {
    return guarded([&] { return typedArrayOf(mirror_.recording()); });
  }

 private:
  Mirror mirror_;
};

val editOf(const val& files) {
  return guarded([&] { return typedArrayOf(Mirror::edit(filesFrom(files))); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(mirror) {
  emscripten::function("editOf", &editOf);
  emscripten::class_<MirrorHandle>("MirrorHandle")
      .constructor<>()
      .function("receive", &MirrorHandle::receive)
      .function("status", &MirrorHandle::status)
      .function("play", &MirrorHandle::play)
      .function("recorder", &MirrorHandle::recorder)
      .function("files", &MirrorHandle::files)
      .function("equip", &MirrorHandle::equip)
      .function("recording", &MirrorHandle::recording);
}

}  // namespace gaslab::bindings
