// A world as bytes, which docs/formats.md describes. Changing any list of GASLAB_STATE changes the format: a release
// that does so needs a new number, and a reader for the old one.
#pragma once

#include <span>
#include <vector>

#include "gaslab/host/losses.h"
#include "host/session.h"

namespace gaslab::host {

inline constexpr std::string_view kSaveHeading = "gaslab-save ";
inline constexpr std::uint8_t kSaveFormat = 1;
inline constexpr std::size_t kChecksumBytes = 8;

/// Appends their checksum.
void seal(std::vector<std::uint8_t>& bytes);
std::vector<std::uint8_t> writeSave(const Session& session);
/// Throws UsageError for bytes that are no whole save of this project.
Saved readSave(const std::shared_ptr<const impl::Build>& build, std::span<const std::uint8_t> bytes);
/// All of World::reload.
std::vector<Loss> reloadWorld(Session& session, const Project& project);

}  // namespace gaslab::host
