// What a game put into its world, as lines of text. A deed is a step or a command, written as in a log. Under it are
// lines of JSON, with what the game's own functions answered meanwhile.
#pragma once

#include <map>

#include "io/stream/format.h"

namespace gaslab::host::stream {

/// What a game's calculations gave, by `keyOf` their arguments.
using Calculated = std::map<std::string, Number>;

struct Deed {
  Tick tick = 0;
  /// The rest of its line.
  std::string_view what;
  /// The lines under it.
  std::string_view answers;

  bool isStep() const { return what.substr(0, what.find(' ')) == kStep; }
  /// That of the world before it, which some steps have.
  std::optional<std::uint64_t> hash() const;
};

std::string stepLine(Tick tick, std::optional<std::uint64_t> hash);
std::string commandLine(const Session& session, const Command& command);
/// `call` counts from 0 in each deed.
std::string answerLine(const Session& session, std::uint64_t call, const Answer& answer);
std::string keyOf(const Session& session, std::string_view calculation, const Values& arguments);
std::string calculationLine(const std::string& key, Number result);

/// Those at the front. A game may have a calculation worked out at any time, so they can come before any deed.
std::string_view takeAnswers(std::string_view& lines);
/// From the front of lines that start with one.
Deed takeDeed(std::string_view& lines);
/// Where the last deed starts, if there is any.
std::optional<std::size_t> lastDeedIn(std::string_view lines);
/// Returns the answers by their calls, with units as serials, and adds to `calculated`.
std::map<std::uint64_t, Answer> readAnswers(const impl::Model& model, std::string_view lines, Calculated& calculated);

}  // namespace gaslab::host::stream
