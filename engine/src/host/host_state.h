// What a game's world keeps besides the simulation's own state. A snapshot copies it.
#pragma once

#include <map>
#include <memory>

#include "gaslab/host/listeners.h"
#include "host/command.h"

namespace gaslab::host {

/// How a world began.
struct Start {
  std::uint64_t seed = 1;
  impl::Id<impl::ScenarioDef> scenario;

  bool operator==(const Start&) const = default;
};

/// The newest line of a log. Snapshots share the lines that they have in common, so taking one copies none.
struct LogLine {
  LogLine(std::string line, std::shared_ptr<LogLine> earlier) : text(std::move(line)), previous(std::move(earlier)) {}
  LogLine(const LogLine&) = delete;
  LogLine& operator=(const LogLine&) = delete;
  ~LogLine() {
    // A loop, as a destructor for each line would overflow the stack.
    while (previous && previous.use_count() == 1) previous = std::shared_ptr(previous->previous);
  }

  std::string text;
  std::shared_ptr<LogLine> previous;
};

struct Log {
  Start start;
  std::vector<std::pair<Tick, Command>> commands;
  Tick lastTick = 0;
  std::uint64_t hash = 0;
};

/// By snapshot: those that were taken early. For an effect, and then for each `PeriodExecution` under it.
using EarlySnapshots = std::vector<std::vector<std::optional<impl::Cell>>>;

struct Prepared {
  /// With its level filled in.
  Command command;
  EarlySnapshots snapshots;
};

struct HostState {
  std::map<std::uint64_t, Prepared> prepared;
  std::uint64_t preparedSoFar = 0;
  /// By serial.
  std::map<std::uint64_t, Cue> lastingCues;
  /// The teams that the project does not mention.
  std::map<impl::TextId, std::string> teams;
  bool keepsLog = false;
  std::shared_ptr<LogLine> log;
  std::shared_ptr<const Log> replaying;
  std::size_t nextReplayed = 0;
};

}  // namespace gaslab::host
