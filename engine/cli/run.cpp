#include <algorithm>
#include <iostream>
#include <set>

#include "commands.h"
#include "gaslab/json.h"
#include "loaded.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

bool hasNoEventOfItsOwn(std::string_view command) {
  return command == "LogCommandWalk" || command == "LogCommandStop" || command == "LogCommandRelease";
}

/// Whether an event only says how the next one came about.
bool isPlumbing(const TraceEvent& event) {
  switch (event.kind) {
    case EventKind::Spawn: return !event.other;
    case EventKind::Command: return !hasNoEventOfItsOwn(event.message.code);
    case EventKind::Rotation:
    case EventKind::Action:
    case EventKind::ActionEnd:
    case EventKind::EffectBeat:
    case EventKind::AreaBeat:
    case EventKind::ProjectileEnd: return true;
    default: return false;
  }
}

/// A beat that changes an attribute directly is all that says why it changed.
bool explainsNext(const Run& played, const RunSummary& summary, const TraceEvent& event) {
  if (event.kind != EventKind::EffectBeat || event.id + 1 >= summary.eventCount) return false;
  const TraceEvent next = played.event(event.id + 1);
  return next.kind == EventKind::Attribute && next.cause == event.id;
}

void printLog(const Loaded& loaded, const Run& played, const RunSummary& summary, bool verbose) {
  const int width = widthOf(timeOf(summary.lastTick, summary.tickRate)) + 2;
  Tick shownTick = -1;
  // Those of hidden effects are not among them.
  const std::vector<EventId> listed = played.findEvents({}).ids;
  for (EventId id = 0; id < summary.eventCount; ++id) {
    const TraceEvent event = played.event(id);
    const bool isNews =
        std::ranges::binary_search(listed, id) && (!isPlumbing(event) || explainsNext(played, summary, event));
    if (!verbose && !isNews) continue;
    const bool isNewTick = std::exchange(shownTick, event.tick) != event.tick;
    std::cout << rightAligned(isNewTick ? timeOf(event.tick, summary.tickRate) : "", width) << "  "
              << printable(event.message.text);
    if (verbose && event.place) std::cout << "  [" << loaded.label(event.place) << ']';
    std::cout << '\n';
  }
  if (shownTick < 0) std::cout << "  Nothing happens.\n";
}

/// A labelled list, wrapped between its items.
void printItems(std::string_view label, const std::vector<std::string>& items) {
  constexpr int kIndent = 16;
  constexpr int kLineWidth = 100;
  if (items.empty()) return;
  std::string line = "    " + padded(label, kIndent - 4) + printable(items.front());
  for (auto item = items.begin() + 1; item != items.end(); ++item) {
    const std::string shown = printable(*item);
    if (widthOf(line) + widthOf(shown) + 2 < kLineWidth) {
      line += ", " + shown;
      continue;
    }
    std::cout << line << ",\n";
    line = padded("", kIndent) + shown;
  }
  std::cout << line << '\n';
}

std::string describe(const AttributeState& attribute) {
  std::string text = attribute.name + ' ' + attribute.current.toString();
  if (attribute.max) text += '/' + attribute.max->toString();
  if (attribute.base != attribute.current) text += " (base " + attribute.base.toString() + ')';
  return text;
}

std::string describe(const EffectState& effect) {
  std::string text = effect.name;
  if (effect.stacks > 1) text += " ×" + std::to_string(effect.stacks);
  if (effect.remaining) text += " (" + effect.remaining->toString() + " s left)";
  return effect.active ? text : text + " (inactive)";
}

std::string describe(const AbilityState& ability) {
  constexpr Number kEndless{std::numeric_limits<std::int64_t>::max()};
  std::string text = ability.name;
  if (ability.active) text += " (active)";
  if (ability.charges)
    text += " (" + counted(static_cast<std::size_t>(*ability.charges), "charge") + ')';
  else if (ability.cooldown == kEndless)
    text += " (not ready)";
  else if (ability.cooldown > Number{})
    text += " (ready in " + ability.cooldown.toString() + " s)";
  return text;
}

std::string describe(const TagGrant& grant) { return grant.tag; }

std::string describe(const Measure& measure) { return measure.name + ' ' + measure.value.toString(); }

template <class Item>
std::vector<std::string> described(const std::vector<Item>& items) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Item& item : items) texts.push_back(describe(item));
  return texts;
}

using Changed = std::set<std::pair<std::optional<UnitIndex>, std::string>>;

Changed changedAttributes(const Run& played) {
  Changed changed;
  for (const EventId id : played.findEvents({.kinds = {{EventKind::Attribute}}}).ids) {
    const TraceEvent event = played.event(id);
    changed.emplace(event.unit, event.subject);
  }
  return changed;
}

/// Pools, such as health, and whatever changed. The many that never moved would bury those.
std::vector<std::string> notableAttributes(const UnitState& state, UnitIndex unit, const Changed& changed) {
  std::vector<std::string> texts;
  for (const AttributeState& attribute : state.attributes) {
    if (attribute.max || changed.contains({unit, attribute.name})) texts.push_back(describe(attribute));
  }
  const std::size_t others = state.attributes.size() - texts.size();
  if (others > 0) texts.push_back(std::to_string(others) + " unchanged");
  return texts;
}

void printUnit(const UnitInfo& info, const UnitState& state, const std::vector<std::string>& attributes) {
  std::cout << "  " << printable(info.name) << " (" << printable(info.team) << ") at [" << state.x.toString() << ", "
            << state.y.toString() << ']' << (state.alive ? "\n" : ", dead\n");
  std::vector<std::string> tags = described(state.tags);
  tags.erase(std::unique(tags.begin(), tags.end()), tags.end());
  printItems("attributes", attributes);
  printItems("tags", tags);
  printItems("effects", described(state.effects));
  printItems("abilities", described(state.abilities));
}

/// Each command of the client's; and for those on which the two disagreed, the whole story.
void printClient(const Run& played, const RunSummary& summary, const NetworkSummary& network, bool verbose) {
  const auto at = [&](Tick tick) { return rightAligned(timeOf(tick, summary.tickRate), 8) + "  "; };
  std::cout << "\nThe client, " << printable(summary.units[network.client].name) << '\n';
  for (int index = 0; index < std::ssize(network.predictions); ++index) {
    const Prediction& prediction = network.predictions[index];
    std::cout << at(prediction.given) << printable(prediction.command) << ": "
              << wordsOf(prediction.outcome)[static_cast<std::size_t>(prediction.outcome)] << '\n';
    if (prediction.outcome != PredictionOutcome::Rejected && !verbose) continue;
    const PredictionExplanation why = played.explainPrediction(index);
    for (const auto& [tick, message] : why.steps) std::cout << "    " << at(tick) << printable(message.text) << '\n';
    if (!why.unknown.empty()) std::cout << "          The server knew, and the client did not:\n";
    for (const TraceEvent& event : why.unknown)
      std::cout << "    " << at(event.tick) << printable(event.message.text) << '\n';
    if (!why.takenBack.empty()) std::cout << "          Taken back:\n";
    for (const Message& deed : why.takenBack) std::cout << padded("", 14) << printable(deed.text) << '\n';
  }
  if (network.predictions.empty()) std::cout << "  It gives no command.\n";
}

void printOutcome(Run& played, const RunSummary& summary, bool verbose) {
  const Changed changed = verbose ? Changed{} : changedAttributes(played);
  std::cout << "\nAt " << timeOf(summary.lastTick, summary.tickRate)
            << (summary.completed ? " s\n" : " s, stopped early\n");
  for (UnitIndex unit = 0; unit < std::ssize(summary.units); ++unit) {
    const UnitState state = played.unitAt(unit, summary.lastTick);
    if (!state.present) continue;
    printUnit(summary.units[unit], state,
              verbose ? described(state.attributes) : notableAttributes(state, unit, changed));
  }
  std::cout << '\n';
  if (!summary.measures.empty()) std::cout << "Measures\n";
  for (const std::string& measure : described(summary.measures)) std::cout << "  " << printable(measure) << '\n';
  if (!summary.expectations.empty()) {
    std::cout << std::ranges::count(summary.expectations, true, &Expectation::passed) << " of "
              << counted(summary.expectations.size(), "expectation") << " met\n";
  }
  std::cout << "State hash " << summary.hash << '\n';
}

}  // namespace

int run(const Request& request) {
  const Loaded loaded(request.path);
  if (!loaded.reportLoad()) return kFailure;
  Run played(loaded.project(), request.options);
  played.advance();
  const RunSummary summary = played.summary();
  if (request.json) {
    writeReport(std::cout, played);
  } else {
    std::cout << printable(summary.scenario) << " (seed " << summary.seed << ", " << summary.tickRate
              << " ticks a second)\n\n";
    printLog(loaded, played, summary, request.verbose);
    const std::optional<NetworkSummary> network = played.network();
    if (network) printClient(played, summary, *network, request.verbose);
    printOutcome(played, summary, request.verbose);
    if (network && network->clientHash) std::cout << "The client's " << *network->clientHash << '\n';
  }
  loaded.reportRun(summary, std::cerr);
  return summary.passed ? kSuccess : kFailure;
}

}  // namespace gaslab::cli
