#pragma once

#include <deque>

#include "io/stream/deeds.h"

namespace gaslab::host::stream {

/// A keyframe, and what the game did until the next.
struct Stretch {
  /// A record's body, which is shared until the files change.
  std::shared_ptr<const std::string> project;
  Keyframe keyframe;
  std::string deeds;
  bool opensPart = false;

  Tick lastTick() const;
};

/// A place among a stretch's deeds. Stretches are numbered from the start of the stream.
struct Cursor {
  int stretch = 0;
  std::size_t offset = 0;

  auto operator<=>(const Cursor&) const = default;
};

struct Part {
  MirrorPart shown;
  /// The numbers of its first stretch, and of its last.
  int first = 0;
  int last = 0;
};

/// A stream as it has arrived, less what was undone and what is too old to keep.
class Reel {
 public:
  void receive(std::string_view bytes);
  std::string write() const;

  std::vector<Part> parts() const;
  const Stretch& operator[](int stretch) const { return stretches_[static_cast<std::size_t>(stretch - dropped_)]; }
  bool isTrimmed() const { return dropped_ > 0; }

  /// The latest, and how many there have been.
  std::shared_ptr<const std::string> project;
  int projects = 0;
  std::optional<EditReply> reply;
  /// The earliest place that has been undone to. Whoever plays the reel clears it.
  std::optional<Cursor> cut;

 private:
  /// False if it has not all come yet.
  bool takeNext(std::string_view& bytes);
  void take(const Record& record);
  void addStretch(Keyframe keyframe);
  void undo(std::size_t deeds);
  void trim();

  /// The start of a record that has not all come yet.
  std::string waiting_;
  bool hasBegun_ = false;
  std::deque<Stretch> stretches_;
  int dropped_ = 0;
};

}  // namespace gaslab::host::stream
