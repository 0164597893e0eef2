#include "gaslab/mirror.h"

#include "io/json.h"
#include "io/stream/playback.h"

namespace gaslab {

namespace stream = host::stream;

struct Mirror::State {
  stream::Reel reel;
  std::unique_ptr<stream::Playback> playback;

  stream::ProjectText project() const {
    return reel.project ? stream::readProject(*reel.project) : stream::ProjectText{};
  }
};

Mirror::Mirror() : state_(std::make_unique<State>()) {}
Mirror::Mirror(Mirror&& other) noexcept = default;
Mirror& Mirror::operator=(Mirror&& other) noexcept = default;
Mirror::~Mirror() = default;

void Mirror::receive(std::span<const std::uint8_t> bytes) { state_->reel.receive(stream::textOf(bytes)); }

MirrorStatus Mirror::status() const {
  const auto& [reel, playback] = *state_;
  MirrorStatus status{.filesVersion = reel.projects, .reply = reel.reply, .isTrimmed = reel.isTrimmed()};
  for (const stream::Part& part : reel.parts()) status.parts.push_back(part.shown);
  if (!playback) return status;
  status.played = playback->played();
  status.differsAt = playback->differsAt();
  status.isFull = playback->isFull();
  return status;
}

bool Mirror::play(int part, Tick ticks) {
  auto& [reel, playback] = *state_;
  const std::vector<stream::Part> parts = reel.parts();
  if (parts.empty()) host::refuse(impl::Msg::StreamEmpty);
  const auto later = std::ranges::upper_bound(parts, part, {}, [](const stream::Part& each) { return each.shown.id; });
  const stream::Part& chosen = later == parts.begin() ? *later : *std::prev(later);
  const std::optional<stream::Cursor> cut = std::exchange(reel.cut, std::nullopt);
  if (!playback || !playback->isOf(chosen) || (cut && !playback->goBackTo(*cut))) {
    playback.reset();
    playback = std::make_unique<stream::Playback>(reel, chosen);
  }
  return playback->play(reel, chosen, ticks);
}

Recorder Mirror::recorder() const {
  if (!state_->playback) host::refuse(impl::Msg::StreamEmpty);
  return state_->playback->recorder();
}

std::vector<SourceFile> Mirror::files() const { return state_->project().files; }

Workspace Mirror::workspace() const { return workspaceFor(state_->project()); }

std::vector<std::uint8_t> Mirror::recording() const { return stream::bytesOf(state_->reel.write()); }

std::vector<std::uint8_t> Mirror::edit(const std::vector<SourceFile>& files) {
  std::string bytes = stream::headingOf(stream::kEditHeading);
  appendRecord(bytes, stream::Kind::Project, stream::writeProject({files}));
  return stream::bytesOf(bytes);
}

std::string toJson(const MirrorStatus& status) { return impl::dump(impl::jsonOf(status)); }

std::string toJson(const std::vector<SourceFile>& files) { return impl::dump(impl::jsonOf(files)); }

}  // namespace gaslab
