// Prints, as JSON, the size of a save of a brawl, what it has under way, and the microseconds of a save, of a tick, and
// of a tick that is streamed.
// Usage: saving FILE
#include <gaslab/host.h>

#include "measuring.h"

int main(int argc, char** argv) {
  using namespace gaslab::host;
  if (argc != 2) return 2;
  constexpr int kRounds = 300;
  // It shares no factor with the fight's second, so every moment of that is saved.
  constexpr int kTicks = 31;
  const gaslab::Project project = gaslab::bench::loadFile(argv[1]);
  World world(project, {.scenario = "Brawl"});
  world.step(5 * kTicks);
  double ticking = 0;
  double saving = 0;
  std::size_t mostBytes = 0;
  std::size_t effects = 0;
  std::size_t casts = 0;
  std::size_t projectiles = 0;
  std::vector<std::uint8_t> bytes;
  for (int round = 0; round < kRounds; ++round) {
    ticking += gaslab::bench::millisecondsFor([&] { world.step(kTicks); });
    saving += gaslab::bench::millisecondsFor([&] { bytes = world.save(); });
    mostBytes = std::max(mostBytes, bytes.size());
    projectiles += world.projectiles().size();
    for (const UnitId unit : world.units()) {
      effects += world.effects(unit).size();
      for (const char* name : {"Cleave", "Dart"}) casts += world.ability(unit, world.findAbility(name)).active ? 1 : 0;
    }
  }
  World attached(project, {.scenario = "Brawl"});
  attached.step(5 * kTicks);
  Stream stream(attached);
  std::size_t streamed = 0;
  const double streaming = gaslab::bench::millisecondsFor([&] {
    for (int tick = 0; tick < kRounds * kTicks; ++tick) {
      attached.step();
      streamed += stream.take().size();
    }
  });
  gaslab::bench::print({{"streamedTickUs", 1'000 * streaming / (kRounds * kTicks)},
                        {"streamedBytesPerSecond", streamed * world.tickRate() / (std::size_t{kRounds} * kTicks)},
                        {"tickUs", 1'000 * ticking / (kRounds * kTicks)},
                        {"saveUs", 1'000 * saving / kRounds},
                        {"bytes", mostBytes},
                        {"effects", effects / kRounds},
                        {"casts", casts / kRounds},
                        {"projectiles", projectiles / kRounds}});
  World loaded(project);
  const bool isExact = loaded.load(bytes).empty() && loaded.hash() == world.hash() && attached.hash() == world.hash();
  const bool isFighting = std::min({effects, casts, projectiles}) >= std::size_t{10} * kRounds;
  return isExact && isFighting && world.diagnostics().empty() ? 0 : 1;
}
