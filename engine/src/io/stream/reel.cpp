#include "io/stream/reel.h"

#include "io/log.h"

namespace gaslab::host::stream {
namespace {

/// Lanes are laid out afresh as a part grows, so a part must end some time.
constexpr std::ptrdiff_t kStretchesOfAPart = 6;
/// Eight hours of a game that never jumps.
constexpr std::size_t kMostStretches = 1'000;

void checkDeeds(std::string_view lines) {
  takeAnswers(lines);
  while (!lines.empty()) takeDeed(lines);
}

}  // namespace

Tick Stretch::lastTick() const {
  const std::optional<std::size_t> last = lastDeedIn(deeds);
  if (!last) return keyframe.tick;
  std::string_view lines = std::string_view(deeds).substr(*last);
  const Deed deed = takeDeed(lines);
  return deed.isStep() && deed.tick < impl::kNever ? deed.tick + 1 : deed.tick;
}

void Reel::receive(std::string_view bytes) {
  std::string all = std::exchange(waiting_, {});
  all += bytes;
  std::string_view rest = all;
  while (!rest.empty() && takeNext(rest)) hasBegun_ = true;
  waiting_ = std::move(all.erase(0, all.size() - rest.size()));
}

bool Reel::takeNext(std::string_view& bytes) {
  // One stream may follow another, as when a game starts again. No kind of record starts as a heading does.
  if (!hasBegun_ || bytes.front() == kStreamHeading.front())
    return takeHeading(bytes, kStreamHeading, hasBegun_ ? Msg::StreamDamaged : Msg::StreamNotAStream);
  const std::optional<Record> record = takeRecord(bytes);
  if (record) take(*record);
  return record.has_value();
}

void Reel::take(const Record& record) {
  if (record.kind == Kind::Project) {
    readProject(record.body);
    project = std::make_shared<std::string>(record.body);
    ++projects;
  } else if (record.kind == Kind::World && project) {
    addStretch(readKeyframe(record.body));
  } else if (record.kind == Kind::Deeds && !stretches_.empty() && record.body.ends_with('\n')) {
    checkDeeds(record.body);
    stretches_.back().deeds += record.body;
  } else if (const auto deeds = wholeNumberIn<std::size_t>(record.body);
             record.kind == Kind::Undo && deeds && !stretches_.empty()) {
    undo(*deeds);
  } else if (record.kind == Kind::Reply) {
    const int number = reply ? reply->number + 1 : 1;
    reply = readReply(record.body);
    reply->number = number;
  } else {
    refuseDamaged();
  }
}

void Reel::addStretch(Keyframe keyframe) {
  const auto opener = std::ranges::find_if(stretches_.rbegin(), stretches_.rend(), &Stretch::opensPart);
  const bool opensPart = keyframe.start != PartStart::Continued || opener == stretches_.rend() ||
                         opener - stretches_.rbegin() + 1 == kStretchesOfAPart;
  stretches_.push_back({project, std::move(keyframe), "", opensPart});
  trim();
}

void Reel::undo(std::size_t deeds) {
  while (deeds > 0) {
    Stretch& last = stretches_.back();
    if (const std::optional<std::size_t> start = lastDeedIn(last.deeds)) {
      last.deeds.resize(*start);
      --deeds;
    } else if (last.keyframe.start == PartStart::Continued && stretches_.size() > 1) {
      stretches_.pop_back();
    } else {
      refuseDamaged();
    }
    const Cursor end{dropped_ + static_cast<int>(stretches_.size()) - 1, stretches_.back().deeds.size()};
    cut = std::min(end, cut.value_or(end));
  }
}

void Reel::trim() {
  std::size_t bytes = 0;
  std::size_t kept = 0;
  for (const std::string* counted = nullptr; kept < stretches_.size(); ++kept) {
    const Stretch& stretch = stretches_[stretches_.size() - 1 - kept];
    bytes += stretch.keyframe.save.size() + stretch.deeds.size();
    if (std::exchange(counted, stretch.project.get()) != stretch.project.get()) bytes += stretch.project->size();
    if (kept >= 2 && (bytes > Mirror::kMostBytes || kept == kMostStretches)) break;
  }
  for (; stretches_.size() > kept; ++dropped_) stretches_.pop_front();
  stretches_.front().opensPart = true;
}

std::vector<Part> Reel::parts() const {
  std::vector<Part> parts;
  int number = dropped_;
  for (const Stretch& stretch : stretches_) {
    const Keyframe& keyframe = stretch.keyframe;
    if (stretch.opensPart) {
      // Whatever happens at its start then has a past to be explained by.
      const int first = keyframe.start == PartStart::Continued && number > dropped_ ? number - 1 : number;
      parts.push_back({{number, keyframe.start, (*this)[first].keyframe.tick, 0, keyframe.tickRate}, first});
    }
    parts.back().last = number++;
  }
  for (Part& part : parts) part.shown.lastTick = (*this)[part.last].lastTick();
  return parts;
}

std::string Reel::write() const {
  std::string bytes = headingOf(kStreamHeading);
  const std::string* written = nullptr;
  for (const Stretch& stretch : stretches_) {
    if (std::exchange(written, stretch.project.get()) != stretch.project.get())
      appendRecord(bytes, Kind::Project, *stretch.project);
    appendRecord(bytes, Kind::World, writeKeyframe(stretch.keyframe));
    if (!stretch.deeds.empty()) appendRecord(bytes, Kind::Deeds, stretch.deeds);
  }
  return bytes;
}

}  // namespace gaslab::host::stream
