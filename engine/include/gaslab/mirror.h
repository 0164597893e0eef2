// The other end of a game's host::Stream.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gaslab/fields.h"
#include "gaslab/run.h"

namespace gaslab {

/// `Jumped` is a `load`, a `replay`, or a `restore` of what was not streamed. `Continued` follows a part that grew
/// long.
enum class PartStart : std::uint8_t { Attached, Reloaded, Jumped, Continued };
GASLAB_WORDS(PartStart, "attached", "reloaded", "jumped", "continued")

/// A stretch of a game with one history and one set of files. One that is `Continued` overlaps the one before.
struct MirrorPart {
  /// It rises from part to part.
  int id = 0;
  PartStart start = PartStart::Attached;
  Tick firstTick = 0;
  Tick lastTick = 0;
  int tickRate = 0;

  GASLAB_FIELDS(id, start, firstTick, lastTick, tickRate)
};

/// What a game said to an edit.
struct EditReply {
  /// They count from 1.
  int number = 0;
  bool taken = false;
  /// What the reload lost, or why there was none.
  std::vector<std::string> notes;

  GASLAB_FIELDS(number, taken, notes)
};

struct MirrorStatus {
  std::vector<MirrorPart> parts;
  /// It changes when `files` does, and is 0 until there are any.
  int filesVersion = 0;
  std::optional<EditReply> reply;
  /// The oldest parts were dropped, to keep within `kMostBytes`.
  bool isTrimmed = false;
  /// The part that was last played, as far as it has got.
  std::optional<MirrorPart> played;
  /// The first tick at which that was seen not to have the game's hash. What follows is not what the game did.
  std::optional<Tick> differsAt;
  /// That part has `kMostEvents`, and is played no further.
  bool isFull = false;

  GASLAB_FIELDS(parts, filesVersion, reply, isTrimmed, played, differsAt, isFull)
};

/// Plays a game's world again from its stream, with the answers of the game's own functions in place of the game.
class Mirror {
 public:
  static constexpr std::size_t kMostBytes = std::size_t{128} << 20;
  static constexpr std::uint32_t kMostEvents = 2'000'000;

  Mirror();
  Mirror(Mirror&& other) noexcept;
  Mirror& operator=(Mirror&& other) noexcept;
  ~Mirror();

  /// Takes the stream's next bytes, cut anywhere, and plays none of them. Bytes that are no stream throw UsageError,
  /// and what came before them is kept. Another stream may follow a whole one. As with a save, forgery is not noticed.
  void receive(std::span<const std::uint8_t> bytes);
  MirrorStatus status() const;

  /// Plays up to this many more ticks of the last part whose id is no greater, and says whether that was all of it so
  /// far. Another part starts from its beginning. Throws if there is none, or if it is damaged.
  bool play(int part, Tick ticks = (std::numeric_limits<Tick>::max)());
  /// That of the part that was last played.
  Recorder recorder() const;

  /// The game's latest files.
  std::vector<SourceFile> files() const;
  /// It knows the game's own actions, calculations and searches, so as to check an edit. Its projects cannot run them.
  Workspace workspace() const;
  /// All that is kept, as a stream of its own.
  std::vector<std::uint8_t> recording() const;
  /// What to send to the game's `Stream::receive`, for it to run these files.
  static std::vector<std::uint8_t> edit(const std::vector<SourceFile>& files);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

std::string toJson(const MirrorStatus& status);
std::string toJson(const std::vector<SourceFile>& files);

}  // namespace gaslab
