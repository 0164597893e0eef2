// What a game's world keeps besides the simulation's own state. A snapshot copies it.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "gaslab/host/listeners.h"
#include "host/command.h"
#include "language/compiler.h"

namespace gaslab::host {

/// How a world began.
struct Start {
  std::uint64_t seed = 1;
  impl::Id<impl::ScenarioDef> scenario;

  bool operator==(const Start&) const = default;

  GASLAB_STATE((seed, scenario), ())
};

/// A command as a log has it: its units are their serials, and not their slots.
struct LoggedCommand {
  Tick tick = 0;
  Command command;
};

/// The newest command of a world's history. Snapshots share what they have in common, so taking one copies none.
struct History {
  History(LoggedCommand newest, std::shared_ptr<History> earlier)
      : entry(std::move(newest)), previous(std::move(earlier)) {}
  History(const History&) = delete;
  History& operator=(const History&) = delete;
  ~History() {
    // A loop, as a destructor for each would overflow the stack.
    while (previous && previous.use_count() == 1) previous = std::shared_ptr(previous->previous);
  }

  LoggedCommand entry;
  std::shared_ptr<History> previous;
};

struct Log {
  Start start;
  std::vector<LoggedCommand> commands;
  Tick lastTick = 0;
  /// Absent if it is of a kind that this release does not work out.
  std::optional<std::uint64_t> hash;
  /// By serial, the last tick at which a command names the unit. Until then it is not forgotten.
  std::map<std::uint32_t, Tick> lastMentions;
};

/// How far a world has got through its Tape.
struct TapePosition {
  std::size_t commands = 0;
  std::uint64_t calls = 0;
};

/// Tells an Observer or a Follower whether a snapshot is of the past that it has recorded.
struct Bookmark {
  std::shared_ptr<const void> recording;
  std::uint64_t number = 0;
};

inline constexpr std::uint32_t kBeyondTexts = 1U << 31;

struct HostState {
  std::map<std::uint64_t, impl::Prepared> prepared;
  std::uint64_t preparedSoFar = 0;
  /// By the events that started them.
  std::map<std::uint32_t, Cue> lastingCues;
  std::uint64_t cuesSoFar = 0;
  /// The teams that the project does not mention.
  std::map<impl::TextId, std::string> teams;
  bool keepsLog = false;
  /// It has had no command and no step.
  bool isUntouched = true;
  std::shared_ptr<History> history;
  std::shared_ptr<const Log> replaying;
  std::size_t nextReplayed = 0;
  TapePosition tape;
  /// The last step or command that a Follower heard. It is empty in a world that was just loaded or reloaded.
  Bookmark followed;

  /// The project is immutable, so a team that it does not mention gets an id beyond its texts, made from the name.
  impl::TextId teamCalled(const std::string& name) {
    impl::TextId id{kBeyondTexts + static_cast<std::uint32_t>(impl::hashOfName(name) % (kBeyondTexts / 2))};
    while (teams.try_emplace(id, name).first->second != name) ++id.index;
    return id;
  }

  // A save holds the cues and the history in their own forms, and is never of a replay.
  GASLAB_STATE((prepared, preparedSoFar),
               (impl::rebuilt(lastingCues), cuesSoFar, teams, keepsLog, isUntouched, impl::rebuilt(history),
                impl::rebuilt(replaying), impl::rebuilt(nextReplayed), impl::rebuilt(tape), impl::rebuilt(followed)))
};

/// All of a world at one moment.
struct Saved {
  std::shared_ptr<const impl::Build> build;
  Start start;
  impl::WorldState world;
  std::vector<Diagnostic> diagnostics;
  HostState state;
  Bookmark bookmark;
};

}  // namespace gaslab::host
