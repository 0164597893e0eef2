// A scenario with one of its units in a person's hands. What they do becomes the lines of a script, so the fight can be
// written out as a scenario that ends in the same hash.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gaslab/run.h"

namespace gaslab {

namespace impl::play {
class LiveFight;
}

struct PlayOptions {
  /// The fight to take part in. It goes on past its `Duration`.
  RunOptions run;
  /// Empty: the first that has something to cast. With a summon, play starts when that appears.
  std::string unit;
  /// As a scenario's `Training`.
  bool training = false;
};

struct Spot {
  Number x;
  Number y;

  GASLAB_FIELDS(x, y)
};

/// Where a person's hands are. They stay there until they are next told of.
struct Controls {
  /// The way that the keys or the stick point, at any length; zero at rest.
  Spot heading;
  /// Without one, abilities are aimed as their `Targeting` says.
  std::optional<Spot> pointer;
  /// The ability whose aim is to be shown.
  std::string aiming;
};

/// A `Press` casts, after walking into range if need be; and casts again whenever it can, until the `Release`. An
/// ability that waits for `Event.Input.Released` hears that instead. `Go` walks to the pointer. `Halt` stops walking,
/// and cancels what keeps the unit busy.
enum class Gesture : std::uint8_t { Press, Release, Go, Halt };
GASLAB_WORDS(Gesture, "press", "release", "go", "halt")

struct SlotCost {
  std::string attribute;
  Number amount;
  bool isAffordable = true;

  GASLAB_FIELDS(attribute, amount, isAffordable)
};

struct HotbarSlot {
  std::string name;
  Look look;
  Number level;
  Targeting targeting = Targeting::Enemy;
  /// Seconds until it is over, or until the next charge is back; and how many that takes in all.
  Number cooldown;
  Number fullCooldown;
  std::optional<int> charges;
  std::optional<int> maxCharges;
  std::vector<SlotCost> costs;
  bool isActive = false;
  /// It is one to hold and release.
  bool canCharge = false;
  /// It is being cast, and waits to be released.
  bool isCharging = false;
  /// Nothing about its caster stands in its way.
  bool isReady = true;

  GASLAB_FIELDS(name, look, level, targeting, cooldown, fullCooldown, charges, maxCharges, costs, isActive, canCharge,
                isCharging, isReady)
};

/// What a cast would do now, if everyone else stood still.
struct AimPreview {
  std::string ability;
  /// Where it would be aimed: at its target, or at the pointer, drawn in to its range.
  Spot spot;
  std::optional<UnitIndex> target;
  /// From its caster's middle.
  std::optional<Number> range;
  bool isInRange = true;
  /// What it would search or cover. The path of a shot or a dash is a box.
  std::vector<Shape> shapes;

  GASLAB_FIELDS(ability, spot, target, range, isInRange, shapes)
};

struct MeterLine {
  /// An ability, or an effect with a name of its own.
  std::string name;
  Number damage;
  int hits = 0;

  GASLAB_FIELDS(name, damage, hits)
};

/// The damage that the unit and its summons have dealt since their first blow after a rest of five seconds.
struct DamageMeter {
  Number damage;
  Number seconds;
  Number perSecond;
  /// The largest first.
  std::vector<MeterLine> lines;

  GASLAB_FIELDS(damage, seconds, perSecond, lines)
};

/// A press that came to nothing.
struct RefusedCast {
  Tick tick = 0;
  std::string ability;
  /// A few words, such as `Out of range`.
  std::string reason;

  GASLAB_FIELDS(tick, ability, reason)
};

/// `Down`: the unit is dead, and its team fights on.
enum class FightState : std::uint8_t { Fighting, Down, Won, Lost };
GASLAB_WORDS(FightState, "fighting", "down", "won", "lost")

struct PlayView {
  int tickRate = 0;
  ArenaFrame frame;
  /// Those of the frame, by rising index.
  std::vector<ListedUnit> units;
  /// Absent once a summon has gone.
  std::optional<UnitIndex> player;
  std::vector<HotbarSlot> hotbar;
  std::optional<AimPreview> aim;
  DamageMeter meter;
  /// The latest, for a second.
  std::optional<RefusedCast> refused;
  FightState state = FightState::Fighting;
  /// Why it can go no further, if it has met a limit.
  std::optional<std::string> stopped;
  /// In seconds, if the person is the client of a `Network`. The frame, the hotbar and the aim are then the client's.
  std::optional<Number> latency;

  GASLAB_FIELDS(tickRate, frame, units, player, hotbar, aim, meter, refused, state, stopped, latency)
};

struct PlayedFight {
  /// One that the project does not have.
  std::string scenario;
  /// A file with that scenario. Add it to the project, and run it with the same `level` and `overrides`.
  std::string text;
  std::string hash;

  GASLAB_FIELDS(scenario, text, hash)
};

class Play {
 public:
  /// Throws UsageError if the project has errors, or no such scenario or unit.
  Play(const Project& project, const PlayOptions& options);
  Play(Play&& other) noexcept;
  Play& operator=(Play&& other) noexcept;
  ~Play();

  void hold(const Controls& controls);
  /// It is acted on in the next tick, with the controls as they are now.
  void make(Gesture gesture, const std::string& ability = {});
  void advance(Tick ticks);
  /// Plays the commands so far in another project, and goes on there. If that throws, the fight is as it was.
  void reload(const Project& project);

  PlayView view();
  PlayedFight played() const;

 private:
  std::unique_ptr<impl::play::LiveFight> fight_;
};

std::string toJson(const PlayView& view);
std::string toJson(const PlayedFight& fight);

}  // namespace gaslab
