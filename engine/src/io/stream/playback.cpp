#include "io/stream/playback.h"

#include "host/access.h"
#include "io/log.h"

namespace gaslab::host::stream {
namespace {

/// A game that rolls back seldom goes further than these reach.
constexpr Tick kTicksBetweenCheckpoints = 60;
constexpr std::size_t kMostCheckpoints = 4;

Number lookUp(const std::string& calculation, const Values& arguments, void* userData) {
  if (const auto* results = static_cast<const Playback::Results*>(userData)) {
    const auto found = results->calculated.find(keyOf(*results->session, calculation, arguments));
    if (found != results->calculated.end()) return found->second;
  }
  refuse(Msg::StreamNeverCalculated);
}

Project projectOf(const Stretch& stretch) {
  const ProjectText text = readProject(*stretch.project);
  Project project = workspaceFor(text).load(text.files);
  if (!project.ok()) refuse(Msg::StreamProjectBroken, project.diagnostics().front().message.text);
  return project;
}

}  // namespace

Workspace workspaceFor(const ProjectText& project) {
  Extensions extensions = project.declared.empty() ? Extensions{} : readDeclared(project.declared);
  // Whether the game does is for it to say, when it is sent an edit.
  extensions.allowsStandIns = true;
  for (ActionDef& def : extensions.actions) def.run = [](Commands&, const Call&) {};
  for (SearchDef& def : extensions.searches)
    def.run = [](const Queries&, const Call&) { return std::vector<UnitId>(); };
  for (CalculationDef& def : extensions.calculations)
    def.run = [name = def.name](const Values& arguments, void* userData) { return lookUp(name, arguments, userData); };
  return workspaceWith(extensions);
}

Playback::Playback(const Reel& reel, const Part& part)
    : part_(part),
      cursor_{part.first},
      world_(projectOf(reel[part.first]), {.userData = results_.get()}),
      session_(impl::HostAccess::sessionOf(world_)),
      recorder_(begin(reel[part.first].keyframe)) {
  session_->remoteGame = [this](std::uint64_t call, Answer& given) { answer(call, given); };
}

Playback::~Playback() { session_->remoteGame = nullptr; }

Recorder Playback::begin(const Keyframe& keyframe) {
  results_->session = session_.get();
  // A world keeps its lasting cues only for a listener. This one also keeps the results for as long as the world.
  world_.listen({.onCue = [results = results_](const Cue&) {}});
  world_.load(bytesOf(keyframe.save));
  // Or the recorder would set it up again, which may have taken the game's own functions.
  session_->state.isUntouched = false;
  return Recorder(world_);
}

MirrorPart Playback::played() const {
  MirrorPart part = part_.shown;
  part.lastTick = session_->sim->now();
  return part;
}

bool Playback::goBackTo(Cursor cut) {
  if (cursor_ <= cut) return true;
  std::erase_if(checkpoints_, [&](const Checkpoint& each) { return each.cursor > cut; });
  if (checkpoints_.empty()) return false;
  cursor_ = checkpoints_.back().cursor;
  world_.restore(checkpoints_.back().snapshot);
  if (differsAt_ > world_.tick()) differsAt_.reset();
  return true;
}

bool Playback::play(const Reel& reel, const Part& part, Tick ticks) {
  while (!isFull()) {
    const std::string_view deeds = reel[cursor_.stretch].deeds;
    std::string_view rest = deeds.substr(cursor_.offset);
    readAnswers(session_->model, takeAnswers(rest), results_->calculated);
    if (rest.empty()) {
      if (cursor_.stretch == part.last) break;
      cursor_ = {cursor_.stretch + 1};
      continue;
    }
    const Deed deed = takeDeed(rest);
    if (deed.isStep() && ticks-- <= 0) return false;
    if (deed.isStep() && deed.tick % kTicksBetweenCheckpoints == 0) keepCheckpoint();
    obey(deed);
    cursor_.offset = deeds.size() - rest.size();
  }
  return true;
}

void Playback::keepCheckpoint() {
  if (session_->stopped) return;
  checkpoints_.push_back({cursor_, world_.snapshot()});
  if (checkpoints_.size() > kMostCheckpoints) checkpoints_.pop_front();
}

void Playback::obey(const Deed& deed) {
  Session& session = *session_;
  answers_ = readAnswers(session.model, deed.answers, results_->calculated);
  callsBefore_ = session.state.tape.calls;
  const std::optional<Command> command =
      deed.isStep() ? std::nullopt : std::optional(readCommand(session.model, deed.what));
  try {
    if (const auto hash = command ? std::nullopt : deed.hash(); hash && !differsAt_ && *hash != world_.hash())
      differsAt_ = deed.tick;
    if (command)
      give(session, withSlots(session.sim->world, *command));
    else
      world_.step();
  } catch (const UsageError&) {
    // The game was refused too, or stopped at the same limit. If it was not, the next hash tells.
    return;
  }
}

void Playback::answer(std::uint64_t call, Answer& answer) {
  const auto found = answers_.find(call - callsBefore_);
  if (found == answers_.end()) return;
  const impl::WorldState& world = session_->sim->world;
  answer = found->second;
  for (impl::UnitId& unit : answer.units) unit = world.unitOfSerial(unit.index);
  std::erase(answer.units, impl::UnitId{});
  // Each comes back into the answer as it is obeyed.
  for (const Command& command : std::exchange(answer.commands, {})) perform(*session_, withSlots(world, command));
}

}  // namespace gaslab::host::stream
