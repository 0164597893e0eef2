#pragma once

#include <gmock/gmock.h>

#include "gaslab/batch.h"
#include "gaslab/json.h"
#include "support/projects.h"

namespace gaslab::test {

inline Batch played(const Project& project, int runs, const RunOptions& options = {}) {
  Batch batch(project, options);
  batch.add(batch.play(0, runs));
  return batch;
}

inline Batch played(std::string_view yaml, int runs, const RunOptions& options = {}) {
  return played(loadValid(yaml), runs, options);
}

inline double meanOf(const Batch& batch, std::string_view measure) {
  return batch.measure(measure).statistics.mean.toDouble();
}

inline auto refuses(const std::string& words) { return testing::ThrowsMessage<UsageError>(testing::HasSubstr(words)); }

/// One blow of 100, doubled one time in four.
inline constexpr const char* kCritical = R"(
Abilities:
  Hit:
    DataTable: {Damage: 100, Crit: 25%}
    MainActions:
      - Damage:
          Type: PHYSICAL
          Amount: $Damage * if(chance($Crit), 2, 1)
Scenarios:
  Once:
    Duration: 0
    Units: {hero: {Abilities: [Hit]}, foe: {}}
    Script: [Cast: Hit]
    Measures: {Dealt: $hero.damageDealt, Crit: $hero.damageDealt == 200}
)";

}  // namespace gaslab::test
