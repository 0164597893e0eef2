#include "io/stream/broadcast.h"

#include "host/extension_binding.h"
#include "io/save.h"

namespace gaslab::host {
namespace {

/// So that a long game can be played, and trimmed, from near any moment.
constexpr Tick kSecondsBetweenKeyframes = 30;
/// A `restore` that undoes more deeds than this is sent as a jump.
constexpr std::size_t kMostUndone = 1U << 16;

std::string projectOf(const impl::Build& build) {
  stream::ProjectText project;
  for (const auto& file : std::span(build.compiled->files).subspan(impl::kFirstOwnFile))
    project.files.push_back({file->text->name(), file->text->text()});
  if (const Extensions* extensions = extensionsOf(build)) project.declared = stream::writeDeclared(*extensions);
  return writeProject(project);
}

}  // namespace

std::shared_ptr<Broadcast> Broadcast::of(const std::shared_ptr<Session>& session) {
  session->enter(Mode::Notifying);
  if (const std::shared_ptr<Follower> known = session->follower.lock())
    return std::static_pointer_cast<Broadcast>(known);
  auto broadcast = std::make_shared<Broadcast>(session);
  session->follower = broadcast;
  session->tune();
  return broadcast;
}

Broadcast::~Broadcast() {
  // It may be let go of in the middle of the work, which goes on as it began until the listeners next change.
  if (session->mode == Mode::Idle) session->tune();
}

std::shared_ptr<std::string> Broadcast::open() {
  if (build_) flush();
  build_ = session->build;
  auto bytes = std::make_shared<std::string>(stream::headingOf(stream::kStreamHeading));
  appendRecord(*bytes, stream::Kind::Project, projectOf(*build_));
  appendRecord(*bytes, stream::Kind::World, keyframe(PartStart::Attached));
  streams_.push_back(bytes);
  return bytes;
}

void Broadcast::flush() {
  catchUp();
  sendDeeds();
}

void Broadcast::stepping() {
  catchUp();
  const impl::Sim& sim = *session->sim;
  const int rate = sim.settings.rate.perSecond;
  if (sim.now() - keyframeTick_ >= kSecondsBetweenKeyframes * rate)
    send(stream::Kind::World, keyframe(PartStart::Continued));
  // A hash costs as much as many ticks.
  const bool isChecked = sim.now() % rate == 0;
  addDeed(stream::stepLine(sim.now(),
                           isChecked ? std::optional(hashOf(sim.model, sim.world, session->state)) : std::nullopt));
}

void Broadcast::commanding(const Command& command) {
  catchUp();
  addDeed(stream::commandLine(*session, command));
}

void Broadcast::answered(std::uint64_t call, const Answer& answer) {
  if (isInStep()) deeds_ += stream::answerLine(*session, call - callsBefore_, answer);
}

void Broadcast::calculated(std::string_view name, const Values& arguments, Number result) {
  if (!isInStep()) return;
  const auto [entry, isNew] = calculated_.try_emplace(stream::keyOf(*session, name, arguments), result);
  if (std::exchange(entry->second, result) != result || isNew) deeds_ += stream::calculationLine(entry->first, result);
}

bool Broadcast::isInStep() const {
  const Bookmark& last = session->state.followed;
  return last.recording == identity_ && last.number == stamps_.back() && session->build == build_;
}

void Broadcast::catchUp() {
  if (isInStep() || session->stopped) return;
  const bool isReloaded = std::exchange(build_, session->build) != session->build;
  if (isReloaded) send(stream::Kind::Project, projectOf(*build_));
  if (isReloaded || !undoTo(session->state.followed))
    send(stream::Kind::World, keyframe(isReloaded ? PartStart::Reloaded : PartStart::Jumped));
}

bool Broadcast::undoTo(const Bookmark& stamp) {
  if (stamp.recording != identity_ || !std::ranges::binary_search(stamps_, stamp.number)) return false;
  const auto later = std::ranges::upper_bound(stamps_, stamp.number);
  send(stream::Kind::Undo, std::to_string(stamps_.end() - later));
  stamps_.erase(later, stamps_.end());
  calculated_.clear();
  // The last keyframe may be among what was undone.
  if (keyframeTick_ >= session->sim->now()) send(stream::Kind::World, keyframe(PartStart::Continued));
  return true;
}

void Broadcast::addDeed(const std::string& line) {
  deeds_ += line;
  callsBefore_ = session->state.tape.calls;
  stamp();
}

void Broadcast::stamp() {
  Bookmark& last = session->state.followed;
  if (last.recording != identity_) last.recording = identity_;
  stamps_.push_back(last.number = ++stamped_);
  if (stamps_.size() > kMostUndone) stamps_.pop_front();
}

std::string Broadcast::keyframe(PartStart start) {
  if (start != PartStart::Continued) {
    stamps_.clear();
    stamp();
  }
  calculated_.clear();
  keyframeTick_ = session->sim->now();
  // A log is all of the world's past, which would be sent again with each one.
  const impl::Scoped withoutLog(session->state.keepsLog, false);
  const std::vector<std::uint8_t> save = writeSave(*session);
  return stream::writeKeyframe(
      {start, keyframeTick_, session->sim->settings.rate.perSecond, std::string(stream::textOf(save))});
}

void Broadcast::send(stream::Kind kind, std::string_view body) {
  if (kind != stream::Kind::Deeds) sendDeeds();
  std::erase_if(streams_, [](const std::weak_ptr<std::string>& each) { return each.expired(); });
  for (const std::weak_ptr<std::string>& each : streams_) appendRecord(*each.lock(), kind, body);
}

void Broadcast::sendDeeds() {
  if (!deeds_.empty()) send(stream::Kind::Deeds, deeds_);
  deeds_.clear();
}

}  // namespace gaslab::host
