#pragma once

#include "host/command.h"

namespace gaslab::host {

struct Answer;

/// How a stream follows a game's world: it hears all that the game puts in. It changes nothing that the rules read.
class Follower {
 public:
  virtual ~Follower() = default;
  /// These two are heard while the world still rests.
  virtual void stepping() = 0;
  virtual void commanding(const Command& command) = 0;
  /// `call` is its number on the tape. One that did nothing is not heard.
  virtual void answered(std::uint64_t call, const Answer& answer) = 0;
  virtual void calculated(std::string_view name, const Values& arguments, Number result) = 0;
};

}  // namespace gaslab::host
