// Actions that raise walls, and that find, turn and end what is in the world.
#include "model/registry.h"
#include "sim/actions/categories.h"
#include "sim/actions/keeping.h"
#include "sim/flow/act.h"
#include "sim/flow/events.h"
#include "sim/space/projectiles.h"
#include "sim/space/search.h"
#include "sim/space/things.h"
#include "sim/space/walls.h"
#include "sim/space/zones.h"
#include "sim/units.h"

namespace gaslab::impl {

template <>
inline constexpr std::array<std::string_view, 4> kChoices<Stops>{"Units", "Shots", "Homing", "Sight"};

namespace {

struct CreateWall : Keeping {
  PlaceExpr from, to, at;
  NumberExpr length, ring;
  SpanExpr lifetime;
  std::vector<Stops> stops;
  TeamExpr team;
  TagList projectileTags;
  Routine onBlock;

  static void describe(ActionSchema<CreateWall>& s) {
    using W = CreateWall;
    s.about("CreateWall", "Raises a wall: from one place to another, across the line of the cast, or in a ring.");
    s.field("From", &W::from, "One end.");
    s.field("To", &W::to, "The other end.");
    s.field("Length", &W::length, "A wall this long, at right angles to the line from `$SELF` to `At`.")
        .of(Quantity::Length)
        .bold();
    s.field("Ring", &W::ring, "A ring of twelve sides with this radius, around `At`.").of(Quantity::Length);
    s.field("At", &W::at, "Its middle.").byDefault("$POINT");
    s.field("Lifetime", &W::lifetime, "Seconds until it goes.").of(Quantity::Time).byDefault("Infinite");
    s.field("Stops", &W::stops,
            "By default `Units`, directional `Shots` and `Sight`. `Homing` is for tracking projectiles.");
    s.field("Team", &W::team, "Whose units and shots it stops.").byDefault("$ALL");
    s.field("ProjectileTags", &W::projectileTags, kProjectileTagsHelp).use(TagUse::TestsLabels);
    s.field("OnBlock", &W::onBlock,
            "Runs for each projectile that it stops, with its owner as `$TARGET`. A `Redirect` there saves it.");
    describeKeeping(s);
    s.exactlyOneOf({"From", "Length", "Ring"});
    s.needs("From", {"To"});
    s.needs("To", {"From"});
    s.needs("At", {"Length", "Ring"});
    s.spec.lifetimeField = "Lifetime";
    s.spec.yields = true;
  }

  void run(Act& act) const {
    Sim& sim = act.sim;
    const Context& context = act.context;
    const std::vector<Point> corners = cornersFor(act);
    if (sim.world.walls.size() + corners.size() - 1 > kMaxWalls)
      return sim.fail(act.source(), Msg::TooManyWalls, kMaxWalls);
    Wall wall{.team = act.value(team).team(), .owner = context.self, .ability = context.ability};
    wall.until = std::max(sim.after(act.number(lifetime)), sim.present() + 1);
    if (!stops.empty()) wall.stops = 0;
    for (const Stops each : stops) wall.stops |= bitOf(each);
    wall.shotTags = withTags(sim, {}, projectileTags);
    wall.onBlock = onBlock;
    if (onBlock.given()) wall.context = context;
    const Point sum = corners.front() + corners[ring.given() ? corners.size() / 2 : 1];
    wall.thing = addThing(sim, context, context.ability ? sim.model[context.ability].nameText : TextId{0},
                          {{scaled(sum.x, 1, 2), scaled(sum.y, 1, 2)}});
    for (std::size_t i = 1; i < corners.size(); ++i) {
      wall.from = corners[i - 1];
      wall.to = corners[i];
      addWall(sim, wall, act.source());
    }
    act.keep(as, wall.thing, untilEnd);
  }

  std::vector<Point> cornersFor(const Act& act) const {
    constexpr int kSides = 12;
    if (from.given()) return {act.where(from, {}), act.where(to, {})};
    const Unit& self = act.sim.world[act.context.self];
    const Point middle = act.where(at, {});
    const Point heading = directionTo(self.position, middle, self.facing);
    const Number reach = withinWorld(ring.given() ? act.number(ring) : scaled(act.number(length), 1, 2));
    const Axes axes(middle, heading);
    if (length.given()) return {axes.toWorld({kZero, -reach}), axes.toWorld({kZero, reach})};
    std::vector<Point> corners;
    for (int corner = 0; corner <= kSides; ++corner)
      corners.push_back(
          Axes(middle, rotated(heading, Number::whole(corner % kSides * 360 / kSides))).toWorld({reach, kZero}));
    return corners;
  }
};

/// A search for projectiles or for areas, by their middles.
struct FindThings : Region {
  Variable as;
  TagQuery tags;
  NumberExpr maxCount;

  template <class Action>
  static void describeFinding(ActionSchema<Action>& s, std::string_view name, std::string_view help) {
    s.about(name, help);
    describeRegion(s);
    s.declared("Team").help = "Whose count, as `$SELF` sees them.";
    s.declared("Where").help = "A condition on the owner of each, who is `$IT`.";
    s.field("Tags", &FindThings::tags, "Only those of abilities with these asset tags.").use(TagUse::TestsLabels);
    s.field("MaxCount", &FindThings::maxCount, "Keep only this many.").of(Quantity::Count);
    s.field("As", &FindThings::as, "A variable to keep the list in.").required().keeping(ValueType::Things);
    s.spec.yields = true;
  }

  void keepAmong(Act& act, std::vector<Cell> things) const {
    Sim& sim = act.sim;
    const Point anchor = anchorOf(sim.world, act.context);
    const std::optional<Figure> figure =
        hasShape() ? std::optional(figureOf(sim, act.context, *this, anchor, facingOf(sim.world, act.context)))
                   : std::nullopt;
    const auto placeOf = [&](Cell thing) { return bodyOf(sim.world, thingIn(thing)).position; };
    sim.charge(things.size() / 8);
    std::erase_if(things, [&](Cell thing) {
      return (figure && !figure->contains(placeOf(thing))) || !isOfKind(sim, thingIn(thing), tags) ||
             !isOwnedWithin(sim, act.context, *this, sim.world.things[thingIn(thing)].owner);
    });
    sortBy(things, [&](Cell thing) { return distanceBetween(figure ? figure->center : anchor, placeOf(thing)); });
    things.resize(std::min<std::size_t>(
        {things.size(), kMaxListItems, static_cast<std::size_t>(act.count(maxCount, kMaxListItems))}));
    sim.chargeInFull(things.size() / 16);
    act.keepFinds(as, makeList(sim.world, ValueType::Things, things));
  }
};

struct FindProjectiles : FindThings {
  static void describe(ActionSchema<FindProjectiles>& s) {
    describeFinding(s, "FindProjectiles", "Finds projectiles in flight, nearest first.");
  }

  void run(Act& act) const {
    std::vector<Cell> all;
    for (const ProjectileId id : act.sim.world.projectileOrder) {
      if (const Projectile* flying = act.sim.world.projectiles.find(id)) all.push_back(cellOf(flying->context.thing));
    }
    keepAmong(act, std::move(all));
  }
};

struct FindAreas : FindThings {
  static void describe(ActionSchema<FindAreas>& s) {
    describeFinding(s, "FindAreas", "Finds areas by their middles, nearest first.");
  }

  void run(Act& act) const {
    std::vector<Cell> all;
    for (const ZoneId id : act.sim.world.zoneOrder) {
      if (const Zone* zone = act.sim.world.zones.find(id); zone && zone->area && zone->open)
        all.push_back(cellOf(zone->context.thing));
    }
    keepAmong(act, std::move(all));
  }
};

/// The values of a field, or else the projectile or area whose actions these are, or that the event is about.
std::vector<Cell> chosenThings(const Act& act, const Expr& written) {
  if (written.given()) return itemsOf(act.sim.world, written.type, act.value(written));
  const ThingId own = act.context.thing ? act.context.thing : thingOf(act.sim.world, act.context.event);
  if (!own) act.sim.fail(act.source(), Msg::NoThingHere, act.instruction.spec->name());
  return {cellOf(own)};
}

struct Destroy {
  ThingsExpr what;

  static void describe(ActionSchema<Destroy>& s) {
    s.about("Destroy", "Ends projectiles, areas, walls or summons, as if their time were up.");
    s.field("What", &Destroy::what, "Which; by default, the one whose actions these are, or else the event's.")
        .also("Target")
        .bold();
    s.spec.yields = true;
  }

  void run(Act& act) const {
    for (const Cell each : chosenThings(act, what)) {
      const UnitId unit = what.type == ValueType::Units ? firstOf(act.sim.world, each) : UnitId{};
      if (unit && !act.sim.world[unit].owner)
        act.sim.fail(act.source(), Msg::NotASummon, act.sim.nameOf(unit));
      else if (unit)
        dismiss(act.sim, unit);
      else if (what.type != ValueType::Units && thingIn(each))
        destroyThing(act.sim, thingIn(each));
    }
  }
};

struct CopyProjectile : Keeping {
  ThingsExpr what;
  AimExpr target, from;
  NumberExpr angle;

  static void describe(ActionSchema<CopyProjectile>& s) {
    using C = CopyProjectile;
    s.about("CopyProjectile", "Launches a copy of a projectile in flight, with its owner and all that it carries.");
    s.field("Projectile", &C::what, "Which; by default, the one whose actions these are, or else the event's.").bold();
    s.field("Target", &C::target, "A place, or units to launch one at each of. By default it is aimed as the first.");
    s.field("From", &C::from, "Where it starts; by default, where the first is.");
    s.field("Angle", &C::angle, "Turns a directional one, in degrees to the left.").byDefault("0");
    describeKeeping(s);
    s.spec.yields = true;
  }

  void run(Act& act) const {
    if (what.type == ValueType::Units) return act.sim.fail(what.source, Msg::WrongType, Msg::TypeThing, Msg::TypeUnits);
    for (const Cell each : chosenThings(act, what)) {
      const ProjectileId id = thingIn(each) ? act.sim.world.things[thingIn(each)].projectile : ProjectileId{};
      if (id) copy(act, act.sim.world.projectiles[id]);
    }
  }

  void copy(Act& act, const Projectile& first) const {
    const std::optional<Point> start = from.given() ? act.placeOf(from) : first.position;
    if (!start) return;
    const auto send = [&](const Context& context, UnitId unit, Point to) {
      act.keep(as, launch(act.sim, context, {first.def, *start, unit, to, act.number(angle, kZero), &first}), untilEnd);
    };
    if (!target.given()) return send(first.context, first.target, first.leg.to);
    forEachAim(act.sim.world, first.context, target.type, act.value(target), send);
  }
};

struct Redirect {
  ThingsExpr what;
  AimExpr target;
  UnitsExpr owner;

  static void describe(ActionSchema<Redirect>& s) {
    s.about("Redirect",
            "Turns a projectile, with all that it carries, and starts its flight anew. An area is moved there, and "
            "follows a unit.");
    s.field("Projectile", &Redirect::what, "Which; by default, the one whose actions these are, or else the event's.")
        .also("Area")
        .bold();
    s.field("Target", &Redirect::target, "A unit or a place.").required();
    s.field("Owner", &Redirect::owner, "Its `$SELF` from now on; by default, it keeps its own.");
    s.spec.yields = true;
  }

  void run(Act& act) const {
    Sim& sim = act.sim;
    if (what.type == ValueType::Units) return sim.fail(what.source, Msg::WrongType, Msg::TypeThing, Msg::TypeUnits);
    const Cell aim = act.value(target);
    const UnitId unit = target.type == ValueType::Units ? firstOf(sim.world, aim) : UnitId{};
    if (target.type == ValueType::Units && !unit) return;
    const Point place = unit ? sim.world[unit].position : aim.point();
    for (const Cell each : chosenThings(act, what)) {
      if (!thingIn(each)) continue;
      const Thing& thing = sim.world.things[thingIn(each)];
      const UnitId taker = act.who(owner);
      if (thing.projectile) redirect(sim, thing.projectile, taker ? taker : thing.owner, unit, place);
      if (thing.zone) moveArea(sim, thing.zone, {place, unit}, taker ? taker : thing.owner);
    }
  }
};

}  // namespace

void addThingActions(Registry& registry) {
  registry.addActions<CreateWall, FindProjectiles, FindAreas, CopyProjectile, Redirect, Destroy>("Space");
}

}  // namespace gaslab::impl
