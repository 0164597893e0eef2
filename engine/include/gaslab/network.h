// A scenario with a `Network`: what its client predicted, and what passed between that and the server.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gaslab/event.h"
#include "gaslab/fields.h"

namespace gaslab {

/// `Confirmed`: the client did it, and so did the server. `Rejected`: only the client did. `Unpredicted`: only the
/// server did. `Refused`: neither did. `Unanswered`: the server has not heard it.
enum class PredictionOutcome : std::uint8_t { Confirmed, Rejected, Unpredicted, Refused, Unanswered };
GASLAB_WORDS(PredictionOutcome, "Confirmed", "Rejected", "Unpredicted", "Refused", "Unanswered")

/// One command of the client's.
struct Prediction {
  /// Such as `Cast Bolt`.
  std::string command;
  PredictionOutcome outcome = PredictionOutcome::Unanswered;
  Tick given = 0;
  /// When it reaches the server, and when the answer is back. Either may be after the run's end.
  Tick heard = 0;
  Tick answered = 0;
  /// On the server: its failure if it has one, or else the command. Absent until that has heard it.
  std::optional<EventId> event;

  GASLAB_FIELDS(command, outcome, given, heard, answered, event)
};

struct NetworkSummary {
  UnitIndex client = 0;
  /// In seconds, to the nearest tick; and as a chance.
  Number latency, jitter, loss;
  /// In the order that they were given.
  std::vector<Prediction> predictions;
  /// Of the client's own world, once the run is over and it has heard all the news. It equals `RunSummary::hash`.
  std::optional<std::string> clientHash;

  GASLAB_FIELDS(client, latency, jitter, loss, predictions, clientHash)
};

struct PredictionStep {
  Tick tick = 0;
  Message message;

  GASLAB_FIELDS(tick, message)
};

struct PredictionExplanation {
  /// From the command to its answer.
  std::vector<PredictionStep> steps;
  /// If the two disagreed: what had befallen its parties on the server, that the client had not heard of.
  std::vector<TraceEvent> unknown;
  /// What the client had shown of a rejected command: its cost, its cooldown, its cues and the rest. For a confirmed
  /// one, those of its first results that came out otherwise.
  std::vector<Message> takenBack;

  GASLAB_FIELDS(steps, unknown, takenBack)
};

/// A message on its way. The server sends news on every tick; only that which has something to tell is listed.
struct Packet {
  bool isToServer = false;
  Tick sent = 0;
  /// For one that is lost, when it would have.
  Tick arrives = 0;
  bool isLost = false;
  std::string text;
  /// For the answer to a command.
  std::optional<PredictionOutcome> answer;

  GASLAB_FIELDS(isToServer, sent, arrives, isLost, text, answer)
};

}  // namespace gaslab
