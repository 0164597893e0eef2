#include "loaded.h"

#include <algorithm>
#include <array>
#include <iostream>

#include "terminal.h"

namespace gaslab::cli {
namespace {

/// The engine cannot name the flag, as the page has none.
std::string withCure(const Message& message) {
  constexpr std::array<std::string_view, 4> kLifted{"RunTooLong", "TooManyUnits", "TooManySteps", "TooManyEvents"};
  return message.text + (std::ranges::count(kLifted, message.code) > 0 ? " Or give --no-limits." : "");
}

}  // namespace

Loaded::Loaded(std::string path, const ProjectFiles& source)
    : path_(std::move(path)), prefix_(source.prefix), project_(Workspace().load(source.files)) {
  for (const SourceFile& file : source.files) names_.insert(file.name);
}

std::string Loaded::pathOf(const Place& place) const {
  return printable(names_.contains(place.file) ? prefix_ + place.file : place.file);
}

std::string Loaded::label(const std::optional<Place>& place) const {
  return place ? pathOf(*place) + ':' + std::to_string(place->line) : "";
}

void Loaded::printLine(std::ostream& out, const Place& place) const {
  // A generated file may be all on one line, so a long one is shown only around the place.
  constexpr int kMostShown = 160;
  constexpr int kMostBefore = 110;
  const std::string line = printable(project_.lineAt(place));
  const int start = place.column - 1;
  const int first = start > kMostBefore ? start - kMostBefore / 2 : 0;
  const int last = first + kMostShown;
  const int end = place.endLine == place.line ? std::min(place.endColumn - 1, last) : last;
  const std::string lead = first > 0 ? "…" : "";
  const std::string number = rightAligned(std::to_string(place.line), 5);
  const int before = widthOf(lead) + widthOf(slice(line, first, start));
  const int marked = std::max(1, widthOf(slice(line, start, end)));

  out << number << " | " << lead << slice(line, first, last) << (slice(line, last, last + 1).empty() ? "" : "…") << '\n'
      << padded("", widthOf(number)) << " | " << padded("", before) << '^'
      << std::string(static_cast<std::size_t>(marked - 1), '~') << '\n';
}

void Loaded::print(std::ostream& out, const std::optional<Place>& place, Severity severity,
                   const std::string& text) const {
  out << (place ? label(place) + ':' + std::to_string(place->column) : printable(path_))
      << (severity == Severity::Error ? ": error: " : ": warning: ") << printable(text) << '\n';
  if (place) printLine(out, *place);
}

bool Loaded::reportLoad() const {
  for (const Diagnostic& each : project_.diagnostics()) print(std::cerr, each.place, each.severity, each.message.text);
  if (project_.canUpgrade())
    std::cerr << "If an earlier GasLab ran this, `gaslab check --fix` rewrites it so that it means what it did then.\n";
  return project_.ok();
}

void Loaded::reportRun(const RunSummary& summary, std::ostream& failures) const {
  constexpr int kMostFailures = 50;
  const auto when = [&](Tick tick) {
    return " (" + summary.scenario + ", at " + timeOf(tick, summary.tickRate) + " s)";
  };
  for (const Diagnostic& each : summary.diagnostics) {
    print(std::cerr, each.place, each.severity, withCure(each.message) + when(each.tick.value_or(0)));
  }
  int failed = 0;
  for (const Expectation& each : summary.expectations) {
    if (each.passed || ++failed > kMostFailures) continue;
    print(failures, each.place, Severity::Error,
          "Expected " + each.text + ", but " + each.detail.text + '.' + when(each.tick));
  }
  if (failed > kMostFailures) failures << failed - kMostFailures << " more expectations failed.\n";
}

std::string timeOf(Tick tick, int tickRate) {
  std::int64_t perSecond = 100;
  while (perSecond < tickRate) perSecond *= 10;
  const std::int64_t parts = (tick * perSecond * 2 + tickRate) / (std::int64_t{tickRate} * 2);
  return std::to_string(parts / perSecond) + '.' + std::to_string(perSecond + parts % perSecond).substr(1);
}

}  // namespace gaslab::cli
