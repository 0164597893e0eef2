#include "sim/actions/categories.h"
#include "sim/flow/act.h"
#include "sim/flow/frames.h"
#include "sim/space/motion.h"
#include "sim/space/projectiles.h"
#include "sim/space/search.h"
#include "sim/space/zones.h"
#include "sim/units.h"

namespace gaslab::impl {

namespace {

struct FindSkillTarget : Search {
  Variable as;

  static void describe(ActionSchema<FindSkillTarget>& s) {
    s.about("FindSkillTarget", "Finds living units, which become `$SKILL_TARGET`. With no shape it looks everywhere.");
    s.also("FindSkillTargetInRange");
    describeSearch(s);
    s.field("As", &FindSkillTarget::as, "A variable to use in place of `$SKILL_TARGET`.");
  }
  void run(Act& act) const {
    UnitList found(act.sim);
    search(act.sim, act.context, *this, act.source(), found);
    act.keepFinds(as, makeGroup(act.sim.world, found));
  }
};

struct CreateProjectile {
  Ref<ProjectileDef> projectile;
  AimExpr target, from;
  NumberExpr angle;

  static void describe(ActionSchema<CreateProjectile>& s) {
    using C = CreateProjectile;
    s.about("CreateProjectile", "Launches one of the ability's `Projectiles`.");
    s.field("ProjectileName", &C::projectile, "Which.").bold().required();
    s.field("Target", &C::target,
            "A place, or units to launch one at each of. By default `$TARGET`, or else `$POINT`.");
    s.field("From", &C::from, "Where it starts.").byDefault("$SELF");
    s.field("Angle", &C::angle, "Turns a directional one, in degrees to the left.").byDefault("0");
  }
  void run(Act& act) const {
    const Id<ProjectileDef> def = act.named(projectile);
    const Context& context = act.context;
    if (!def) return;
    if (target.type == ValueType::Point) return shoot(act, context, def, {}, act.value(target).point());
    const Cell group = target.given() ? act.value(target) : Cell::of(context.target);
    const bool needsNoUnit = context.aimedAtPoint || act.sim.model[def].isDirectional();
    if (!target.given() && !context.target && needsNoUnit) return shoot(act, context, def, {}, context.point);
    for (std::int64_t i = 0; i < group.first; ++i) {
      const UnitId unit = memberOf(act.sim.world, group, i);
      if (unit) shoot(act, context.aimedAt(unit), def, unit, act.sim.world[unit].position);
    }
  }
  void shoot(Act& act, const Context& context, Id<ProjectileDef> def, UnitId unit, Point to) const {
    const std::optional<Point> start = act.placeOf(from);
    if (start) launch(act.sim, context, {def, *start, unit, to, numberOf(act.sim, context, angle)});
  }
};

struct CreateArea {
  Ref<AreaDef> area;
  AimExpr at;
  Typed<Expects::UnitsOrFlag> follow;

  static void describe(ActionSchema<CreateArea>& s) {
    s.about("CreateArea", "Places one of the ability's `Areas`.");
    s.field("AreaName", &CreateArea::area, "Which.").bold().required();
    s.field("At", &CreateArea::at, "Where.").byDefault("$POINT");
    s.field("Follow", &CreateArea::follow,
            "A unit that it moves with. `true` means the unit in `At`, or else `$SELF`.");
    s.spec.lifetimeField = "the area's own Duration";
  }
  void run(Act& act) const {
    const Id<AreaDef> def = act.named(area);
    const UnitId leader = leaderOf(act);
    const std::optional<Point> place = leader ? act.sim.world[leader].position : act.placeOf(at);
    if (def && place) createArea(act.sim, act.context, def, *place, leader);
  }
  UnitId leaderOf(Act& act) const {
    if (follow.type != ValueType::Condition) return act.who(follow);
    if (!act.test(follow)) return {};
    return at.type == ValueType::Units ? act.who(at) : act.context.self;
  }
};

struct Summon {
  Ref<PresetDef> preset;
  AimExpr at;
  SpanExpr lifetime, limit;
  AttributeAmounts attributes;
  Variable as;

  static void describe(ActionSchema<Summon>& s) {
    s.about("Summon", "Adds a unit to the summoner's team, at `$LEVEL` unless its preset has a `Level`.");
    s.field("Preset", &Summon::preset, "What kind.").bold().required().use(RefUse::Summons);
    s.field("At", &Summon::at, "Where.").byDefault("$SELF");
    s.field("Lifetime", &Summon::lifetime, "Seconds until it goes, without dying.")
        .of(Quantity::Time)
        .byDefault("Infinite");
    s.field("Limit", &Summon::limit, "The most of this preset that one summoner keeps; the oldest goes.")
        .of(Quantity::Count);
    s.field("Attributes", &Summon::attributes, "Starting values, as the summoner works them out.")
        .of(Quantity::Start)
        .use(RefUse::ChangesBase);
    s.field("As", &Summon::as, "A variable to keep it in.");
    s.spec.lifetimeField = "Lifetime";
  }
  void run(Act& act) const {
    // A scenario's units are numbered before they appear, so no summon may come between them.
    if (!act.sim.world.started && act.sim.deferPassives) {
      return act.at ? act.comeBackAt(act.sim.present()) : act.sim.fail(act.source(), Msg::SummonTooEarly);
    }
    const PresetId def = act.named(preset);
    const std::optional<Point> place = act.placeOf(at);
    if (!def || !place) return;
    std::vector<StartingValue> values;
    values.reserve(attributes.size());
    for (const auto& entry : attributes) values.push_back({entry.key, act.number(entry.value)});
    Summoning summoning{def, act.context.self, *place, values, act.context.level, act.number(lifetime, kLargest),
                        {},  act.source()};
    if (limit.given()) summoning.limit = act.count(limit, 0);
    const UnitId unit = summon(act.sim, summoning);
    if (as.given()) act.keepFinds(as, Cell::of(unit));
  }
};

struct MoveUnit {
  AimExpr to, toward, away;
  NumberExpr distance, duration, speed, radius;
  bool wait = true;
  TeamExpr team;
  Routine onHit;

  static void describe(ActionSchema<MoveUnit>& s) {
    using M = MoveUnit;
    s.about("Move", "A dash, a push, a pull or, with neither `Duration` nor `Speed`, a teleport.");
    s.aimed("").help = "Who moves. By default `$SELF`; but `$TARGET` if it goes to, toward or away from `$SELF`.";
    s.field("To", &M::to, "Where it ends.");
    s.field("Toward", &M::toward, "A place to go `Distance` toward.");
    s.field("Away", &M::away, "A place to go `Distance` away from.");
    s.field("Distance", &M::distance, "How far.").of(Quantity::Length);
    s.field("Duration", &M::duration, "How long it takes.").of(Quantity::Time);
    s.field("Speed", &M::speed, "Distance a second.").of(Quantity::Length);
    s.field("Wait", &M::wait, "Whether the sequence waits until it is over.").byDefault("true");
    s.field("OnHit", &M::onHit, "Runs once for each unit that it touches, as `$TARGET`.");
    s.field("Radius", &M::radius, "How near counts as touching.").of(Quantity::Length).byDefault("0.5");
    s.field("Team", &M::team, "Whose units it can touch.").byDefault("$ENEMY");
    s.exactlyOneOf({"To", "Toward", "Away"});
    s.atMostOneOf({"Duration", "Speed"});
    s.needs("Distance", {"Toward", "Away"});
    for (const std::string_view field : {"Toward", "Away"}) s.needs(field, {"Distance"});
    for (const std::string_view field : {"Radius", "Team"}) s.needs(field, {"OnHit"});
    s.spec.branches = true;
  }
  void run(Act& act) const {
    Sim& sim = act.sim;
    const UnitId mover = act.unit ? act.unit : usualMover(act);
    if (!mover) return;
    const Point from = sim.world[mover].position;
    const std::optional<Point> end = destination(act, from);
    if (!end) return;
    const Number pace = act.number(speed);
    if (speed.given() && pace <= kZero) return sim.fail(speed.source, Msg::SpeedNotPositive, pace);
    startMove(sim,
              {.unit = mover,
               .context = act.context.aimedAt(act.context.target),
               .leg = Leg::between(from, *end, pace),
               .ticks = sim.settings.rate.span(act.number(duration)),
               .start = sim.now(),
               .onHit = onHit,
               .radius = withinWorld(act.number(radius)),
               .team = act.value(team).team(),
               .waiter = wait && act.at ? act.id : SequenceId{}},
              act.source());
  }
  /// Nobody moves away from themselves.
  UnitId usualMover(const Act& act) const {
    const Context& context = act.context;
    const auto isOwn = [&](const Expr* mark) {
      return mark->isSelf() || (mark->type == ValueType::Units && mark->isConstant() && act.who(*mark) == context.self);
    };
    return std::ranges::any_of(std::array<const Expr*, 3>{&to, &toward, &away}, isOwn) ? context.target : context.self;
  }

  std::optional<Point> destination(Act& act, Point from) const {
    if (to.given()) return act.placeOf(to);
    const std::optional<Point> mark = act.placeOf(toward.given() ? toward : away);
    if (!mark) return std::nullopt;
    const Point facing = facingOf(act.sim.world, act.context);
    const Point heading = toward.given() ? directionTo(from, *mark, facing) : directionTo(*mark, from, facing);
    return Axes(from, heading).toWorld({withinWorld(act.number(distance)), kZero});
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

void addSpaceActions(Registry& registry) {
  registry.addActions<FindSkillTarget, CreateProjectile, CreateArea, Summon, MoveUnit, RotateTo>("Space");
}

}  // namespace gaslab::impl
