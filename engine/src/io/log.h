// A world's commands as text, which docs/embedding.md describes. It holds names, as ids depend on how a project loaded.
#pragma once

#include "host/session.h"

namespace gaslab::host {

inline constexpr std::string_view kLogHeading = "gaslab-log ";
/// The first differs only in its closing hash, which was of less of the state.
inline constexpr int kLogFormat = 2;
/// The keys of a cast's arguments and of a caller's values, by their ValueType.
inline constexpr std::array<std::string_view, 6> kValueKeys{"", "number", "flag", "text", "point", "units"};

/// Its history, which it must keep.
std::string writeLog(const Session& session, std::uint64_t hash);
/// Throws UsageError, with the line, for a fault in the text or a name that the project lacks.
Log readLog(const impl::Model& model, std::string_view text);

}  // namespace gaslab::host
