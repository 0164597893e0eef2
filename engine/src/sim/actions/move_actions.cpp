#include "model/registry.h"
#include "sim/actions/categories.h"
#include "sim/flow/act.h"
#include "sim/space/motion.h"
#include "sim/space/search.h"

namespace gaslab::impl {
namespace {

struct MoveUnit {
  AimExpr to, toward, away;
  UnitsExpr follow;
  NumberExpr distance, duration, speed, radius;
  bool wait = true;
  bool untilEnd = false;
  TeamExpr team;
  Routine onHit, onWall;
  Condition throughWalls;

  static void describe(ActionSchema<MoveUnit>& s) {
    using M = MoveUnit;
    s.about("Move", "A dash, a push, a pull or, with neither `Duration` nor `Speed`, a teleport.");
    s.aimed("").help =
        "Who moves. By default `$SELF`; but `$TARGET` if it goes to, toward, away from or after `$SELF`.";
    s.field("To", &M::to, "Where it ends. At a unit, it stops where their edges meet.");
    s.field("Toward", &M::toward, "A place to go `Distance` toward.");
    s.field("Away", &M::away, "A place to go `Distance` away from.");
    s.field("Follow", &M::follow,
            "A unit to be carried along by, for the `Duration` or else until this cast or effect ends; or with a "
            "`Speed`, to chase until it is reached.");
    s.field("Distance", &M::distance, "How far. With `Follow`, the length of the leash that it is dragged on.")
        .of(Quantity::Length);
    s.field("Duration", &M::duration, "How long it takes.").of(Quantity::Time);
    s.field("Speed", &M::speed, "Distance a second.").of(Quantity::Length);
    s.field("Wait", &M::wait, "Whether the sequence waits until it is over.").byDefault("true");
    s.field("UntilEnd", &M::untilEnd, "It stops when this cast or effect ends.").byDefault("false");
    s.field("OnHit", &M::onHit, "Runs once for each unit that it touches, as `$TARGET`.");
    s.field("Radius", &M::radius, "How near counts as touching.").of(Quantity::Length).byDefault("0.5");
    s.field("Team", &M::team, "Whose units it can touch.").byDefault("$ENEMY");
    s.field("OnWall", &M::onWall, "Runs if a wall stops it, with the mover as `$TARGET`.");
    s.field("ThroughWalls", &M::throughWalls, "Whether it passes walls. By default only a teleport `To` a place does.");
    s.exactlyOneOf({"To", "Toward", "Away", "Follow"});
    s.atMostOneOf({"Duration", "Speed"});
    s.needs("Distance", {"Toward", "Away", "Follow"});
    for (const std::string_view field : {"Toward", "Away"}) s.needs(field, {"Distance"});
    for (const std::string_view field : {"Radius", "Team"}) s.needs(field, {"OnHit"});
    s.spec.branches = true;
  }
  void run(Act& act) const {
    Sim& sim = act.sim;
    const UnitId mover = act.unit ? act.unit : usualMover(act);
    if (!mover || !act.reaches(mover)) return;
    const Point from = sim.world[mover].position;
    const UnitId leader = act.who(follow);
    if (follow.given() && (!leader || leader == mover)) return;
    const std::optional<Point> end = leader ? sim.world[leader].position : destination(act, mover);
    if (!end) return;
    const Number pace = act.number(speed);
    if (speed.given() && pace <= kZero) return sim.fail(speed.source, Msg::SpeedNotPositive, pace);
    const Tick ticks = sim.settings.rate.span(act.number(duration));
    const bool isTimed = ticks > 0 || pace > kZero;
    startMove(sim,
              {.unit = mover,
               .context = act.context.aimedAt(act.context.target),
               .leg = Leg::between(from, *end, pace),
               .ticks = ticks,
               .start = sim.now(),
               .onHit = onHit,
               .radius = withinWorld(act.number(radius)),
               .team = act.value(team).team(),
               .waiter = wait && act.at && (isTimed || !leader) ? act.id : SequenceId{},
               .onWall = onWall,
               .passesWalls = throughWalls.given() ? act.test(throughWalls) : to.given() && !isTimed,
               .untilEnd = untilEnd,
               .leader = leader,
               .offset = leader ? from - *end : Point{},
               .leash = leader && distance.given() ? std::optional(withinWorld(act.number(distance))) : std::nullopt},
              act.source());
  }
  static std::optional<Point> beside(const WorldState& world, UnitId mover, UnitId other) {
    if (!other) return std::nullopt;
    const Point from = world[mover].position;
    const Point there = world[other].position;
    const Number sizes = world[mover].radius + world[other].radius;
    return sizes == kZero ? there : stepToward(there, from, std::min(sizes, distanceBetween(from, there)));
  }

  /// Nobody moves away from themselves.
  UnitId usualMover(const Act& act) const {
    const Context& context = act.context;
    const auto isOwn = [&](const Expr* mark) {
      return mark->isSelf() || (mark->type == ValueType::Units && mark->isConstant() && act.who(*mark) == context.self);
    };
    return std::ranges::any_of(std::array<const Expr*, 4>{&to, &toward, &away, &follow}, isOwn) ? context.target
                                                                                                : context.self;
  }

  std::optional<Point> destination(Act& act, UnitId mover) const {
    const Point from = act.sim.world[mover].position;
    if (to.type == ValueType::Point) return act.placeOf(to);
    if (to.given()) return beside(act.sim.world, mover, act.who(to));
    const std::optional<Point> mark = act.placeOf(toward.given() ? toward : away);
    if (!mark) return std::nullopt;
    const Point facing = facingOf(act.sim.world, act.context);
    const Point heading = toward.given() ? directionTo(from, *mark, facing) : directionTo(*mark, from, facing);
    return Axes(from, heading).toWorld({withinWorld(act.number(distance)), kZero});
  }
};

struct StopMove {
  static void describe(ActionSchema<StopMove>& s) {
    s.about("StopMove", "Ends a unit's dash or push where it now is, as a knock-down does.");
    s.aimed();
    s.spec.yields = true;
  }
  static void run(Act& act) {
    if (act.reaches(act.unit) && !resistsMove(act.sim, act.unit, act.context.self, act.source()))
      stopMove(act.sim, act.unit);
  }
};

struct RotateTo {
  AimExpr target;

  static void describe(ActionSchema<RotateTo>& s) {
    s.about("RotateTo", "Turns `$SELF` to face something.");
    s.field("Target", &RotateTo::target, "A unit or a place.").bold().byDefault("$TARGET");
  }
  void run(Act& act) const {
    if (const std::optional<Point> place = act.placeOf(target)) turnToward(act.sim, act.context.self, *place);
  }
};

}  // namespace

void addMoveActions(Registry& registry) { registry.addActions<MoveUnit, StopMove, RotateTo>("Space"); }

}  // namespace gaslab::impl
