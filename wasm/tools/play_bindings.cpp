// The handle under src/play.ts.
#include <emscripten/bind.h>

#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

std::optional<Spot> spotIn(const val& controls, const char* name) {
  const val spot = controls[name];
  return isGiven(spot) ? std::optional(Spot{numberIn(spot, "x"), numberIn(spot, "y")}) : std::nullopt;
}

std::string textIfGiven(const val& value, const char* what) { return isGiven(value) ? textFrom(value, what) : ""; }

class PlayHandle {
 public:
  PlayHandle(const Project& project, const PlayOptions& options) : play_(std::make_shared<Play>(project, options)) {}

  val hold(const val& controls) {
    return guarded([&] {
      if (!isGiven(controls)) refuse("controls", "an object");
      play_->hold({spotIn(controls, "heading").value_or(Spot{}), spotIn(controls, "pointer"),
                   textIfGiven(controls["aiming"], "aiming")});
      return true;
    });
  }
  val make(const val& gesture, const val& ability) {
    return guarded([&] {
      play_->make(choiceFrom<Gesture>(gesture, "gesture", "press, release, go or halt"),
                  textIfGiven(ability, "ability"));
      return true;
    });
  }
  val advance(const val& ticks) {
    return guarded([&] {
      play_->advance(tickFrom(ticks));
      return true;
    });
  }
  val reload(const val& project) {
    return guarded([&] {
      play_->reload(projectIn(project));
      return true;
    });
  }
  val view() {
    return guarded([&] { return toJson(play_->view()); });
  }
  val played() {
    return guarded([&] { return toJson(play_->played()); });
  }

 private:
  /// Shared, since embind copies what it hands to JavaScript.
  std::shared_ptr<Play> play_;
};

val startPlay(const val& project, const val& options) {
  return guarded([&] {
    PlayOptions asked{optionsFrom(options)};
    asked.unit = textIfGiven(options["unit"], "unit");
    asked.training = isGiven(options["training"]) && flagFrom(options["training"], "training");
    return PlayHandle(projectIn(project), asked);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
  emscripten::function("play", &startPlay);
  emscripten::class_<PlayHandle>("PlayHandle")
      .function("hold", &PlayHandle::hold)
      .function("make", &PlayHandle::make)
      .function("advance", &PlayHandle::advance)
      .function("reload", &PlayHandle::reload)
      .function("view", &PlayHandle::view)
      .function("played", &PlayHandle::played);
}

}  // namespace gaslab::bindings
