// `--rank`: which of a kit's numbers matters.
#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "simulate/format.h"
#include "simulate/runner.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

constexpr std::array<const char*, 2> kWays{"lower", "higher"};
constexpr std::array kFactors{Number{900'000}, Number{1'100'000}};

Number changeOf(const Difference& moved) { return {moved.after.millionths - moved.before.millionths}; }

struct Influence {
  Lever lever;
  /// By way.
  std::array<std::optional<Difference>, 2> moves;

  /// The mean size of the changes that were tried.
  Number size() const {
    std::int64_t sum = 0;
    for (const std::optional<Difference>& moved : moves) sum += moved ? std::abs(changeOf(*moved).millionths) : 0;
    return {moves[0] && moves[1] ? sum / 2 : sum};
  }
};

struct Ranking {
  BatchSummary base;
  MeasureSummary measure;
  std::vector<Influence> influences;
  std::vector<Lever> untried;
};

Influence influenceOf(Runner& runner, const Batch& base, const Lever& lever, const std::string& measure) {
  Influence influence{lever};
  for (std::size_t way = 0; way < kWays.size(); ++way) {
    if (!(way == 0 ? lever.canFall : lever.canRise)) continue;
    const std::vector<Difference> all =
        runner.play(runner.settingsWith({{lever.name + '*', kFactors.at(way)}})).differencesFrom(base);
    const auto moved = std::ranges::find(all, measure, &Difference::name);
    // What happened in neither is 0 in both.
    influence.moves.at(way) = moved == all.end() ? Difference{measure} : *moved;
  }
  return influence;
}

std::string changeForReading(const std::optional<Difference>& moved, bool isShare) {
  if (!moved) return "not tried";
  const Number change = changeOf(*moved);
  return (change > Number{} ? "+" : "") + withMargin(change, moved->low, moved->high, isShare);
}

std::string verdictOn(const Influence& influence) {
  const auto isClear = [](const std::optional<Difference>& moved) { return moved && moved->exceedsNoise; };
  if (std::ranges::any_of(influence.moves, isClear)) return "matters";
  const auto isNoisy = [](const std::optional<Difference>& moved) { return moved && moved->low != moved->high; };
  return std::ranges::any_of(influence.moves, isNoisy) ? "within noise" : "no effect";
}

void printRanking(const Ranking& ranking, int runs) {
  const MeasureSummary& measure = ranking.measure;
  std::cout << printable(ranking.base.scenario) << " (" << counted(static_cast<std::size_t>(runs), "run")
            << " a point, from seed " << ranking.base.seed << ")\n\nAs written, " << printable(measure.name) << " is "
            << meanWithMargin(measure) << ".\n";
  Rows rows{{"Number", "is", "10% less", "10% more", "verdict"}};
  for (const Influence& each : ranking.influences) {
    rows.push_back({each.lever.name, each.lever.text, changeForReading(each.moves[0], measure.isShare),
                    changeForReading(each.moves[1], measure.isShare), verdictOn(each)});
  }
  printRows(rows);
  if (!ranking.untried.empty()) std::cout << "\nNot tried, as they cannot change by a tenth:\n";
  for (const Lever& lever : ranking.untried) std::cout << printable(lever.name + " = " + lever.text) << '\n';
  if (measure.isShare && measure.statistics.min == measure.statistics.max)
    std::cout
        << "\nEvery run gives the same, so a tenth may not show. Rank by a finer measure, such as a team's lead.\n";
}

void printRankingJson(const Ranking& ranking, int runs) {
  Json report = reportOn(ranking.base.scenario, ranking.base.seed, runs);
  report["measures"][ranking.measure.name] = objectOf(columnsOf(ranking.measure.statistics));
  Json& ranked = report["ranking"] = Json::array();
  for (const Influence& each : ranking.influences) {
    Json entry{{"name", each.lever.name}, {"text", each.lever.text}, {"size", Json::parse(each.size().toString())}};
    for (std::size_t way = 0; way < kWays.size(); ++way) {
      const std::optional<Difference>& moved = each.moves.at(way);
      entry[kWays.at(way)] = moved ? objectOf(columnsOf(*moved)) : Json();
    }
    ranked.push_back(std::move(entry));
  }
  Json& untried = report["untried"] = Json::array();
  for (const Lever& lever : ranking.untried) untried.push_back(lever.name);
  printReport(std::move(report));
}

void printRankingCsv(const Ranking& ranking) {
  CsvPrinter csv;
  for (const Influence& each : ranking.influences) {
    for (std::size_t way = 0; way < kWays.size(); ++way) {
      const std::optional<Difference>& moved = each.moves.at(way);
      const Columns asked{{"number", textCell(each.lever.name)},
                          {"size", each.size().toString()},
                          {"factor", kFactors.at(way).toString()},
                          {"measure", textCell(ranking.measure.name)}};
      if (moved) csv.row(asked + columnsOf(*moved));
    }
  }
}

}  // namespace

void rankNumbers(Runner& runner) {
  const SimulateOptions& options = runner.options;
  const RunOptions& settings = runner.request.options;
  // A misspelt name is refused before the wait, not after it.
  Batch(runner.loaded.project(), settings).measure(options.ranked);
  std::optional<Ranking> ranking;
  const std::vector<Lever> levers = leversOf(runner.loaded.project(), settings, options.kit);
  runner.expect(1 + 2 * levers.size());
  runner.run([&] {
    const Batch base = runner.play(settings);
    Ranking& found = ranking.emplace(Ranking{base.summary(), base.measure(options.ranked)});
    for (const Lever& lever : levers) {
      if (lever.canFall || lever.canRise)
        found.influences.push_back(influenceOf(runner, base, lever, found.measure.name));
      else
        found.untried.push_back(lever);
    }
  });
  if (!ranking) return;
  std::ranges::stable_sort(ranking->influences, std::greater{}, &Influence::size);
  if (runner.request.json) return printRankingJson(*ranking, options.runs);
  options.csv ? printRankingCsv(*ranking) : printRanking(*ranking, options.runs);
}

}  // namespace gaslab::cli
