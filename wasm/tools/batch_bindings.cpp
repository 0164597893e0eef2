// The bindings under src/wrap-batch.ts.
#include <emscripten/bind.h>

#include <memory>

#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

val nextSolverStep(const val& object) {
  return guarded([&] {
    Solver search{numberIn(object, "from"), numberIn(object, "to"), numberIn(object, "target"),
                  object["whole"].isTrue()};
    for (const val& trial : itemsOf(object["trials"], "trials")) {
      search.trials.push_back({numberIn(trial, "value"), numberIn(trial, "mean")});
    }
    return toJson(search.next());
  });
}

class BatchHandle {
 public:
  BatchHandle(const Project& project, const RunOptions& options) : batch_(std::make_shared<Batch>(project, options)) {}

  val play(const val& first, const val& count) const {
    return guarded([&] {
      const BatchPart part = batch_->play(indexFrom(first, "first"), indexFrom(count, "count"));
      const auto* bytes = reinterpret_cast<const std::uint8_t*>(part.data());
      return val(emscripten::typed_memory_view(part.size() * sizeof(std::int64_t), bytes)).call<val>("slice");
    });
  }

  val add(const val& part) {
    return guarded([&] {
      if (!part.instanceof(val::global("Uint8Array")) || part["length"].as<std::size_t>() % sizeof(std::int64_t) != 0) {
        throw UsageError("part must be what play() returned.");
      }
      const auto size = part["length"].as<std::size_t>();
      BatchPart words(size / sizeof(std::int64_t));
      val(emscripten::typed_memory_view(size, reinterpret_cast<std::uint8_t*>(words.data()))).call<void>("set", part);
      batch_->add(words);
      return val::undefined();
    });
  }

  val summary() const {
    return guarded([&] { return toJson(batch_->summary()); });
  }

  val measure(const val& name) const {
    return guarded([&] { return toJson(batch_->measure(textFrom(name, "name"))); });
  }

  val differencesFrom(const BatchHandle& before) const {
    return guarded([&] { return toJson(batch_->differencesFrom(*before.batch_)); });
  }

  val knobs() const {
    return guarded([&] { return toJson(batch_->knobs()); });
  }

 private:
  /// Shared, since embind copies what it hands to JavaScript.
  std::shared_ptr<Batch> batch_;
};

val batchOf(const val& project, const val& options) {
  return guarded([&] { return BatchHandle(projectIn(project), optionsFrom(options)); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(gaslabBatches) {
  emscripten::function("nextStep", &nextSolverStep);
  emscripten::function("batch", &batchOf);
  emscripten::class_<BatchHandle>("BatchHandle")
      .function("play", &BatchHandle::play)
      .function("add", &BatchHandle::add)
      .function("summary", &BatchHandle::summary)
      .function("measure", &BatchHandle::measure)
      .function("differencesFrom", &BatchHandle::differencesFrom)
      .function("knobs", &BatchHandle::knobs);
}

}  // namespace gaslab::bindings
