#include "host/physics.h"

#include "host/session.h"
#include "sim/effects/tags.h"
#include "sim/space/projectiles.h"

namespace gaslab::host {
namespace {

Point gamesPoint(impl::Point point) { return {point.x, point.y}; }

PendingMove pendingMove(const impl::Sim& sim, const impl::Crossing& crossing) {
  const UnitId unit = unitId(sim.world, crossing.unit);
  PendingMove pending{.unit = unit,
                      .from = gamesPoint(crossing.from),
                      .to = gamesPoint(crossing.to),
                      .radius = sim.world[crossing.unit].radius,
                      .source = unit,
                      .throughWalls = matches(sim, crossing.unit, sim.model.rules.phasingTags)};
  if (!crossing.move) return pending;
  const impl::Move& move = sim.world.moves[crossing.move];
  pending.kind = move.isOwn() ? MoveKind::Dash : MoveKind::Push;
  if (crossing.isInstant) pending.kind = MoveKind::Teleport;
  pending.source = unitId(sim.world, move.context.self);
  if (move.context.ability) pending.ability = sim.model[move.context.ability].name;
  pending.throughWalls = pending.throughWalls || move.passesWalls;
  return pending;
}

PendingFlight pendingFlight(const impl::Sim& sim, const impl::Crossing& crossing) {
  const impl::Projectile& projectile = sim.world.projectiles[crossing.projectile];
  const impl::ProjectileDef& def = sim.model[projectile.def];
  return {.serial = serialOf(crossing.projectile),
          .name = def.name,
          .owner = unitId(sim.world, projectile.context.self),
          .from = gamesPoint(crossing.from),
          .to = gamesPoint(crossing.to),
          .radius = projectile.radius,
          .tracking = !def.isDirectional()};
}

/// Nothing once it has ended.
impl::ProjectileId flyingAs(const impl::WorldState& world, std::uint64_t serial) {
  const auto found = std::ranges::find(world.projectileOrder, serial, serialOf);
  return found != world.projectileOrder.end() && world.projectiles.has(*found) ? *found : impl::ProjectileId{};
}

}  // namespace

std::uint64_t serialOf(impl::ProjectileId projectile) {
  return (std::uint64_t{projectile.generation} << kIndexBits | projectile.index) % (std::uint64_t{1} << 53);
}

std::optional<impl::Obstacle> askAbout(const Session& session, const impl::Crossing& crossing) {
  const Listeners& listeners = *session.listeners;
  if (!hasSayIn(listeners, crossing)) return std::nullopt;
  if (crossing.projectile) {
    const std::optional<Point> wall = listeners.blockFlight(pendingFlight(*session.sim, crossing));
    return wall ? std::optional(impl::Obstacle{bounded(*wall)}) : std::nullopt;
  }
  const std::optional<Obstacle> met = listeners.adjustMove(pendingMove(*session.sim, crossing));
  return met ? std::optional(impl::Obstacle{bounded(met->at), met->slides}) : std::nullopt;
}

Reply obeyEndProjectile(Session& session, const Command& command) {
  const impl::ProjectileId id = flyingAs(session.sim->world, command.serial);
  if (!id) return {};
  if (command.point)
    blockFlight(*session.sim, id, *command.point);
  else
    endFlight(*session.sim, id);
  return {.worked = true};
}

Reply obeyHitWithProjectile(Session& session, const Command& command) {
  const impl::ProjectileId id = flyingAs(session.sim->world, command.serial);
  return {.worked = id && touchWith(*session.sim, id, command.unit, command.point)};
}

}  // namespace gaslab::host
