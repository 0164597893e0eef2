#include "simulate/options.h"

#include <CLI/CLI.hpp>
#include <charconv>

namespace gaslab::cli {
namespace {

constexpr std::int64_t kMostSweepValues = 1'000;

bool isWhole(Number value) { return value.millionths % Number::kScale == 0; }

/// The value of an option that has the form `NAME=...`.
class Setting {
 public:
  Setting(std::string text, std::string usage) : text_(std::move(text)), usage_(std::move(usage)) {
    const std::size_t sign = text_.rfind('=');
    if (sign == 0 || sign == std::string::npos) refuse();
    name = text_.substr(0, sign);
    rest = text_.substr(sign + 1);
  }

  /// For an option whose name says what it sets.
  Setting(std::string subject, std::string value, std::string text, std::string usage)
      : name(std::move(subject)), rest(std::move(value)), text_(std::move(text)), usage_(std::move(usage)) {}

  std::string name;
  std::string rest;

  Spelling spelling() const { return rest.find('%') == std::string::npos ? Spelling::Plain : Spelling::Percentage; }

  [[noreturn]] void refuse() const { throw UsageError(usage_ + ", not '" + text_ + "'."); }

  Number number(std::string_view written) const {
    // Small enough that the distance between two cannot overflow.
    constexpr std::int64_t kMost = 1'000'000'000'000;
    const std::optional<Number> value = parseNumber(written);
    if (!value || *value > Number::whole(kMost) || *value < Number::whole(-kMost)) refuse();
    // In `10..40%` and `10,20,30%`, the percent sign speaks for all.
    const bool lacksPercent = spelling() == Spelling::Percentage && !written.ends_with('%') &&
                              (*value >= Number::whole(1) || *value <= Number::whole(-1));
    return lacksPercent ? *parseNumber(std::string(written.substr(0, written.find_last_of("0123456789") + 1)) + '%')
                        : *value;
  }

  std::pair<Number, Number> range(std::string_view written) const {
    const std::size_t dots = written.find("..");
    if (dots == std::string_view::npos) refuse();
    const std::pair ends{number(written.substr(0, dots)), number(written.substr(dots + 2))};
    if (ends.first >= ends.second) refuse();
    return ends;
  }

 private:
  std::string text_;
  std::string usage_;
};

/// The least of 1, 2, 5, 10, ... that crosses the range in ten steps; a whole one if its ends are whole, and not next
/// to each other.
std::int64_t usualStep(Number from, Number to) {
  const std::int64_t span = to.millionths - from.millionths;
  const bool areWhole = isWhole(from) && isWhole(to) && span > Number::kScale;
  for (std::int64_t power = areWhole ? Number::kScale : 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= (span + 9) / 10) return digit * power;
    }
  }
}

Sweep sweepFrom(const Setting& setting) {
  Sweep sweep{setting.name, setting.spelling()};
  if (setting.rest.find("..") == std::string::npos) {
    std::istringstream list(setting.rest + ',');
    for (std::string item; std::getline(list, item, ',');) {
      if (item.size() == 3 && item.starts_with('0') && item.find_first_not_of("0123456789") == std::string::npos)
        throw UsageError("In --sweep a comma parts two values. Write 1000 for a thousand, not '" + setting.rest + "'.");
      sweep.values.push_back(setting.number(item));
    }
    return sweep;
  }
  const std::size_t colon = setting.rest.find(':');
  const auto [from, to] = setting.range(setting.rest.substr(0, colon));
  const std::int64_t step =
      colon == std::string::npos ? usualStep(from, to) : setting.number(setting.rest.substr(colon + 1)).millionths;
  if (step <= 0) setting.refuse();
  if ((to.millionths - from.millionths) / step >= kMostSweepValues) {
    throw UsageError("A sweep has at most " + std::to_string(kMostSweepValues) + " values. Take a larger step.");
  }
  for (Number value = from; value < to; value.millionths += step) sweep.values.push_back(value);
  sweep.values.push_back(to);
  return sweep;
}

std::vector<Number> levelsFrom(const std::string& text) {
  // Every level, where a sweep would take ten steps.
  const bool lacksStep = text.find("..") != std::string::npos && text.find(':') == std::string::npos;
  const Setting setting("level", text + (lacksStep ? ":1" : ""), text,
                        "--levels takes LOW..HIGH, LOW..HIGH:STEP or A,B,C");
  std::vector<Number> levels = sweepFrom(setting).values;
  std::ranges::sort(levels);
  if (levels.front() < Number{} || std::ranges::adjacent_find(levels) != levels.end()) setting.refuse();
  return levels;
}

/// CLI11 would read `010` as octal, and `0x10` as sixteen.
void addCount(CLI::App& command, const std::string& name, const std::string& help, int most, int& count) {
  const auto take = [name, most, &count](const std::string& text) {
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, count);
    if (error != std::errc{} || end != last || count < 1 || count > most)
      throw UsageError(name + " takes a whole number from 1 to " + std::to_string(most) + ", not '" + text + "'.");
  };
  command.add_option_function<std::string>(name, take, help)->type_name("N");
}

template <class Take>
CLI::Option* addRepeatable(CLI::App& command, const std::string& name, const std::string& help, Take take) {
  const auto takeAll = [take](const std::vector<std::string>& texts) { std::ranges::for_each(texts, take); };
  return command.add_option_function<std::vector<std::string>>(name, takeAll, help)->allow_extra_args(false);
}

CLI::Option* addSolveOptions(CLI::App& command, SimulateOptions& options) {
  const auto setRange = [&options](const std::string& text) {
    const Setting setting(text, "--solve takes NAME=LOW..HIGH");
    options.knob = setting.name;
    options.knobSpelling = setting.spelling();
    std::tie(options.search.from, options.search.to) = setting.range(setting.rest);
  };
  const auto setGoal = [&options](const std::string& text) {
    const Setting setting(text, "--for takes MEASURE=NUMBER");
    options.goal = setting.name;
    options.search.target = setting.number(setting.rest);
  };
  CLI::Option* solve = command.add_option_function<std::string>("--solve", setRange, "Search for a number's value");
  CLI::Option* goal = command.add_option_function<std::string>("--for", setGoal, "The mean that --solve aims at");
  goal->type_name("MEASURE=N")->needs(solve);
  const auto setLevels = [&options](const std::string& text) { options.levels = levelsFrom(text); };
  command.add_option_function<std::string>("--levels", setLevels, "Solve at all of these levels at once")
      ->type_name("LOW..HIGH")
      ->needs(solve)
      ->excludes("--level");
  command.add_flag("--write", options.write, "Write the answer into the project's files")
      ->needs(solve)
      ->excludes("--set");
  return solve->type_name("NAME=LOW..HIGH")->needs(goal);
}

CLI::Option* addRankOptions(CLI::App& command, SimulateOptions& options) {
  CLI::Option* rank =
      command.add_option("--rank", options.ranked, "Rank a kit's numbers by how far 10% moves this measure");
  command.add_option("--kit", options.kit, "A unit or a preset; by default, the first unit")
      ->type_name("NAME")
      ->needs(rank);
  return rank->type_name("MEASURE");
}

CLI::Option* addMatchupOptions(CLI::App& command, SimulateOptions& options) {
  MatchupOptions& asked = options.matchups;
  CLI::Option* matchups = command.add_flag("--matchups", options.isMatchups, "Play every preset against every other");
  const auto addNames = [&](const std::string& name, std::vector<std::string>& names, const std::string& help) {
    const auto trim = [](std::string text) { return text.erase(0, text.find_first_not_of(' ')); };
    return command.add_option(name, names, help)
        ->delimiter(',')
        ->transform(trim)
        ->allow_extra_args(false)
        ->type_name("A,B");
  };
  addNames("--presets", asked.presets, "Only these")->needs(matchups);
  CLI::Option* wearer = command.add_option("--wearer", asked.wearer, "Play this preset with each item, against each");
  wearer->type_name("PRESET")->needs(matchups);
  addNames("--items", asked.items, "Only these")->needs(wearer);
  command.add_flag("--pairs", asked.pairs, "With each pair of items too")->needs(wearer);
  return matchups->excludes("--scenario");
}

}  // namespace

void addSetOption(CLI::App& command, std::vector<Override>& overrides) {
  addRepeatable(command, "--set", "Change a number, such as dummy.ARMOR=50, or scale one: Bolt.Damage*=1.2",
                [&overrides](const std::string& text) {
                  const Setting setting(text, "--set takes NAME=NUMBER");
                  overrides.push_back({setting.name, setting.number(setting.rest), setting.spelling()});
                })
      ->type_name("NAME=N");
}

void addSimulateOptions(CLI::App& command, SimulateOptions& options) {
  constexpr int kMostJobs = 256;
  addCount(command, "--runs", "How many seeds; 1000 by default", Batch::kMostRuns, options.runs);
  addCount(command, "--jobs", "How many threads; by default, one for each core", kMostJobs, options.jobs);
  command.add_flag("--csv", options.csv, "Print CSV")->excludes("--json");
  CLI::Option* measure = addRepeatable(command, "--measure", "Show only this measure; may be repeated",
                                       [&options](const std::string& name) { options.measures.push_back(name); });
  CLI::Option* sweep = addRepeatable(
      command, "--sweep", "Try a range of values; twice gives a grid", [&options](const std::string& text) {
        options.sweeps.push_back(sweepFrom({text, "--sweep takes NAME=LOW..HIGH, NAME=LOW..HIGH:STEP or NAME=A,B,C"}));
      });
  CLI::Option* against = command.add_option("--against", options.against, "Compare with this project, seed for seed");
  measure->type_name("NAME");
  sweep->type_name("NAME=LOW..HIGH[:STEP]");
  against->type_name("PATH")->excludes(sweep);
  CLI::Option* solve = addSolveOptions(command, options)->excludes(sweep, against, measure);
  CLI::Option* rank = addRankOptions(command, options)->excludes(sweep, against, measure, solve);
  addMatchupOptions(command, options)->excludes(against, measure, solve, rank);
  command.add_flag("--progress", options.showsProgress, "Show progress, even if standard error is no terminal");
}

}  // namespace gaslab::cli
