// The body of a save, between its heading and its checksum.
#pragma once

#include "io/saves/patch.h"

namespace gaslab::impl::saves {

/// A world that has been read, in the rows and slots of the model that it was read for.
struct Opened {
  host::Saved saved;
  Extras extras;
  /// Nothing for format 1. Unless it is empty, the world has ids that are gone, and must be mended before it is used.
  std::optional<Patch> patch;
  /// The attributes that units had, and the model lacks.
  std::vector<AttributeRef> lostAttributes;

  bool isExact() const { return !patch || patch->isEmpty(); }
};

/// Appends it.
void writeBody(const host::Session& session, std::vector<std::uint8_t>& bytes);
/// For the session's project. Throws UsageError for bytes that make no sense.
void readBody(const host::Session& session, int format, std::span<const std::uint8_t> bytes, Opened& opened);

/// Moves the world's rows to where its patch says.
void layOut(const Model& model, Opened& opened);
/// Refuses a world whose parts do not fit together.
void checkSoundness(const Model& model, const Opened& opened);

/// With the sign in the lowest bit, so that small numbers of either sign are short.
constexpr std::uint64_t folded(std::int64_t number) {
  return static_cast<std::uint64_t>(number) << 1 ^ static_cast<std::uint64_t>(number >> 63);
}

/// From format 2, the commonest long numbers change places with the last short ones. It is its own inverse.
constexpr std::uint64_t traded(std::uint64_t code) {
  constexpr std::array kCommon{folded(kOne.millionths), folded(kLargest.millionths), folded(kSmallest.millionths),
                               folded(kNever), folded(kNoIndex)};
  constexpr std::uint64_t kFirst = 0x80 - kCommon.size();
  if (code < kFirst) return code;
  if (code < 0x80) return kCommon[code - kFirst];
  for (std::size_t i = 0; i < kCommon.size(); ++i) {
    if (code == kCommon[i]) return kFirst + i;
  }
  return code;
}

}  // namespace gaslab::impl::saves
