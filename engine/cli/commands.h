// The subcommands. Each returns its exit status, and throws UsageError for a wrong call.
#pragma once

#include <string>
#include <vector>

#include "gaslab/run.h"
#include "simulate/options.h"

namespace gaslab::cli {

inline constexpr int kSuccess = 0;
/// A load error, a run error or a failed expectation.
inline constexpr int kFailure = 1;
inline constexpr int kWrongCall = 2;

/// What the command line said.
struct Request {
  std::string path;
  /// For `test`.
  std::vector<std::string> paths;
  RunOptions options;
  bool json = false;
  bool verbose = false;
  /// For `check`.
  bool fix = false;
  /// For `explain`.
  std::string time;
  std::string value;
  /// For `generate`.
  std::string codeLanguage;
  std::string table;
  /// For `import`: its curves' interpolation, and the project that it is for.
  std::string interpolation;
  std::string into;
  /// For `sheet`.
  std::string format = "md";
  /// For `link`.
  std::string base;
  /// The unit that a link opens into play with.
  std::string player;
  SimulateOptions simulating;
};

int check(const Request& request);
int run(const Request& request);
int test(const Request& request);
int explain(const Request& request);
int simulate(const Request& request);
int bench(const Request& request);
int sheet(const Request& request);
int importFile(const Request& request);
int link(const Request& request);

/// "1 scenario", "2 scenarios".
inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

/// Says what was wrong with a call, on standard error.
void complain(std::string_view text);

}  // namespace gaslab::cli
