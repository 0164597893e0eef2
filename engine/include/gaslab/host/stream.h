// A running world as bytes, for the sandbox to show. The engine opens no socket and no file: the game carries them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gaslab/host/losses.h"
#include "gaslab/host/world.h"
#include "gaslab/project.h"

namespace gaslab::host {

class Broadcast;

/// An edit from the sandbox, which the world has taken.
struct Reload {
  /// What the world now runs.
  Project project;
  /// All of that project's files, to store or to pass on to other peers.
  std::vector<SourceFile> files;
  std::vector<Loss> losses;
};

/// Follows a world for as long as it lasts, through any `restore`, `load` or `reload`. It changes no hash. A world may
/// have several, such as one for the sandbox and one for a file. Use it from the world's thread.
class Stream {
 public:
  /// It begins with all of the project's files, and the world as it stands. Each listener to it needs one of its own.
  explicit Stream(World& world);

  /// What has happened since the last call, which piles up until then; it may be nothing. Send it to the sandbox as one
  /// binary message, or add it to the end of a `.gasrec` file. Not from a game's own action.
  std::vector<std::uint8_t> take();

  /// Takes one whole message from the sandbox, which is an edit, and reloads the world. If the edited project has
  /// errors, nothing changes and nothing is returned. Either way, `take` then has the answer. Other bytes throw
  /// UsageError, as does a call from a listener. Whoever can reach this call can change the game's rules.
  std::optional<Reload> receive(std::span<const std::uint8_t> message);

 private:
  std::shared_ptr<Broadcast> broadcast_;
  std::shared_ptr<std::string> waiting_;
};

}  // namespace gaslab::host
