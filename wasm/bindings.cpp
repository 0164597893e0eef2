// The embind module under src/wrap-engine.ts. Records cross as JSON, and series as typed arrays.
#include <emscripten/bind.h>

#include <memory>

#include "arguments.h"
#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

/// Lays records out flat, as src/lanes.ts describes.
val laneObject(const LaneData& data) {
  std::vector<std::int32_t> bars;
  std::vector<std::int32_t> marks;
  std::vector<double> points;
  for (const Bar& bar : data.bars) {
    bars.insert(bars.end(),
                {bar.from, bar.to, bar.row, static_cast<std::int32_t>(bar.kind), bar.event, bar.count, bar.label});
  }
  for (const Mark& mark : data.marks) {
    marks.insert(marks.end(), {mark.tick, mark.row, static_cast<std::int32_t>(mark.kind), mark.event});
  }
  for (const SeriesPoint& point : data.points) {
    points.insert(points.end(), {static_cast<double>(point.tick), point.base.toDouble(), point.current.toDouble(),
                                 static_cast<double>(point.event)});
  }
  val object = val::object();
  object.set("bars", typedArrayOf(bars));
  object.set("marks", typedArrayOf(marks));
  object.set("points", typedArrayOf(points));
  object.set("labels", val::array(data.labels));
  return object;
}

class RunHandle {
 public:
  RunHandle(const Project& project, const RunOptions& options)
      : run_(std::make_shared<Run>(project, options)), recorder_(run_) {}
  /// It has no `advance` and no `report`.
  explicit RunHandle(const Recorder& recorder) : recorder_(std::make_shared<Recorder>(recorder)) {}

  val indexOf(const val& unit) {
    return guarded([&] { return recorder_->indexOf({idFrom(unit, "unit")}); });
  }

  val advance(const val& ticks) {
    return guarded([&] { return run_->advance(tickFrom(ticks)); });
  }
  val summary() {
    return guarded([&] { return toJson(recorder_->summary()); });
  }
  val figures() {
    return guarded([&] { return toJson(recorder_->figures()); });
  }
  val report() {
    return guarded([&] {
      val pieces = val::array();
      writeReport([&](const std::string& piece) { pieces.call<void>("push", piece); }, *run_);
      return pieces;
    });
  }
  val lanes() {
    return guarded([&] { return toJson(recorder_->lanes()); });
  }
  val laneData(const val& lane) {
    return guarded([&] { return laneObject(recorder_->laneData(indexFrom(lane, "lane"))); });
  }
  val findEvents(const val& filter) {
    return guarded([&] {
      const EventIndex index = recorder_->findEvents(filterFrom(filter));
      val object = val::object();
      object.set("ids", typedArrayOf(index.ids));
      object.set("ticks", typedArrayOf(index.ticks));
      return object;
    });
  }
  val events(const val& ids) {
    return guarded([&] {
      std::vector<TraceEvent> found;
      for (const val& id : itemsOf(ids, "ids")) found.push_back(recorder_->event(indexFrom(id, "Each id")));
      return toJson(found);
    });
  }
  val unitAt(const val& unit, const val& tick) {
    return guarded([&] { return toJson(recorder_->unitAt(indexFrom(unit, "unit"), tickFrom(tick))); });
  }
  val arenaAt(const val& tick) {
    return guarded([&] { return toJson(recorder_->arenaAt(tickFrom(tick))); });
  }
  val arenaBounds() {
    return guarded([&] { return toJson(recorder_->arenaBounds()); });
  }
  val explainValue(const val& unit, const val& attribute, const val& tick) {
    return guarded([&] {
      return toJson(recorder_->explainValue(indexFrom(unit, "unit"), textFrom(attribute, "attribute"), tickFrom(tick)));
    });
  }
  val explainEvent(const val& id) {
    return guarded([&] { return toJson(recorder_->explainEvent(indexFrom(id, "id"))); });
  }
  val recap(const val& unit, const val& tick) {
    return guarded([&] { return toJson(recorder_->recap(indexFrom(unit, "unit"), tickFrom(tick))); });
  }
  val network() {
    return guarded([&] { return toJson(recorder_->network()); });
  }
  val clientAt(const val& tick) {
    return guarded([&] { return toJson(recorder_->clientAt(tickFrom(tick))); });
  }
  val explainPrediction(const val& index) {
    return guarded([&] { return toJson(recorder_->explainPrediction(indexFrom(index, "prediction"))); });
  }

 private:
  /// Shared, since embind copies what it hands to JavaScript.
  std::shared_ptr<Run> run_;
  std::shared_ptr<Recorder> recorder_;
};

class ProjectHandle {
 public:
  explicit ProjectHandle(Project project) : project_(std::move(project)) {}

  val trainingGround(const val& ability) const {
    return guarded([&] { return project_.trainingGround(textFrom(ability, "ability")); });
  }
  val start(const val& options) const {
    return guarded([&] { return RunHandle(project_, optionsFrom(options)); });
  }

 private:
  friend const Project& bindings::projectIn(const val& handle);

  Project project_;
};

class WorkspaceHandle {
 public:
  val load(const val& files) {
    return guarded([&] { return take(workspace_.load(filesFrom(files))); });
  }
  val apply(const val& changes) {
    return guarded([&] { return take(workspace_.apply(changesFrom(changes))); });
  }
  /// Of the last load, with only those of its definitions that changed.
  std::string news() { return std::move(news_); }

 private:
  friend Workspace& bindings::workspaceIn(const val& handle);

  ProjectHandle take(const Project& project) {
    news_ = toJson(project,
                   last_ ? project.changesSince(*last_) : std::vector{DefinitionSplice{0, 0, project.definitions()}});
    last_ = project;
    return ProjectHandle(project);
  }

  Workspace workspace_;
  std::optional<Project> last_;
  std::string news_;
};

std::string preludeString() { return std::string(prelude()); }

val libraryTexts() {
  val texts = val::object();
  for (const SourceFile& library : libraries()) texts.set(library.name, library.text);
  return texts;
}

val reword(const val& entries) {
  return guarded([&] {
    std::vector<Wording> wording;
    for (const val& entry : itemsOf(entries, "wording"))
      wording.push_back({textFrom(entry[0], "Each code"), textFrom(entry[1], "Each wording")});
    setWording(wording);
    return true;
  });
}

}  // namespace

Workspace& workspaceIn(const val& handle) {
  return handle.as<WorkspaceHandle*>(emscripten::allow_raw_pointers())->workspace_;
}

const Project& projectIn(const val& handle) {
  return handle.as<ProjectHandle*>(emscripten::allow_raw_pointers())->project_;
}

val handleOf(Project project) { return val(ProjectHandle(std::move(project))); }

val handleOf(const Recorder& recorder) { return val(RunHandle(recorder)); }

EMSCRIPTEN_BINDINGS(gaslab) {
  emscripten::function("setWording", &reword);
  emscripten::function("prelude", &preludeString);
  emscripten::function("libraries", &libraryTexts);
  emscripten::class_<WorkspaceHandle>("WorkspaceHandle")
      .constructor<>()
      .function("load", &WorkspaceHandle::load)
      .function("apply", &WorkspaceHandle::apply)
      .function("news", &WorkspaceHandle::news);
  emscripten::class_<ProjectHandle>("ProjectHandle")
      .function("trainingGround", &ProjectHandle::trainingGround)
      .function("start", &ProjectHandle::start);
  emscripten::class_<RunHandle>("RunHandle")
      .function("indexOf", &RunHandle::indexOf)
      .function("advance", &RunHandle::advance)
      .function("summary", &RunHandle::summary)
      .function("figures", &RunHandle::figures)
      .function("report", &RunHandle::report)
      .function("lanes", &RunHandle::lanes)
      .function("laneData", &RunHandle::laneData)
      .function("findEvents", &RunHandle::findEvents)
      .function("events", &RunHandle::events)
      .function("unitAt", &RunHandle::unitAt)
      .function("arenaAt", &RunHandle::arenaAt)
      .function("arenaBounds", &RunHandle::arenaBounds)
      .function("explainValue", &RunHandle::explainValue)
      .function("explainEvent", &RunHandle::explainEvent)
      .function("recap", &RunHandle::recap)
      .function("network", &RunHandle::network)
      .function("clientAt", &RunHandle::clientAt)
      .function("explainPrediction", &RunHandle::explainPrediction);
}

}  // namespace gaslab::bindings
