// A world that a game drives. A wrong call, such as one with an unknown name, an id of another project or a stale
// unit, throws UsageError and changes nothing.
#pragma once

#include <memory>
#include <span>

#include "gaslab/host/definitions.h"
#include "gaslab/host/listeners.h"
#include "gaslab/host/losses.h"
#include "gaslab/host/views.h"

namespace gaslab::host {

struct Saved;
struct Session;

/// Asking changes nothing. A unit that has gone answers as it last was for ten seconds at least, and for as long as
/// anything in the world refers to it. Then it is forgotten, and its id is stale for ever.
class Queries {
 public:
  // Look each name up once, and keep its id.
  AbilityId findAbility(std::string_view name) const;
  AttributeId findAttribute(std::string_view name) const;
  AttributeSetId findAttributeSet(std::string_view name) const;
  EffectId findEffect(std::string_view name) const;
  PresetId findPreset(std::string_view name) const;
  /// The project must mention the tag, if only under `Tags`.
  TagId findTag(std::string_view name) const;
  /// By its name in the scenario.
  UnitId findUnit(std::string_view name) const;

  Tick tick() const;
  int tickRate() const;

  /// Those that are present, dead or alive, oldest first.
  std::vector<UnitId> units() const;
  /// False for any other id; it never throws for one.
  bool isPresent(UnitId unit) const;
  UnitView unit(UnitId unit) const;

  bool hasAttribute(UnitId unit, AttributeId attribute) const;
  /// These two throw if the unit lacks the attribute.
  Number current(UnitId unit, AttributeId attribute) const;
  Number base(UnitId unit, AttributeId attribute) const;

  /// Grants of the tag and of those under it.
  int tagCount(UnitId unit, TagId tag) const;
  bool hasTag(UnitId unit, TagId tag) const { return tagCount(unit, tag) > 0; }
  /// Those that it is granted, without their parents, sorted.
  std::vector<std::string_view> tags(UnitId unit) const;

  /// Oldest first.
  std::vector<EffectView> effects(UnitId unit) const;
  /// Summed over the effect's instances.
  int stacks(UnitId unit, EffectId effect) const;

  /// Those that it has now, in the order that it first got them.
  std::vector<AbilityView> abilities(UnitId unit) const;
  AbilityView ability(UnitId unit, AbilityId ability) const;
  /// Those that are running, oldest first, without passives.
  std::vector<CastView> casts(UnitId unit) const;
  /// What `activate` would return.
  CastResult canActivate(UnitId unit, AbilityId ability, const CastDef& cast = {}) const;
  /// Every check that the cast would fail now, in the order that they are made. One that would be `Buffered` has some.
  std::vector<Reason> whyNot(UnitId unit, AbilityId ability, const CastDef& cast = {}) const;

  // A `Description`, with its expressions worked out. It is read afresh each time, so ask when it is to be shown.
  /// For an ability that the unit lacks, it has the numbers of every level.
  std::string describeAbility(UnitId unit, AbilityId ability) const;
  /// Empty if the instance has gone.
  std::string describeEffect(UnitId unit, InstanceId instance) const;

  /// Its `UnitVariables`.
  CueValues variables(UnitId unit) const;
  /// Those that last from cast to cast, and then those of its newest running cast. None if the unit lacks the ability.
  CueValues abilityVariables(UnitId unit, AbilityId ability) const;
  /// None if the instance has gone.
  CueValues effectVariables(UnitId unit, InstanceId instance) const;

  std::vector<ProjectileView> projectiles() const;
  std::vector<AreaView> areas() const;
  std::vector<WallView> walls() const;

  Queries(const Queries&) = delete;
  Queries& operator=(const Queries&) = delete;

 protected:
  explicit Queries(std::shared_ptr<Session> session) : session_(std::move(session)) {}
  Queries(Queries&&) noexcept = default;
  Queries& operator=(Queries&&) noexcept = default;
  ~Queries() = default;

  /// Shared, so that a listener may even destroy the world that is calling it.
  std::shared_ptr<Session> session() const;

 private:
  friend struct impl::HostAccess;
  std::shared_ptr<Session> session_;
};

/// A command takes effect at once, with all that it sets off. Its units must be present.
class Commands : public Queries {
 public:
  /// It stops no `Move` that is under way, and no wall stops it.
  void setPosition(UnitId unit, Point position);
  void setFacing(UnitId unit, Number degrees);
  /// As a script's `Walk`: at its `MOVE_SPEED`, whenever it can, and with its rotation set aside until it is there.
  void walk(UnitId unit, Point destination);
  void stopWalking(UnitId unit);
  /// Ends its dash or push where it now is, with no `OnWall`. Says whether it had one.
  bool stopMove(UnitId unit);
  /// With this much health; by default, all. Says whether it was dead.
  bool revive(UnitId unit, std::optional<Number> health = std::nullopt);
  void setLevel(UnitId unit, Number level);
  /// Throws for an attribute that has a `Formula`. Health that reaches 0 kills.
  void setBase(UnitId unit, AttributeId attribute, Number value);
  /// Does nothing if the unit has it. Its lasting effects take hold of the new attributes.
  void addAttributeSet(UnitId unit, AttributeSetId set);
  /// Fixed tags are counted: each `addTag` wants its `removeTag`.
  void addTag(UnitId unit, TagId tag);
  void removeTag(UnitId unit, TagId tag);

  /// Grants are counted too. Without a level, the ability follows the unit's.
  void grantAbility(UnitId unit, AbilityId ability, std::optional<Number> level = std::nullopt);
  void removeAbility(UnitId unit, AbilityId ability);
  void setAbilityLevel(UnitId unit, AbilityId ability, Number level);
  CastResult activate(UnitId unit, AbilityId ability, const CastDef& cast = {});
  /// Lets go of its key: its casts hear `Event.Input.Released`, and a target or a point aims the newest anew. It takes
  /// no `arguments`. These three say whether it was active.
  bool release(UnitId unit, AbilityId ability, const CastDef& aim = {});
  bool endAbility(UnitId unit, AbilityId ability);
  bool cancelAbility(UnitId unit, AbilityId ability);

  /// Its source need not be present any more, but must not be forgotten. A prepared effect keeps its source.
  Applied applyEffect(UnitId target, const EffectDef& effect);
  /// Takes this many stacks, oldest first; by default, all.
  void removeEffect(UnitId unit, EffectId effect, std::optional<int> stacks = std::nullopt);
  /// By their asset or granted tags.
  void removeEffectsWithTag(UnitId unit, TagId tag);
  /// Says whether it was still there.
  bool removeInstance(UnitId unit, InstanceId instance);
  /// Fixes the effect's level and caller's values now, and each `snapshot()` that reads neither the target nor a
  /// variable. The rest are taken when it is applied, which may be any number of times until it is discarded.
  PreparedId prepareEffect(const EffectDef& effect);
  Applied applyPrepared(UnitId target, PreparedId prepared);
  void discardPrepared(PreparedId prepared);

  /// Raises an event for the unit's triggers and `WaitEvent`s, with its `$OTHER` (by default itself), its `$AMOUNT` and
  /// its `$EVENT.point` (by default where `$OTHER` stands).
  void sendEvent(UnitId unit, TagId event, UnitId other = {}, Number amount = {},
                 std::optional<Point> point = std::nullopt);

  // A projectile is named by its `serial`. One that has ended is no mistake: these then return false.
  /// Its `OnProjectileEnd` runs. With a `wall`, it is first put at that point and `Blocked`.
  bool endProjectile(std::uint64_t projectile, std::optional<Point> wall = std::nullopt);
  /// It touches the unit, at that point or else where it is. If it may hit that unit and has not yet, that is a hit,
  /// and it ends, unless it can `Pierce`. Says whether it hit.
  bool hitWithProjectile(std::uint64_t projectile, UnitId unit, std::optional<Point> at = std::nullopt);

 protected:
  explicit Commands(std::shared_ptr<Session> session) : Queries(std::move(session)) {}
  Commands(Commands&&) noexcept = default;
  Commands& operator=(Commands&&) noexcept = default;
  ~Commands() = default;
};

/// All of a world at one moment. It is immutable, cheap to copy, and safe to share between threads.
class Snapshot {
 private:
  friend class World;
  std::shared_ptr<const Saved> saved_;
};

/// Worlds share only their project, so each may have a thread; use one world from one thread at a time.
///
/// Between calls a world rests in the commands' phase of `tick()`: that tick's periods, expiries, motion and sequences
/// have run, and its rotations have not. So a command here does what a scenario's does at that time.
///
/// A project that passes a limit, such as 5,000 effects on one unit, stops its world. That call throws UsageError, as
/// do steps, commands and questions about units, until a `restore` or `replay`.
class World : public Commands {
 public:
  /// Throws if the project has errors. Nobody hears of a scenario's set-up.
  explicit World(const Project& project, const WorldDef& def = {});

  /// Replaces all the listeners. They are no part of a snapshot.
  void listen(Listeners listeners);

  /// Does nothing while it is paused. It may not be called from a listener, nor may `restore`, `load`, `reload`
  /// or `replay`.
  void step(Tick ticks = 1);
  /// Commands still work in a pause.
  void setPaused(bool paused);
  bool isPaused() const;

  /// Its passives start at once.
  UnitId addUnit(const UnitDef& def = {});
  /// Without a death: its casts are cancelled and its effects removed. What it applied to others stays.
  void removeUnit(UnitId unit);

  /// A wall like a scenario's. Throws past 256 of them.
  WallId addWall(Point from, Point to);
  /// Says whether it was still there. Any wall will do; a ring goes whole.
  bool removeWall(WallId wall);

  /// Equal on every platform within one release, whoever listens.
  std::uint64_t hash() const;
  /// Run errors and warnings so far, each once for its line.
  std::vector<Diagnostic> diagnostics() const;
  /// Those that `onCue` has heard start, and that have not ended: what to show after a `restore`.
  std::vector<Cue> lastingCues() const;

  Snapshot snapshot() const;
  /// Takes a snapshot of any world of the same loaded project, with its log. Listeners hear nothing of the jump.
  void restore(const Snapshot& snapshot);

  /// All that a snapshot has, as versioned bytes for any process or platform. It is refused during a replay.
  std::vector<std::uint8_t> save() const;
  /// As `restore`, for what `save` gave. With the same files it is exact. With changed ones, all is matched by name and
  /// goes on under the new rules, and the result says what could not. Damaged bytes throw, and change nothing. Bytes
  /// that were forged, checksum and all, may not be noticed: load only what you, your server or your testers saved.
  std::vector<Loss> load(std::span<const std::uint8_t> bytes);
  /// Goes on under other files, as if it were saved and then loaded there. Its listeners and all its ids stay good,
  /// but for those whose names have gone; earlier snapshots do not. If it throws, nothing has changed.
  std::vector<Loss> reload(const Project& project);

  /// The commands that led here, as versioned text. Needs `keepsLog`.
  std::string log() const;
  /// Starts over as the log's world did; `step` then gives its commands as their ticks come. Until the log's last tick
  /// no other command is taken. If the world then differs from the log's, that is an error in `diagnostics`.
  void replay(std::string_view log);
  bool isReplaying() const;
};

}  // namespace gaslab::host
