// What a context owns, and how a failure becomes a status.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>

#include "gaslab/c.h"
#include "gaslab/host.h"

namespace gaslab::c {

/// A wrong call that has a status of its own. Any other is a UsageError.
struct Refusal : std::runtime_error {
  Refusal(gaslab_Status code, const std::string& why) : std::runtime_error(why), status(code) {}
  gaslab_Status status;
};

[[noreturn]] void refuseNull(const char* what);
[[noreturn]] void refuseStale(const char* what);

template <class Type>
Type& needed(Type* pointer, const char* what) {
  if (!pointer) refuseNull(what);
  return *pointer;
}

struct OwnedProject {
  Project project;
  std::vector<SourceFile> files;
};

/// Its names are the context's, as a reload may free the project's.
struct QueuedNews {
  gaslab_News news;
  /// A cue's, which are lent only when it is polled.
  host::Values parameters;
};

struct OwnedWorld {
  gaslab_Context* context = nullptr;
  gaslab_World handle{};
  void* userData = nullptr;
  /// Absent while its scenario is set up, which may already call the game.
  std::optional<host::World> world;
  /// What the innermost action or search that is running was given.
  const host::Queries* asking = nullptr;
  host::Commands* acting = nullptr;

  gaslab_NewsKinds wanted = GASLAB_NEWS_NONE;
  gaslab_Hooks hooks{};
  std::deque<QueuedNews> news;
  std::vector<host::Loss> losses;

  /// Gives the world the listeners that `wanted` and `hooks` call for.
  void listen();
};

struct OwnedStream {
  gaslab_World world;
  host::Stream stream;
  /// Taken from the stream, and kept for a buffer that is long enough.
  std::vector<std::uint8_t> waiting;
};

/// The things of one kind, by their handles. They never move.
template <class Handle, class Thing>
class Shelf {
 public:
  explicit Shelf(const char* noun) : noun_(noun) {}

  Handle add(std::uint64_t serial, Thing thing) {
    things_.emplace(serial, std::move(thing));
    return {serial};
  }
  Thing& operator[](Handle handle) {
    const auto found = things_.find(handle.value);
    if (found == things_.end()) refuseStale(noun_);
    return found->second;
  }
  void remove(Handle handle) {
    if (things_.erase(handle.value) == 0) refuseStale(noun_);
  }

 private:
  const char* noun_;
  std::map<std::uint64_t, Thing> things_;
};

/// What a result points to.
using Loans = std::vector<std::shared_ptr<const void>>;

}  // namespace gaslab::c

struct gaslab_Context {
  gaslab_Context();

  gaslab::host::Extensions extensions;
  /// Made with the first project, and anew with each extension.
  std::optional<gaslab::Workspace> workspace;
  gaslab::c::Shelf<gaslab_Project, gaslab::c::OwnedProject> projects{"project"};
  gaslab::c::Shelf<gaslab_World, gaslab::c::OwnedWorld> worlds{"world"};
  gaslab::c::Shelf<gaslab_Snapshot, gaslab::host::Snapshot> snapshots{"snapshot"};
  gaslab::c::Shelf<gaslab_Stream, gaslab::c::OwnedStream> streams{"stream"};
  /// By the function that gave them.
  std::map<std::string_view, gaslab::c::Loans> loans;
  /// How many of the game's callbacks are running.
  int callbacks = 0;
  std::string error;

  std::uint64_t newSerial() { return ++serial_; }
  gaslab_Name nameOf(std::string_view text);

  const gaslab::host::Queries& queries(gaslab_World handle);
  gaslab::host::Commands& commands(gaslab_World handle);

  /// The status of the exception that is being handled, whose text it keeps.
  gaslab_Status failed() noexcept;

 private:
  std::uint64_t serial_;
  std::set<std::string, std::less<>> names_;
};

namespace gaslab::c {

/// Every function of the API does its work in this or in `manage`.
template <class Work>
gaslab_Status attempt(gaslab_Context* context, Work work) noexcept {
  if (!context) return GASLAB_NULL_POINTER;
  try {
    work();
    return GASLAB_OK;
  } catch (...) {
    return context->failed();
  }
}

[[noreturn]] void refuseInCallback();

/// For all but questions and commands: a callback must not pull away what its caller stands on.
template <class Work>
gaslab_Status manage(gaslab_Context* context, Work work) noexcept {
  return attempt(context, [&] {
    if (context->callbacks > 0) refuseInCallback();
    work();
  });
}

}  // namespace gaslab::c
