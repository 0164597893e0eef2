#include "lab/play/aiming.h"

#include "core/vectors.h"
#include "lab/play/order.h"
#include "lab/play/rehearsal.h"
#include "lab/play/slots.h"
#include "sim/abilities/grants.h"
#include "sim/space/search.h"

namespace gaslab::impl::play {
namespace {

/// How near its edge the pointer must be to single a unit out.
constexpr Number kPointerReach = Number::whole(1);
constexpr Number kUsualDash = Number::whole(10);
constexpr std::size_t kMostCandidates = 12;
/// More than snapping can add to a distance.
constexpr Number kSnapMargin{Number::kScale / 10};

bool isInRange(Sim& sim, CastRequest request) {
  request.isEarly = true;
  Verdict verdict(sim, nullptr);
  checkRange(verdict, sim, aim(sim, request));
  return verdict.passed();
}

/// Nearest to the pointer first.
std::vector<UnitId> candidatesFor(const Sim& sim, const CastRequest& request, Point pointer) {
  const AbilityDef& def = sim.model[request.ability];
  const Team team = def.targeting == Targeting::Ally ? Team::Ally : Team::Enemy;
  std::vector<UnitId> units = sim.world.roster.oldestFirst;
  std::erase_if(units, [&](UnitId unit) {
    const bool isThere = sim.world[unit].alive || (def.revives && sim.world[unit].present);
    return !isThere || !isOnSide(sim.world, request.unit, unit, team) || isHidden(sim, request.unit, unit);
  });
  sortBy(units, [&](UnitId unit) { return distanceBetween(pointer, sim.world[unit].position); });
  units.resize(std::min(units.size(), kMostCandidates));
  return units;
}

UnitId targetAt(Sim& sim, CastRequest request, Point pointer) {
  const std::vector<UnitId> candidates = candidatesFor(sim, request, pointer);
  if (candidates.empty()) return {};
  // Whom it suits does not depend on whether it is ready.
  request.free = request.isEarly = true;
  UnitId nearest;
  for (const UnitId unit : candidates) {
    request.target = unit;
    if (readinessOf(sim, request) != Result::Success) continue;
    const Unit& body = sim.world[unit];
    if (isWithin(pointer, body.position, body.radius + kPointerReach) || isInRange(sim, request)) return unit;
    if (!nearest) nearest = unit;
  }
  return nearest ? nearest : candidates.front();
}

Point withinRange(Sim& sim, SlotId slot, Point pointer) {
  const Unit& body = sim.world[sim.world[slot].unit];
  const std::optional<Number> range = rangeOf(sim, contextOf(sim, slot));
  if (!range || isWithin(body.position, snapped(pointer), *range + body.radius)) return snapped(pointer);
  return snapped(stepToward(body.position, pointer, std::max(kZero, *range + body.radius - kSnapMargin)));
}

}  // namespace

CastRequest aimedAt(Sim& sim, SlotId slot, const Pointing& pointing) {
  CastRequest request = requestFor(sim, slot);
  const Targeting targeting = sim.model[request.ability].targeting;
  std::optional<Point> pointer = pointing.pointer;
  if (!pointer && targeting == Targeting::Point && pointing.heading != Point{} && rehearse(sim, request).movesCaster)
    pointer = Axes(sim.world[request.unit].position, pointing.heading).toWorld({kUsualDash, kZero});
  if (!pointer || targeting == Targeting::Self) return request;
  if (targeting == Targeting::Point)
    request.point = withinRange(sim, slot, *pointer);
  else
    request.target = targetAt(sim, request, *pointer);
  return request;
}

AimPreview previewOf(Sim& sim, const CastRequest& request) {
  const Context context = aim(sim, request).context;
  AimPreview preview{.ability = sim.model[request.ability].name,
                     .spot = {context.point.x, context.point.y},
                     .target = sim.listed(context.target).exposed(),
                     .range = rangeOf(sim, context),
                     .isInRange = isInRange(sim, request),
                     .shapes = rehearse(sim, request).shapes};
  if (preview.range) preview.range = *preview.range + sim.world[request.unit].radius;
  return preview;
}

}  // namespace gaslab::impl::play
