#include "lab/play/rehearsal.h"

#include "core/text.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/release.h"
#include "sim/flow/events.h"
#include "sim/tick.h"

namespace gaslab::impl::play {
namespace {

constexpr std::size_t kMostShapes = 3;
constexpr Number kLongestRehearsal = Number::whole(3);
/// It is done for every frame, in worlds of any size.
constexpr std::int64_t kMostSteps = 5'000;
constexpr Number kNarrowestPath{Number::kScale / 4};

Figure pathOf(Point from, Point to, Number radius) {
  const Number length = distanceBetween(from, to);
  return {.kind = ShapeKind::Box,
          .center = stepToward(from, to, scaled(length, 1, 2)),
          .facing = directionTo(from, to, kEast),
          .size = {length, std::max(radius + radius, kNarrowestPath)}};
}

Settings quietSettings(const Sim& live) {
  Settings settings = live.settings;
  settings.cues = settings.numbersEvents = false;
  settings.limits.steps = live.world.steps + kMostSteps;
  return settings;
}

class Rehearsal final : public BatchHooks {
 public:
  Rehearsal(const Sim& live, CastRequest request)
      : sim_(live.model, quietSettings(live), 0), world_(sim_.world), request_(std::move(request)) {
    world_ = live.world;
    world_.rotators.clear();
    world_.buffered.clear();
    sim_.batch = this;
    sim_.muted = true;
    request_.free = true;
  }

  Rehearsed found;

  void play() {
    const Point from = world_[request_.unit].position;
    const Tick last = sim_.after(kLongestRehearsal).onClock;
    if (!world_.isMidTick) beginTick(sim_);
    sim_.phase = Phase::Commands;
    cast();
    while (sim_.now() < last && found.shapes.size() < kMostShapes) {
      const bool isGoing = lookAround();
      endTick(sim_);
      if (!isGoing) break;
      beginTick(sim_);
    }
    const Unit& body = world_[request_.unit];
    found.movesCaster = body.position != from && !wasPushed_;
    if (found.movesCaster) add(pathOf(from, body.position, body.radius));
  }

  void searched(const Context& context, const Figure& figure) override {
    if (isOurs(context)) add(figure);
  }

 private:
  void cast() {
    const SlotId slot = grantedSlot(world_, request_.unit, request_.ability);
    if (!slot) return;
    const CastId running = world_[slot].active;
    const bool goesOn = running && awaitsInput(sim_, running);
    firstAge_ = goesOn ? world_[running].age : world_.nextAge;
    if (goesOn && awaitsRelease(sim_, running)) return;
    if (running && !goesOn) thenDeliver(sim_, [&] { endCast(sim_, running, true); });
    // Ending it may have taken the ability away, or its unit's life.
    const Attempt attempt = aim(sim_, request_);
    if (attempt.slot && world_[request_.unit].alive) thenDeliver(sim_, [&] { carryOut(sim_, attempt); });
  }

  bool isOurs(const Context& context) const {
    return context.cast && context.ability == request_.ability && context.self == request_.unit &&
           world_.casts[context.cast].age >= firstAge_;
  }

  /// Returns whether there may be more to come.
  bool lookAround() {
    const SlotId slot = slotOf(world_[request_.unit], request_.ability);
    const CastId running = world_[slot].active;
    if (running && awaitsRelease(sim_, running)) thenDeliver(sim_, [&] { releaseInput(sim_, request_); });
    const Move* move = world_.moves.find(world_[request_.unit].move);
    wasPushed_ = wasPushed_ || (move && !isOurs(move->context));
    for (const ZoneId id : world_.zoneOrder) {
      const Zone* zone = world_.zones.find(id);
      if (zone && isOurs(zone->context) && isNew(zone->age)) add(zone->figure);
    }
    for (const Wall& wall : world_.walls) {
      if (wall.owner == request_.unit && wall.ability == request_.ability && wall.age >= firstAge_)
        add(pathOf(wall.from, wall.to, kZero));
    }
    return lookAtShots() || world_[slot].active || move;
  }

  /// Returns whether any is flying.
  bool lookAtShots() {
    bool isFlying = false;
    for (const ProjectileId id : world_.projectileOrder) {
      const Projectile* shot = world_.projectiles.find(id);
      if (!shot || !isOurs(shot->context)) continue;
      isFlying = true;
      if (shot->start == sim_.now() && shot->radius > kZero)
        add(pathOf(shot->leg.from, shot->leg.to, shot->radius), true);
    }
    return isFlying;
  }

  bool isNew(Age zone) {
    if (contains(zones_, zone)) return false;
    zones_.push_back(zone);
    return true;
  }

  /// A volley is shown whole.
  void add(const Figure& figure, bool isShot = false) {
    constexpr std::size_t kMostShots = 24;
    const Shape shape = figure.toShape();
    const auto isSame = [&](const Shape& other) {
      return other.kind == shape.kind && other.x == shape.x && other.y == shape.y && other.facing == shape.facing &&
             other.radius == shape.radius;
    };
    if (found.shapes.size() < (isShot ? kMostShots : kMostShapes) && std::ranges::none_of(found.shapes, isSame))
      found.shapes.push_back(shape);
  }

  Sim sim_;
  WorldState& world_;
  CastRequest request_;
  /// That of the cast.
  Age firstAge_ = 0;
  std::vector<Age> zones_;
  bool wasPushed_ = false;
};

}  // namespace

Rehearsed rehearse(const Sim& live, const CastRequest& request) {
  if (live.host || !live.world[request.unit].alive) return {};
  Rehearsal rehearsal(live, request);
  try {
    rehearsal.play();
  } catch (const Halt&) {  // NOLINT(bugprone-empty-catch): what it has found so far will do.
  }
  return std::move(rehearsal.found);
}

}  // namespace gaslab::impl::play
