// A game's world that takes in and loses ten units a second, which fight meanwhile. Prints, as JSON, what its first
// minute and its sixtieth cost. Usage: endurance
#include <gaslab/host.h>

#include <deque>
#include <limits>

#include "heap.h"
#include "measuring.h"

namespace {

using gaslab::Number;
using gaslab::bench::heapBytes;
using gaslab::bench::millisecondsFor;
namespace host = gaslab::host;

constexpr const char* kProject = R"(
Effects:
  Rally: {Duration: Infinite, Aura: {Radius: 5, Effect: {AddAttributes: {ARMOR: 1}}}}
  Bleed: {Duration: 4, Period: 1, OnPeriod: [Damage: 1]}
Abilities:
  Throw:
    Range: 8
    Cooldown: 1
    MainActions: [CreateProjectile: Dart]
    Projectiles: {Dart: {MoveSpeed: 20, OnProjectileHit: [Damage: 2, ApplyEffect: Bleed]}}
Presets: {Imp: {Effects: [Rally], Abilities: [Throw], Rotation: [Throw]}}
)";

class Siege {
 public:
  explicit Siege(const gaslab::Project& project) : world(project), imp_(world.findPreset("Imp")) {}

  void playMinute() {
    for (int step = 0; step < 600; ++step) {
      const host::Point place{Number::whole(step * 7 % 40), Number::whole(step * 3 % 20)};
      alive_.push_back(world.addUnit({.preset = imp_, .team = step % 2 == 0 ? "Blue" : "Red", .position = place}));
      if (alive_.size() > kAlive) {
        world.removeUnit(alive_.front());
        alive_.pop_front();
      }
      world.step(world.tickRate() / 10);
    }
  }

  host::World world;

 private:
  static constexpr std::size_t kAlive = 30;

  host::PresetId imp_;
  std::deque<host::UnitId> alive_;
};

/// The quickest times, as the machine only ever adds to them.
struct Minute {
  double ms = std::numeric_limits<double>::max();
  double snapshotMs = ms;
  std::int64_t bytes = 0;
  std::int64_t snapshotBytes = 0;

  void play(Siege& siege) {
    ms = std::min(ms, millisecondsFor([&] { siege.playMinute(); }));
    for (int round = 0; round < 20; ++round)
      snapshotMs = std::min(snapshotMs, millisecondsFor([&] { siege.world.snapshot(); }));
  }
  void weigh(const Siege& siege, std::int64_t heapBefore) {
    bytes = heapBytes - heapBefore;
    const host::Snapshot snapshot = siege.world.snapshot();
    snapshotBytes = heapBytes - heapBefore - bytes;
  }
  nlohmann::json figures() const {
    return {{"ms", ms}, {"snapshotMs", snapshotMs}, {"bytes", bytes}, {"snapshotBytes", snapshotBytes}};
  }
};

}  // namespace

int main() {
  const gaslab::Project project = gaslab::Workspace().load({{"siege.yaml", kProject}});
  Minute first;
  Minute last;
  const std::int64_t heapBefore = heapBytes;
  Siege old(project);
  for (int minute = 1; minute <= 60; ++minute) {
    old.playMinute();
    if (minute == 1 || minute == 60) (minute == 1 ? first : last).weigh(old, heapBefore);
  }
  // In turns, so that both meet the same machine. The old world only grows older.
  for (int round = 0; round < 15; ++round) {
    Siege young(project);
    first.play(young);
    last.play(old);
  }
  gaslab::bench::print({{"first", first.figures()}, {"last", last.figures()}});
  return old.world.diagnostics().empty() ? 0 : 1;
}
