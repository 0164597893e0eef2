// A world's commands as text, which docs/embedding.md describes. It holds names, as ids depend on how a project loaded.
#pragma once

#include <charconv>

#include "host/session.h"

namespace gaslab::host {

inline constexpr std::string_view kLogHeading = "gaslab-log ";
/// The first differs only in its closing hash, which was of less of the state.
inline constexpr int kLogFormat = 2;
/// The keys of a cast's arguments and of a caller's values, by their ValueType.
inline constexpr std::array<std::string_view, 6> kValueKeys{"", "number", "flag", "text", "point", "units"};

/// Takes the text up to the first separator, or all of it.
std::string_view takeUntil(std::string_view& text, char separator);

/// Nothing unless all of the word is one, and in range.
template <class Integer>
std::optional<Integer> wholeNumberIn(std::string_view word, int radix = 10) {
  Integer value = 0;
  const char* last = std::to_address(word.end());
  const auto [end, error] = std::from_chars(std::to_address(word.begin()), last, value, radix);
  return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

/// A line of a log, without its tick. The command's units are their serials.
std::string writeCommand(const impl::Model& model, const Command& command);
/// Throws UsageError, as `readLog` does.
Command readCommand(const impl::Model& model, std::string_view line);

/// Its history, which it must keep.
std::string writeLog(const Session& session, std::uint64_t hash);
/// Throws UsageError, with the line, for a fault in the text or a name that the project lacks.
Log readLog(const impl::Model& model, std::string_view text);

}  // namespace gaslab::host
