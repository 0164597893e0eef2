// Prints, as JSON, the microseconds of a tick of a project's first scenario, and of a snapshot and a restore of it.
// Usage: rewind FILE
#include <gaslab/host.h>

#include "measuring.h"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  constexpr int kRounds = 2'000;
  constexpr int kTicks = 60;
  gaslab::host::World world(gaslab::bench::loadFile(argv[1]), {.scenario = "Brawl"});
  double ticking = 0;
  double rewinding = 0;
  for (int round = 0; round < kRounds; ++round) {
    ticking += gaslab::bench::millisecondsFor([&] { world.step(kTicks); });
    rewinding += gaslab::bench::millisecondsFor([&] { world.restore(world.snapshot()); });
  }
  gaslab::bench::print({{"tickUs", 1'000 * ticking / (kRounds * kTicks)}, {"rewindUs", 1'000 * rewinding / kRounds}});
  return world.diagnostics().empty() ? 0 : 1;
}
