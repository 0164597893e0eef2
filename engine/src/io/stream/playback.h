#pragma once

#include "io/stream/reel.h"

namespace gaslab::host::stream {

/// It knows the declared functions, whose answers a Playback supplies.
Workspace workspaceFor(const ProjectText& project);

/// One part of a reel, played in a world of its own.
class Playback {
 public:
  Playback(const Reel& reel, const Part& part);
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;
  ~Playback();

  /// Goes back to before a place that was undone. False if that is too far, and the part must start afresh.
  bool goBackTo(Cursor cut);
  /// Says whether it got to the part's end.
  bool play(const Reel& reel, const Part& part, Tick ticks);

  bool isOf(const Part& part) const { return part.shown.id == part_.shown.id && part.first == part_.first; }
  MirrorPart played() const;
  std::optional<Tick> differsAt() const { return differsAt_; }
  bool isFull() const { return session_->sim->world.events >= Mirror::kMostEvents; }
  const Recorder& recorder() const { return recorder_; }

  /// What a world's `userData` points at. A recorder may keep the world for longer than this lasts.
  struct Results {
    const Session* session = nullptr;
    Calculated calculated;
  };

 private:
  struct Checkpoint {
    Cursor cursor;
    Snapshot snapshot;
  };

  Recorder begin(const Keyframe& keyframe);
  void obey(const Deed& deed);
  void answer(std::uint64_t call, Answer& answer);
  void keepCheckpoint();

  Part part_;
  Cursor cursor_;
  std::shared_ptr<Results> results_ = std::make_shared<Results>();
  World world_;
  std::shared_ptr<Session> session_;
  Recorder recorder_;
  /// Those of the deed that is being obeyed, by their numbers within it.
  std::map<std::uint64_t, Answer> answers_;
  std::uint64_t callsBefore_ = 0;
  std::optional<Tick> differsAt_;
  std::deque<Checkpoint> checkpoints_;
};

}  // namespace gaslab::host::stream
