#include <algorithm>
#include <iostream>
#include <limits>

#include "commands.h"
#include "gaslab/json.h"
#include "loaded.h"
#include "simulate/format.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

using Row = std::vector<std::string>;

void printTable(std::string_view heading, const std::vector<Row>& rows) {
  if (rows.empty()) return;
  const std::vector<int> widths = widthsOf(rows);
  std::cout << '\n' << heading << '\n';
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += "  " + padded(row[i], widths[i]);
    std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
  }
}

/// Either name may have dots of its own, so the longest unit's name that fits is taken.
UnitIndex unitIn(const std::string& value, const RunSummary& summary) {
  constexpr std::size_t kMostListed = 12;
  std::optional<std::size_t> found;
  std::string listed;
  for (std::size_t i = 0; i < summary.units.size(); ++i) {
    const std::string& name = summary.units[i].name;
    const bool fits = value == name || value.starts_with(name + '.');
    if (fits && (!found || name.size() > summary.units[*found].name.size())) found = i;
    if (i < kMostListed) listed += (i == 0 ? "" : ", ") + name;
  }
  if (found) return static_cast<UnitIndex>(*found);
  throw UsageError("'" + value + "' names no unit that is there by then. Write UNIT or UNIT.ATTRIBUTE; the units are " +
                   listed + (summary.units.size() > kMostListed ? " and more." : "."));
}

std::string magnitudeOf(const ModifierRow& row) {
  constexpr std::int64_t kLargestShare = std::numeric_limits<std::int64_t>::max() / 100;
  const std::int64_t share = row.magnitude.millionths;
  const bool isPercentage = row.operation == Operation::Bonus && share <= kLargestShare && share >= -kLargestShare;
  return isPercentage ? Number{share * 100}.toString() + '%' : row.magnitude.toString();
}

Row rowOf(const ModifierRow& row, const RunSummary& summary, const Loaded& loaded) {
  return {std::string(nameOf(row.operation)) + ' ' + magnitudeOf(row) +
              (row.channel > 0 ? " in channel " + std::to_string(row.channel) : ""),
          row.effect + (row.stacks > 1 ? " ×" + std::to_string(row.stacks) : ""),
          row.source ? "from " + summary.units[*row.source].name : "", loaded.label(row.place),
          row.ignored ? "does not count: " + row.ignored->text : ""};
}

void printExplanation(const ValueExplanation& why, const RunSummary& summary, const Loaded& loaded) {
  const auto fullName = [&](UnitIndex unit, const std::string& name) { return summary.units[unit].name + '.' + name; };
  std::cout << printable(fullName(why.unit, why.attribute)) << " is " << why.current.toString() << " at "
            << timeOf(why.tick, summary.tickRate) << " s\n";
  if (why.formula != why.current.toString() && !why.formula.empty()) std::cout << "  " << why.formula << '\n';
  if (!why.baseFormula.empty()) std::cout << "  Its base is " << printable(why.baseFormula) << '\n';

  std::vector<Row> steps;
  std::vector<Row> modifiers;
  std::vector<Row> inputs;
  std::vector<Row> changes;
  // NOLINTBEGIN(performance-inefficient-vector-operation): a few rows each.
  for (const ValueStep& step : why.steps) steps.push_back({step.message.text, step.result.toString()});
  for (const ModifierRow& row : why.rows) modifiers.push_back(rowOf(row, summary, loaded));
  for (const ValueInput& input : why.inputs)
    inputs.push_back({fullName(input.unit, input.attribute), input.value.toString()});
  for (const BaseChange& change : why.changes) {
    changes.push_back({timeOf(change.tick, summary.tickRate) + " s",
                       change.before.toString() + " → " + change.after.toString(), change.message.text,
                       loaded.label(change.place)});
  }
  // NOLINTEND(performance-inefficient-vector-operation)
  printTable("Steps", steps);
  printTable("Modifiers", modifiers);
  printTable("It depends on", inputs);
  const std::string earlier =
      why.earlierChanges > 0 ? ", after " + std::to_string(why.earlierChanges) + " earlier" : "";
  printTable("Changes to its base" + earlier, changes);
}

Row rowOf(const RecapLine& line, const RunSummary& summary) {
  using enum RecapKind;
  const std::string times = "×" + std::to_string(line.count);
  const std::string kind(wordsOf(line.kind)[static_cast<std::size_t>(line.kind)]);
  if (line.kind >= Cancelled) return {line.name, kind, times, line.reason};
  Row row{line.source ? summary.units[*line.source].name : "", line.name, times,
          forReading(line.amount) + (line.kind == Disabled ? " s" : "")};
  if (line.kind <= Loss) row.push_back(forReading(line.share, true));
  if (line.kind == Damage)
    row.push_back(line.absorbed > Number{} ? "and " + forReading(line.absorbed) + " absorbed" : "");
  return row;
}

void printRecap(const Recap& recap, const Run& run, const RunSummary& summary) {
  using enum RecapKind;
  const auto print = [&](const std::string& heading, RecapKind first, RecapKind last) {
    std::vector<Row> rows;
    for (const RecapLine& line : recap.lines) {
      if (line.kind >= first && line.kind <= last) rows.push_back(rowOf(line, summary));
    }
    printTable(heading, rows);
  };
  std::cout << printable(summary.units[recap.unit].name) << (recap.death ? " dies at " : " has not died by ")
            << timeOf(recap.to, summary.tickRate) << " s, in a life that began at "
            << timeOf(recap.from, summary.tickRate) << " s\n";
  print("Damage taken: " + forReading(recap.damageTaken) + ", and " + forReading(recap.absorbed) + " absorbed", Damage,
        Damage);
  print("Health lost in other ways", Loss, Loss);
  print("Healed: " + forReading(recap.healed), Healing, Healing);
  print("Health gained in other ways", Gain, Gain);
  print("Disabled: " + forReading(recap.timeDisabled) + " s", Disabled, Disabled);
  print("Casts wasted", Cancelled, Missed);
  if (!recap.death) return;
  std::vector<Row> causes;
  for (const TraceEvent& event : run.explainEvent(*recap.death).chain)
    causes.push_back({timeOf(event.tick, summary.tickRate) + " s", event.message.text});
  printTable("The end, back to its cause", causes);
}

/// `subject` is a unit, or one of its attributes.
void answer(const std::string& subject, Run& run, const RunSummary& summary, Tick tick, const Loaded& loaded,
            bool inJson) {
  const UnitIndex unit = unitIn(subject, summary);
  if (subject == summary.units[unit].name) {
    const Recap recap = run.recap(unit, tick);
    if (!inJson) return printRecap(recap, run, summary);
    std::cout << toJson(recap) << '\n';
    return;
  }
  const ValueExplanation why = run.explainValue(unit, subject.substr(summary.units[unit].name.size() + 1), tick);
  if (!inJson) return printExplanation(why, summary, loaded);
  std::cout << toJson(why) << '\n';
}

}  // namespace

int explain(const Request& request) {
  const Loaded loaded(request.path);
  if (!loaded.reportLoad()) return kFailure;
  Run played(loaded.project(), request.options);
  if (request.time.empty()) played.advance();
  const std::optional<Tick> tick =
      request.time.empty() ? played.summary().lastTick : parseTime(request.time, played.summary().tickRate);
  if (!tick) throw UsageError("'" + request.time + "' is not a time. Write it as 1.5, 250ms or 12f.");
  played.advance(*tick + 1);

  const RunSummary summary = played.summary();
  if (summary.lastTick < *tick && summary.completed) {
    throw UsageError(summary.scenario + " ends at " + timeOf(summary.lastTick, summary.tickRate) +
                     " s, before that time.");
  }
  loaded.reportRun(summary, std::cerr);
  if (summary.lastTick < *tick) return kFailure;

  // As an `Expect` writes it, too.
  answer(request.value.substr(request.value.starts_with('$') ? 1 : 0), played, summary, *tick, loaded, request.json);
  const bool isSound = std::ranges::all_of(summary.expectations, &Expectation::passed) &&
                       std::ranges::count(summary.diagnostics, Severity::Error, &Diagnostic::severity) == 0;
  return isSound ? kSuccess : kFailure;
}

}  // namespace gaslab::cli
