#include "lab/network/client_view.h"

#include "lab/explain/state_view.h"
#include "lab/network/predictions.h"
#include "lab/recording.h"
#include "sim/inspection.h"

namespace gaslab::impl {
namespace {

/// In each direction. More could not be told apart.
constexpr std::size_t kMostPackets = 24;

void addCommands(std::vector<Packet>& packets, const Client& client, Tick now) {
  const NetworkLine& line = client.line();
  const std::span inputs = client.inputs();
  auto input = std::ranges::upper_bound(inputs, now, {}, &Input::heard);
  for (; input != inputs.end() && input->given <= now && packets.size() < kMostPackets; ++input) {
    const int losses = line.upward(input->given).losses;
    const int attempt = std::min(losses, (now - input->given) / line.timeout());
    const Tick sent = input->given + attempt * line.timeout();
    const Tick arrives = attempt < losses ? sent + line.latency : input->heard;
    if (arrives > now) packets.push_back({true, sent, arrives, attempt < losses, labelOf(*input)});
  }
}

/// The first thing that another unit chose to do at that tick.
std::optional<std::string> headlineOf(const Client& client, const Recording& server, Tick tick) {
  const Trace& trace = server.trace();
  for (EventRef event{trace.firstAt(tick)}; event.index < trace.records.size() && trace[event].tick == tick;
       ++event.index) {
    const TraceRecord& record = trace[event];
    const bool isChoice = record.kind == EventKind::Command || record.kind == EventKind::Rotation;
    if (!isChoice || record.unit.index == client.line().client.index) continue;
    const std::string unit = server.factsOf(record.unit).info.name;
    const std::string subject = server.narrator().tell(event).subject;
    return subject.empty() ? unit : say(Msg::NetHeadline, unit, subject).text;
  }
  return std::nullopt;
}

void addNews(std::vector<Packet>& packets, const Client& client, const Recording& server, Tick now) {
  const NetworkLine& line = client.line();
  const std::size_t most = packets.size() + kMostPackets;
  for (Tick tick = line.learntBy(now) + 1; tick <= now && packets.size() < most; ++tick) {
    const auto add = [&](const std::string& text, std::optional<PredictionOutcome> answer) {
      if (packets.size() < most) packets.push_back({false, tick, line.learntAt(tick), false, text, answer});
    };
    if (const std::optional<std::string> headline = headlineOf(client, server, tick)) add(*headline, std::nullopt);
    for (const Input& input : std::ranges::equal_range(client.inputs(), tick, {}, &Input::heard))
      add(labelOf(input), input.outcome());
  }
}

}  // namespace

ArenaFrame frameOf(const Client& client, Sim& sim, Tick now) {
  ArenaFrame frame = viewArena(sim, {}, {}, now);
  frame.flashes = client.screen().flashesAt(now, sim.settings.rate);
  return frame;
}

ClientView viewClient(const Client& client, Recording& server, Tick tick) {
  const Tick now = std::clamp(tick, 0, std::max(client.now(), 0));
  const Tick heard = client.line().learntBy(now);
  const std::unique_ptr<host::Session> guess =
      client.guessAgain(heard < 0 ? nullptr : &server.replayTo(heard).world, now);
  Sim& sim = *guess->sim;
  const Inspection inspection(sim, Inspection::Errors::Muted);
  ClientView view{frameOf(client, sim, now), presentUnitsOf(*guess), viewUnit(sim, client.line().client)};
  if (heard >= 0) view.heard = heard;
  addCommands(view.inFlight, client, now);
  addNews(view.inFlight, client, server, now);
  return view;
}

}  // namespace gaslab::impl
