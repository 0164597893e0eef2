// The gaslab command: reads the command line, and hands it to a subcommand.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <map>

#include "commands.h"
#include "generate.h"
#include "terminal.h"

namespace gaslab::cli {
namespace {

/// As far as ids and counters reach.
constexpr Limits kNoLimits{.ticks = std::numeric_limits<Tick>::max(),
                           .units = 2'000'000'000,
                           .steps = std::numeric_limits<std::int64_t>::max(),
                           .events = 2'000'000'000};

std::uint64_t seedFrom(const std::string& text) {
  std::uint64_t seed = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, seed);
  if (error != std::errc{} || end != last) throw UsageError("--seed takes a whole number from 0, not '" + text + "'.");
  return seed;
}

Number levelFrom(const std::string& text) {
  const std::optional<Number> level = text.ends_with('%') ? std::nullopt : parseNumber(text);
  if (!level || *level < Number{} || *level > Number::whole(1'000'000))
    throw UsageError("--level takes a number from 0 to 1000000, not '" + text + "'.");
  return *level;
}

class CommandLine {
 public:
  CommandLine() : app_("GasLab runs, checks and explains gameplay abilities written in YAML.", "gaslab") {
    app_.set_version_flag("--version", "gaslab " GASLAB_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer("Exit status: 0; 1 for a load error, a run error or a failed expectation; 2 for a wrong call.");

    CLI::App& checking = add("check", "Report a project's errors and warnings", check);
    addPath(checking);
    checking.add_flag("--fix", request_.fix, "First rewrite what an earlier release ran, so that it means what it did");

    CLI::App& running = addPlaying("run", "Run a scenario, and print its log and final state", run);
    running.add_flag_callback("--no-cues", [this] { request_.options.cues = false; }, "Play no cues");
    running.add_flag("-v,--verbose", request_.verbose, "Log every event with its line, and list every attribute");

    CLI::App& testing = add("test", "Run every scenario of each project", test);
    addLimitsFlag(testing);
    testing.add_option("PATH", request_.paths, "Each is a project")->required()->type_name("");

    CLI::App& explaining =
        addPlaying("explain", "Say why an attribute has its value at some time, or why a unit died", explain);
    explaining.add_option("--at", request_.time, "When: 1.5, 250ms or 12f; by default, the end")->type_name("TIME");
    explaining
        .add_option("VALUE", request_.value, "UNIT.ATTRIBUTE, such as dummy.HP; or UNIT alone, for a recap of its life")
        ->required()
        ->type_name("");

    addSimulateOptions(addPlaying("simulate", "Run a scenario over many seeds, and print statistics", simulate),
                       request_.simulating);

    CLI::App& sheeting =
        add("sheet", "Print each preset's stats by level, and a card for each ability and item", sheet);
    addPath(sheeting);
    addLevelOption(sheeting, "Only this level");
    sheeting.add_option("--format", request_.format, "md (the default), html or csv")->type_name("FORMAT");

    addPlaying("bench", "Time a project's load, and a scenario with and without a trace", bench);

    add("schema", "Print a JSON Schema, with which editors complete and check these files", schema);

    addConversions();

    CLI::App& linking = addPlaying("link", "Print a link that opens the project in the sandbox", link);
    linking.add_option("--base", request_.base, "The sandbox's address")->required()->type_name("URL");
    linking.add_option("--play", request_.player, "Open straight into play, as this unit")->type_name("UNIT");
    for (const char* unused : {"--json", "--no-limits"}) linking.remove_option(linking.get_option(unused));

    // The npm package's launcher takes this one before the engine starts.
    add("serve", "Open the sandbox, following a folder's files", [](const Request& /*request*/) -> int {
      throw UsageError("serve comes with the npm package, which holds the sandbox: run its `gaslab serve`.");
    }).allow_extras();

    add("reference", "Print every field, action and function, as Markdown", [](const Request& /*request*/) {
      std::cout << reference();
      return kSuccess;
    });
  }

  int execute(int count, char** arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::Success& wish) {
      return app_.exit(wish);
    } catch (const CLI::ParseError& error) {
      const std::string command =
          app_.get_subcommands().empty() ? "" : app_.get_subcommands().front()->get_name() + ' ';
      throw UsageError(std::string(error.what()) + ". See `gaslab " + command + "--help`.");
    }
    if (!app_.get_subcommands().empty()) return handlers_.at(app_.get_subcommands().front()->get_name())(request_);
    std::cerr << app_.help();
    return kWrongCall;
  }

 private:
  using Handler = int (*)(const Request&);

  CLI::App& add(const std::string& name, const std::string& help, Handler handler) {
    handlers_[name] = handler;
    return *app_.add_subcommand(name, help);
  }

  void addConversions() {
    CLI::App& generating =
        add("generate", "Print constants for a game's code, or tags or a curve table for Unreal", generate);
    addPath(generating);
    generating
        .add_option("--language", request_.codeLanguage,
                    "cpp, csharp, typescript, unreal-ini, unreal-csv or unreal-json")
        ->required();
    generating.add_option("--table", request_.table, "Which table becomes the curve table")->type_name("NAME");

    CLI::App& importing =
        add("import", "Print Unreal's gameplay tags as Tags, or its curve table as a table", importFile);
    importing.add_option("FILE", request_.path, "A tags .ini, or a curve table's CSV or JSON")
        ->required()
        ->type_name("");
    importing.add_option("--interpolation", request_.interpolation, "linear, stepped (Unreal's constant) or cubic")
        ->type_name("KIND");
    importing.add_option("--project", request_.into, "Fit the tags to this project's, which is only read")
        ->type_name("PATH");
  }

  void addPath(CLI::App& command) {
    command.add_option("PATH", request_.path, "A YAML file, or a folder of them")->required()->type_name("");
  }

  void addLevelOption(CLI::App& command, const std::string& help) {
    const auto setLevel = [this](const std::string& text) { request_.options.level = levelFrom(text); };
    command.add_option_function<std::string>("--level", setLevel, help)->type_name("N");
  }

  void addLimitsFlag(CLI::App& command) {
    command.add_flag_callback(
        "--no-limits", [this] { request_.options.limits = kNoLimits; },
        "Lift the limits on a run's ticks, units, steps and events");
  }

  /// A subcommand that plays one scenario.
  CLI::App& addPlaying(const std::string& name, const std::string& help, Handler handler) {
    CLI::App& command = add(name, help, handler);
    RunOptions& options = request_.options;
    const auto setSeed = [&options](const std::string& text) { options.seed = seedFrom(text); };
    addPath(command);
    command.add_option("--scenario", options.scenario, "By default, the first")->type_name("NAME");
    command.add_option_function<std::string>("--seed", setSeed, "In place of the scenario's Seed")->type_name("N");
    addLevelOption(command, "Set every unit's and ability's level");
    addSetOption(command, options.overrides);
    addLimitsFlag(command);
    command.add_flag("--json", request_.json, "Print JSON");
    return command;
  }

  CLI::App app_;
  Request request_;
  std::map<std::string, Handler> handlers_;
};

}  // namespace

void complain(std::string_view text) { std::cerr << "gaslab: error: " << printable(text) << '\n'; }

}  // namespace gaslab::cli

int main(int count, char** arguments) {
  using namespace gaslab::cli;
  std::ios::sync_with_stdio(false);
  try {
    const int status = CommandLine().execute(count, arguments);
    if (std::cout.flush()) return status;
    complain("The output could not be written.");
  } catch (const gaslab::UsageError& error) {
    complain(error.what());
    return kWrongCall;
  } catch (const std::bad_alloc&) {
    complain("Out of memory. Shorten the scenario, or use fewer units.");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return kFailure;
}
