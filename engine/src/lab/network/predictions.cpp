#include "lab/network/predictions.h"

#include "lab/explain/lane_draft.h"
#include "lab/network/deeds.h"
#include "lab/recording.h"

namespace gaslab::impl {
namespace {

Prediction predictionOf(const Client& client, const Input& input) {
  return {.command = labelOf(input),
          .outcome = input.outcome(),
          .given = input.given,
          .heard = input.heard,
          .answered = client.line().learntAt(input.heard),
          .event = (input.failure ? input.failure : input.onServer).exposed()};
}

/// The latest of the server's ticks that the client knew of, as it gave a command.
Tick knownAt(const NetworkLine& line, const Input& input) {
  return std::min(line.learntBy(input.given), input.given - 1);
}

/// Whether a chain of causes that the client cannot foresee begins here.
bool isUnforeseen(const Client& client, const TraceRecord& record) {
  const Sim& sim = client.sim();
  if (record.kind == EventKind::Command || record.kind == EventKind::Rotation)
    return record.unit.index != client.line().client.index;
  return record.kind == EventKind::Cast &&
         sim.model[record.about<AbilityDef>()].netExecution == NetExecution::ServerOnly;
}

/// It changes what a cast's checks read, and is not told already by its cause.
bool isTelling(const Model& model, const Trace& trace, const TraceRecord& record) {
  using enum EventKind;
  const EventKind cause = record.cause ? trace[record.cause].kind : Spawn;
  switch (record.kind) {
    case Command: return record.variant >= static_cast<std::uint8_t>(Verb::Walk);
    case Attribute: return cause != Damage && cause != Heal;
    case Cooldown:
    case Tag: return cause == Command || cause == Action;
    default:
      return !isAboutHidden(model, record) &&
             contains(std::array{Cast, CastCancelled, AbilityGranted, AbilityRemoved, EffectAdded, EffectRemoved,
                                 Damage, Heal, Death, Revive, Move},
                      record.kind);
  }
}

/// A command need not name its target, but the cast that follows it does.
EventRef aimOf(const Trace& trace, EventRef command) {
  for (EventRef event{command.index + 1};
       event.index < trace.records.size() && trace[event].tick == trace[command].tick; ++event.index) {
    if (trace[event].kind == EventKind::Cast && trace[event].cause == command) return event;
  }
  return command;
}

std::vector<TraceEvent> unknownTo(const Client& client, const Narrator& narrator, const Input& input) {
  constexpr std::size_t kMostTold = 10;
  const Trace& trace = narrator.trace();
  if (!input.onServer) return {};
  const TraceRecord& aimed = trace[input.failure ? input.failure : aimOf(trace, input.onServer)];
  const std::array parties{aimed.unit, aimed.other};
  const std::uint32_t first = trace.firstAt(knownAt(client.line(), input) + 1);
  std::vector<bool> isUnknown;
  std::vector<EventRef> found;
  for (EventRef event{first}; event < input.onServer; ++event.index) {
    const TraceRecord& record = trace[event];
    const bool followsOne = record.cause && record.cause.index >= first && isUnknown[record.cause.index - first];
    isUnknown.push_back(followsOne || isUnforeseen(client, record));
    if (isUnknown.back() && contains(parties, record.unit) && isTelling(client.sim().model, trace, record))
      found.push_back(event);
  }
  std::vector<TraceEvent> told;
  for (const EventRef event : std::span(found).last(std::min(found.size(), kMostTold)))
    told.push_back(narrator.tell(event));
  return told;
}

Message wordsOfGiving(const Input& input) {
  if (input.isServerOnly) return say(Msg::NetGivenServerOnly, labelOf(input));
  if (isCarriedOut(input.predicted)) return say(Msg::NetGivenPredicted, labelOf(input));
  return say(Msg::NetGivenFailed, labelOf(input), wordFor(input.predicted.value_or(Result::FailOtherReason)));
}

Message wordsOfHearing(const Input& input, Number late) {
  const Message when = late > kZero ? say(Msg::NetPieceLate, late) : Message();
  if (isCarriedOut(input.result)) return say(Msg::NetHeardAgreed, when);
  return say(Msg::NetHeardRefused, when, wordFor(*input.result));
}

/// Its own trip, and that of the one before it if that was late: the gap between the two is then not what it was.
void addTrips(std::vector<PredictionStep>& steps, const Client& client, std::size_t index) {
  constexpr int kMostLosses = 5;
  const NetworkLine& line = client.line();
  const Input& input = client.inputs()[index];
  const TickRate rate = client.sim().settings.rate;
  const int losses = line.upward(input.given).losses;
  for (int loss = 1; loss <= std::min(losses, kMostLosses); ++loss)
    steps.push_back({input.given + loss * line.timeout(), say(Msg::NetSentAgain)});
  if (index > 0 && input.result) {
    const Input& earlier = client.inputs()[index - 1];
    const Tick late = earlier.heard - earlier.given - line.latency;
    if (late > 0 && earlier.heard > knownAt(line, input))
      steps.push_back({earlier.heard, say(Msg::NetEarlierLate, labelOf(earlier), rate.seconds(late))});
  }
  const Number late = rate.seconds(input.heard - input.given - line.latency);
  steps.push_back({input.heard, input.result ? wordsOfHearing(input, late) : say(Msg::NetHeardNever)});
}

}  // namespace

std::string labelOf(const Input& input) {
  return std::string(wordFor(input.verb)) + (input.subject.empty() ? "" : " ") + input.subject;
}

NetworkSummary summaryOf(const Client& client) {
  const NetworkLine& line = client.line();
  const TickRate rate = client.sim().settings.rate;
  NetworkSummary summary{static_cast<UnitIndex>(line.client.index), rate.seconds(line.latency),
                         rate.seconds(line.jitter), line.loss};
  for (const Input& input : client.inputs()) summary.predictions.push_back(predictionOf(client, input));
  if (client.isSettled()) summary.clientHash = hashTextOf(client.session());
  return summary;
}

void addPredictionLane(LaneSet& lanes, const Client& client) {
  LaneDraft draft;
  // Answers come in the order of their commands.
  std::deque<std::pair<LaneDraft::BarIndex, Tick>> open;
  const auto closeBy = [&](Tick tick) {
    for (; !open.empty() && open.front().second <= tick; open.pop_front())
      draft.close(open.front().first, open.front().second);
  };
  for (const Input& input : client.inputs()) {
    const Prediction prediction = predictionOf(client, input);
    if (!prediction.event || input.verb == Verb::Control) continue;
    closeBy(input.given);
    const auto kind = static_cast<BarKind>(static_cast<int>(BarKind::Confirmed) + static_cast<int>(prediction.outcome));
    const std::string_view label = input.verb == Verb::Cast ? input.subject : prediction.command;
    open.emplace_back(draft.open(kind, input.given, *prediction.event, 1, label), prediction.answered);
  }
  closeBy(kNever);
  if (draft.data.bars.empty()) return;
  const auto unit = static_cast<UnitIndex>(client.line().client.index);
  const auto place = std::ranges::upper_bound(lanes.lanes, unit, {}, &Lane::unit) - lanes.lanes.begin();
  const int rows = draft.finish(client.now() + 1);
  lanes.lanes.insert(lanes.lanes.begin() + place,
                     {.unit = unit, .kind = LaneKind::Prediction, .name = say(Msg::NetLane).text, .rows = rows});
  lanes.data.insert(lanes.data.begin() + place, std::move(draft.data));
}

PredictionExplanation explanationOf(const Client& client, const Narrator& narrator, std::size_t index) {
  using enum PredictionOutcome;
  constexpr std::array kAnswers{Msg::NetConfirmed, Msg::NetRejected, Msg::NetUnpredicted, Msg::NetRefused};
  const Input& input = client.inputs()[index];
  const Prediction prediction = predictionOf(client, input);
  PredictionExplanation explanation{{{input.given, wordsOfGiving(input)}}};
  addTrips(explanation.steps, client, index);
  if (prediction.outcome == Unanswered) return explanation;
  const bool isCorrected = prediction.outcome == Confirmed && !input.mistaken.empty();
  const bool isUndone = prediction.outcome == Rejected && input.takenBackAt;
  if (isUndone && *input.takenBackAt < prediction.answered)
    explanation.steps.push_back({*input.takenBackAt, say(Msg::NetTakenBackEarly)});
  const Msg answer = isCorrected ? Msg::NetCorrected : kAnswers.at(static_cast<std::size_t>(prediction.outcome));
  explanation.steps.push_back({prediction.answered, say(answer)});
  sortBy(explanation.steps, &PredictionStep::tick);
  if (isUndone || isCorrected) {
    for (const Deed& deed : isUndone ? input.takenBack : input.mistaken)
      explanation.takenBack.push_back(wordsFor(client.sim().model, deed));
  }
  const bool isSurprise = prediction.outcome == Rejected || (prediction.outcome == Unpredicted && !input.isServerOnly);
  if (isSurprise || isCorrected) explanation.unknown = unknownTo(client, narrator, input);
  return explanation;
}

}  // namespace gaslab::impl
