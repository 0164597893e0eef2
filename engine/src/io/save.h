// A world as bytes, which docs/formats.md describes. A release that adds to any list of GASLAB_STATE needs a new
// format number, and marks the member `since` that.
#pragma once

#include <span>
#include <vector>

#include "gaslab/host/losses.h"
#include "host/session.h"

namespace gaslab::impl::saves {
struct Opened;
}

namespace gaslab::host {

inline constexpr std::string_view kSaveHeading = "gaslab-save ";
inline constexpr std::uint8_t kSaveFormat = 2;
inline constexpr std::size_t kChecksumBytes = 8;

/// Appends their checksum.
void seal(std::vector<std::uint8_t>& bytes);
std::vector<std::uint8_t> writeSave(const Session& session);
/// Reads it for the session's project, and runs no rule. Throws UsageError for bytes that are no whole save.
impl::saves::Opened readSave(const Session& session, std::span<const std::uint8_t> bytes);
/// All of World::reload.
std::vector<Loss> reloadWorld(Session& session, const Project& project);

}  // namespace gaslab::host
