#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/defs/scenario.h"
#include "sim/state/world_state.h"
#include "trace/trace.h"

namespace gaslab::impl {

/// Something that a predicted command did, kept apart from the trace that it may be struck from.
struct Deed {
  EventKind kind = EventKind::Cast;
  std::uint32_t subject = kNoIndex;
  std::string unit;
  Number amount;
  bool isCost = false;

  bool operator==(const Deed&) const = default;
};

inline bool isCarriedOut(std::optional<Result> result) {
  return result == Result::Success || result == Result::Buffered;
}

/// A command of the client's, from when it is given until it is answered.
struct Input : Posted {
  Tick given = 0;
  Verb verb = Verb::Cast;
  std::string subject;
  /// It is about an ability that is the server's alone.
  bool isServerOnly = false;

  /// What came of it on the client: when it was given, and as that now believes.
  std::optional<Result> predicted, believed;
  /// The first of its events in the client's trace.
  EventRef firstOnClient;
  /// What it did at once when it was given. Once the server has carried it out, only what it did not do there.
  std::vector<Deed> mistaken;
  /// When the client last saw it fail after all, and what went with it.
  std::optional<Tick> takenBackAt;
  std::vector<Deed> takenBack;

  /// The server's result, its events for the command and for any failure, and the reasons for that.
  std::optional<Result> result;
  EventRef onServer, failure;
  Message reasons;

  /// What the server's answer says, or will say.
  PredictionOutcome outcome() const {
    using enum PredictionOutcome;
    if (!result) return Unanswered;
    if (isCarriedOut(predicted)) return isCarriedOut(result) ? Confirmed : Rejected;
    return isCarriedOut(result) ? Unpredicted : Refused;
  }
};

}  // namespace gaslab::impl
