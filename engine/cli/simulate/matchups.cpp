// `--matchups`: every preset against every other, or one with each item.
#include <iostream>
#include <map>

#include "simulate/format.h"
#include "simulate/runner.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

constexpr std::array<const char*, 5> kOutcomes{"wins", "losses", "undecided", "timeToKill", "lead"};
constexpr std::size_t kWins = 0;
constexpr std::size_t kUndecided = 2;
constexpr std::size_t kLead = 4;

struct PlayedCell {
  const MatchupCell* cell = nullptr;
  /// Which of the sweeps' points it is played at.
  const std::vector<Override>* swept = nullptr;
  /// By outcome.
  std::array<Statistics, kOutcomes.size()> outcomes;

  bool isOpen() const { return outcomes[kUndecided].mean > Number{}; }
};

PlayedCell outcomeOf(const MatchupCell& cell, const std::vector<Override>& swept, const Batch& batch) {
  const auto of = [&](const std::string& measure) { return batch.measure(measure).statistics; };
  return {&cell, &swept, {of(cell.wins), of(cell.losses), of("undecided"), of("timeToKill"), of(cell.lead)}};
}

/// The cells of each fight.
using Fights = std::map<std::string, std::vector<const MatchupCell*>>;

void playTable(Runner& runner, const Fights& fights, const std::vector<Override>& swept,
               std::vector<PlayedCell>& played) {
  for (const auto& [scenario, cells] : fights) {
    RunOptions settings = runner.settingsWith(swept);
    settings.scenario = scenario;
    const Batch batch = runner.play(settings);
    for (const MatchupCell* cell : cells) played.push_back(outcomeOf(*cell, swept, batch));
  }
}

const std::string& nameAt(const std::vector<std::string>& names, int index) {
  return names[static_cast<std::size_t>(index)];
}

void printMatchupTable(const Matchups& table, const std::vector<Override>& swept, const std::vector<PlayedCell>& played,
                       const char* heading, std::size_t outcome) {
  Rows rows{{heading}};
  rows.back().insert(rows.back().end(), table.columns.begin(), table.columns.end());
  rows.back().emplace_back("mean");
  for (const std::string& name : table.rows) rows.emplace_back(table.columns.size() + 2).front() = name;
  std::vector<std::pair<std::int64_t, std::int64_t>> sums(table.rows.size());
  for (const PlayedCell& each : played) {
    if (each.swept != &swept) continue;
    const auto row = static_cast<std::size_t>(each.cell->row);
    const Number mean = each.outcomes.at(outcome).mean;
    rows[row + 1][static_cast<std::size_t>(each.cell->column) + 1] =
        (each.isOpen() ? "*" : "") + forReading(mean, true);
    auto& [sum, count] = sums[row];
    sum += mean.millionths;
    rows[row + 1].back() = forReading({sum / ++count}, true);
  }
  printRows(rows);
}

void printMatchupTables(const Matchups& table, std::span<const std::vector<Override>> grid,
                        const std::vector<PlayedCell>& played, int runs) {
  std::cout << "Match-ups (" << counted(static_cast<std::size_t>(runs), "run") << " a fight)\n";
  for (const std::vector<Override>& swept : grid) {
    if (&swept > played.back().swept) break;
    for (const Override& each : swept) std::cout << '\n' << printable(each.name) << '=' << each.text() << '\n';
    printMatchupTable(table, swept, played, "wins against", kWins);
    printMatchupTable(table, swept, played, "lead over", kLead);
  }
  if (std::ranges::any_of(played, &PlayedCell::isOpen))
    std::cout << "\n* Some of these runs were undecided, which is no win.\n";
  std::cout << "\nTo see a fight, give `gaslab run` its name: --scenario \"" << printable(played.front().cell->scenario)
            << "\"\n";
}

void printMatchupJson(const Matchups& table, const std::vector<PlayedCell>& played, const Runner& runner) {
  Json report = reportOn("", runner.request.options.seed.value_or(1), runner.options.runs);
  report.erase("scenario");
  report["rows"] = table.rows;
  report["columns"] = table.columns;
  for (const PlayedCell& each : played) {
    Json entry{{"set", objectOf(columnsOf(*each.swept))},
               {"row", nameAt(table.rows, each.cell->row)},
               {"column", nameAt(table.columns, each.cell->column)},
               {"scenario", each.cell->scenario}};
    for (std::size_t i = 0; i < kOutcomes.size(); ++i)
      entry[kOutcomes.at(i)] = objectOf(columnsOf(each.outcomes.at(i)));
    report["matchups"].push_back(std::move(entry));
  }
  printReport(std::move(report));
}

void printMatchupCsv(const Matchups& table, const std::vector<PlayedCell>& played) {
  CsvPrinter csv;
  for (const PlayedCell& each : played) {
    Columns columns{{"row", textCell(nameAt(table.rows, each.cell->row))},
                    {"column", textCell(nameAt(table.columns, each.cell->column))},
                    {"scenario", textCell(each.cell->scenario)}};
    for (std::size_t i = 0; i < kOutcomes.size(); ++i) {
      const std::string name = kOutcomes.at(i);
      const Statistics& found = each.outcomes.at(i);
      columns = columns + Columns{{name, found.mean.toString()},
                                  {name + ".low", found.low.toString()},
                                  {name + ".high", found.high.toString()}};
    }
    csv.row(columnsOf(*each.swept) + columns);
  }
}

}  // namespace

void playMatchups(Runner& runner) {
  const SimulateOptions& options = runner.options;
  const Matchups table = matchupsOf(runner.loaded.project(), options.matchups);
  if (table.cells.empty()) throw UsageError("Match-ups need two presets. Define them under Presets.");
  if (!options.matchups.wearer.empty() && table.rows.size() == 1)
    throw UsageError("No Items name an effect that " + options.matchups.wearer +
                     " lacks. List some effects with --items.");
  Fights fights;
  for (const MatchupCell& cell : table.cells) fights[cell.scenario].push_back(&cell);
  const std::vector<std::vector<Override>> grid = gridOf(options.sweeps);
  runner.expect(grid.size() * fights.size());
  std::vector<PlayedCell> played;
  runner.run([&] {
    for (const std::vector<Override>& swept : grid) playTable(runner, fights, swept, played);
  });
  if (played.empty()) return;
  std::ranges::sort(played, {}, [](const PlayedCell& each) { return std::pair(each.swept, each.cell); });
  if (runner.request.json) return printMatchupJson(table, played, runner);
  options.csv ? printMatchupCsv(table, played) : printMatchupTables(table, grid, played, options.runs);
}

}  // namespace gaslab::cli
