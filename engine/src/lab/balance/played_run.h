// All that a batch keeps of one run, and its form in a BatchPart.
#pragma once

#include <span>

#include "lab/balance/scorer.h"
#include "lab/scenarios/player.h"

namespace gaslab::impl {

enum class Ending : std::uint8_t { NotPlayed, Clean, Faulty, Stopped };

struct PlayedRun {
  int run = 0;
  Ending ending = Ending::NotPlayed;
  Scores scores;
  /// For each moment of a HealthPlan, each entry's health.
  std::vector<Number> health;
  /// These stay behind, as playing the run again gives them.
  std::vector<Diagnostic> errors;
};

struct HealthPlan {
  std::vector<Tick> ticks;
  /// It covers the first so many under `Units`.
  std::size_t entries = 0;
};

/// Whether nothing is read after the fight, and nobody can come back to open it again.
bool canEndWhenDecided(const RunSetup& setup);
PlayedRun playOnce(const RunSetup& setup, const HealthPlan& plan, bool endsWhenDecided);

void pack(const PlayedRun& played, BatchPart& part);
/// Takes one from the front. Throws UsageError if the words run out.
PlayedRun unpack(std::span<const std::int64_t>& words);

}  // namespace gaslab::impl
