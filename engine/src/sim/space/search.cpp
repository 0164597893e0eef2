#include "sim/space/search.h"

#include "sim/expr/verdict.h"

namespace gaslab::impl {
namespace {

/// Shuffles the first `count` into place.
void drawAtRandom(Sim& sim, std::vector<UnitId>& units, std::size_t count) {
  for (std::size_t i = 0; i < count && i + 1 < units.size(); ++i) {
    std::swap(units[i], units[i + static_cast<std::size_t>(sim.dice->below(units.size() - i))]);
  }
}

Number sortKey(Sim& sim, Context& context, const Sort& sort, Point center) {
  if (sort.lowest.given()) return numberOf(sim, context, sort.lowest);
  if (sort.highest.given()) return -numberOf(sim, context, sort.highest);
  const Number distance = distanceBetween(center, sim.world[context.it].position);
  return sort.order == SortOrder::Nearest ? distance : -distance;
}

void sortUnits(Sim& sim, Context context, const Sort& sort, Point center, std::vector<UnitId>& units) {
  const std::size_t first = sim.stack.size();
  for (const UnitId unit : units) {
    context.it = unit;
    sim.stack.push({sortKey(sim, context, sort, center).millionths, unit.index});
  }
  const auto unitIn = [](const Cell& cell) { return UnitId::at(static_cast<std::size_t>(cell.second)); };
  const std::span<Cell> keyed(sim.stack.begin() + first, sim.stack.end());
  std::ranges::sort(keyed, {},
                    [&](const Cell& cell) { return std::pair(cell.first, sim.world.roster.turnOf(unitIn(cell))); });
  std::ranges::transform(keyed, units.begin(), unitIn);
  sim.stack.truncate(first);
}

void orderAndTrim(Sim& sim, const Context& context, const Search& wanted, Point center, std::vector<UnitId>& found) {
  const std::size_t most = wanted.maxCount.given() ? countOf(numberOf(sim, context, wanted.maxCount)) : found.size();
  const std::size_t kept = std::min(most, found.size());
  const std::optional<Sort>& sort = wanted.sort;
  const bool isRandom = !sort || (sort->order == SortOrder::Random && !sort->lowest.given() && !sort->highest.given());
  if (!isRandom)
    sortUnits(sim, context, *sort, center, found);
  else if (sort || kept < found.size())
    drawAtRandom(sim, found, kept);
  found.resize(kept);
  if (!sort) std::ranges::sort(found, sim.world.roster.before());
}

void dropExcluded(Sim& sim, const Context& context, const Search& wanted, std::vector<UnitId>& found) {
  for (const UnitsExpr& exclusion : wanted.exclude) {
    const Cell excluded = evaluate(sim, context, exclusion);
    std::erase_if(found, [&](UnitId unit) { return groupHas(sim.world, excluded, unit); });
  }
}

ListedId whoStandsAt(const Sim& sim, Point place) {
  std::vector<UnitId> near;
  gatherNear(sim.world, place, kZero, near);
  const auto there = std::ranges::find_if(near, [&](UnitId unit) { return sim.world[unit].position == place; });
  return there == near.end() ? ListedId{} : sim.listed(*there);
}

void noteSearch(Sim& sim, const Context& context, const Search& wanted, Source source,
                const std::optional<Figure>& figure, const std::vector<UnitId>& found) {
  const bool picks = wanted.maxCount.given();
  sim.note({.kind = EventKind::Search,
            .variant = picks,
            .unit = context.self,
            .source = source,
            .a = Number::whole(std::ssize(found))});
  if (sim.batch) sim.batch->sought(context, !found.empty());
  if (sim.batch && figure) sim.batch->searched(context, *figure);
  if (!sim.trace) return;
  TraceDetail& detail = sim.trace->addDetail();
  detail.text = namesOf(sim, found);
  if (figure) detail.shape = figure->toShape();
  if (figure && picks) detail.around = whoStandsAt(sim, figure->center);
}

/// The best of the units that it has been offered.
struct NearestSearch {
  const Sim& sim;
  const WorldState& world;
  UnitId self;
  Team team;
  const std::function<bool(UnitId)>& suits;
  bool dead;
  Number bound;
  UnitId nearest;

  void offer(UnitId unit) {
    const Point from = world[self].position;
    const Point there = world[unit].position;
    if (unit == self || !isOfTeam(world, self, unit, team, dead) || !isWithin(from, there, bound)) return;
    const Number distance = distanceBetween(from, there);
    if (nearest && distance == bound && world.roster.before()(nearest, unit)) return;
    if (isHidden(sim, self, unit) || (suits && !suits(unit))) return;
    nearest = unit;
    bound = distance;
  }
};

}  // namespace

Point anchorOf(const WorldState& world, const Context& context) {
  if (context.anchor == Anchor::Point) return context.point;
  return world[context.anchor == Anchor::Holder ? context.holder : context.self].position;
}

Figure figureOf(Sim& sim, const Context& context, const Region& region, Point anchor, Point facing) {
  Figure figure{.facing = facing};
  if (region.circle) {
    figure.center = pointOf(sim, context, region.circle->center, anchor);
    figure.radius = withinWorld(numberOf(sim, context, region.circle->radius));
  } else if (region.box) {
    const Axes axes(pointOf(sim, context, region.box->center, anchor), facing);
    figure.kind = ShapeKind::Box;
    figure.center = axes.toWorld(pointOf(sim, context, region.box->offset));
    figure.size = pointOf(sim, context, region.box->size);
  } else {
    figure.kind = ShapeKind::Cone;
    figure.center = pointOf(sim, context, region.cone->center, anchor);
    figure.radius = withinWorld(numberOf(sim, context, region.cone->radius));
    figure.angle = std::max(kZero, numberOf(sim, context, region.cone->angle));
  }
  return figure;
}

void applyFilter(Sim& sim, const Context& context, const Filter& filter, std::vector<UnitId>& units) {
  const Team team = evaluate(sim, context, filter.team).team();
  std::erase_if(units, [&](UnitId unit) {
    return !isOfTeam(sim.world, context.self, unit, team, filter.dead) || isUntargetable(sim, context.self, unit);
  });
  if (!filter.where.given()) return;
  Context seen = context;
  std::size_t kept = 0;
  for (const UnitId unit : units) {
    seen.it = unit;
    if (holds(sim, seen, filter.where)) units[kept++] = unit;
  }
  units.resize(kept);
}

bool isOwnedWithin(Sim& sim, const Context& context, const Filter& filter, UnitId owner) {
  Context seen = context;
  seen.it = owner;
  return isOnSide(sim.world, context.self, owner, evaluate(sim, context, filter.team).team()) &&
         holds(sim, seen, filter.where);
}

void findInside(Sim& sim, const Context& context, const Figure& figure, const Filter& filter,
                std::vector<UnitId>& found) {
  gatherNear(sim.world, figure.center, figure.reach(), found);
  sim.charge(found.size() / 8);
  std::erase_if(found, [&](UnitId unit) { return !figure.touches(sim.world[unit].position, sim.world[unit].radius); });
  applyFilter(sim, context, filter, found);
}

void search(Sim& sim, const Context& context, const Search& wanted, Source source, std::vector<UnitId>& found) {
  const Unit& self = sim.world[context.self];
  std::optional<Figure> figure;
  if (wanted.hasShape()) {
    figure = figureOf(sim, context, wanted, anchorOf(sim.world, context), facingOf(sim.world, context));
    findInside(sim, context, *figure, wanted, found);
  } else {
    found = sim.world.roster.byInitiative;
    sim.charge(found.size() / 8);
    applyFilter(sim, context, wanted, found);
  }
  dropExcluded(sim, context, wanted, found);
  orderAndTrim(sim, context, wanted, figure ? figure->center : self.position, found);
  noteSearch(sim, context, wanted, source, figure, found);
}

void searchAmong(Sim& sim, const Context& context, const Search& wanted, Source source, std::vector<UnitId>& found) {
  std::ranges::sort(found, sim.world.roster.before());
  applyFilter(sim, context, wanted, found);
  dropExcluded(sim, context, wanted, found);
  orderAndTrim(sim, context, wanted, sim.world[context.self].position, found);
  noteSearch(sim, context, wanted, source, std::nullopt, found);
}

UnitId nearestOther(Sim& sim, UnitId self, Team team, const std::function<bool(UnitId)>& suits, bool dead) {
  constexpr Number kNextDoor = Number::whole(8);
  WorldState& world = sim.world;
  const Point from = world[self].position;
  const Number anywhere = kFurthest * Number::whole(4);
  UnitList near(sim);
  const bool sawAll = !world.grid.gather(from, kNextDoor, near);
  const std::span<const UnitId> first = sawAll ? world.roster.byInitiative : near;
  NearestSearch search{sim, world, self, team, suits, dead, sawAll ? anywhere : kNextDoor};
  sim.charge(first.size() / 8);
  for (const UnitId unit : first) search.offer(unit);
  if (search.nearest || sawAll) return search.nearest;

  search.bound = anywhere;
  // The tree's shape depends on who has looked, so nothing may be charged for what it visits.
  if (suits || dead) sim.charge(world.roster.byInitiative.size() / 8);
  if (!suits && !dead && world.tree.prepare(world))
    world.tree.visitNear({from, world[self].team, team, search.bound}, [&](UnitId unit) { search.offer(unit); });
  else
    for (const UnitId unit : world.roster.byInitiative) search.offer(unit);
  return search.nearest;
}

}  // namespace gaslab::impl
