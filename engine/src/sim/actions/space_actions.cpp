#include "sim/actions/categories.h"
#include "sim/actions/keeping.h"
#include "sim/flow/act.h"
#include "sim/flow/frames.h"
#include "sim/space/projectiles.h"
#include "sim/space/search.h"
#include "sim/space/things.h"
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
    s.spec.search = [](const void* self) -> const Search& { return *static_cast<const FindSkillTarget*>(self); };
  }
  void run(Act& act) const {
    UnitList found(act.sim);
    search(act.sim, act.context, *this, act.source(), found);
    act.keepFinds(as, makeGroup(act.sim.world, found));
  }
};

struct CreateProjectile : Keeping {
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
    describeKeeping(s);
  }
  void run(Act& act) const {
    const Id<ProjectileDef> def = act.named(projectile);
    const Context& context = act.context;
    if (!def) return;
    const auto shoot = [&](const Context& aimed, UnitId unit, Point to) {
      if (const std::optional<Point> start = act.placeOf(from))
        act.keep(as, launch(act.sim, aimed, {def, *start, unit, to, numberOf(act.sim, aimed, angle)}), untilEnd);
    };
    if (target.given()) return forEachAim(act.sim.world, context, target.type, act.value(target), shoot);
    if (!context.target && (context.aimedAtPoint || act.sim.model[def].isDirectional()))
      return shoot(context, {}, context.point);
    forEachAim(act.sim.world, context, ValueType::Units, Cell::of(context.target), shoot);
  }
};

struct CreateArea : Keeping {
  Ref<AreaDef> area;
  AimExpr at;
  Typed<Expects::UnitsOrFlag> follow;

  static void describe(ActionSchema<CreateArea>& s) {
    s.about("CreateArea", "Places one of the ability's `Areas`.");
    s.field("AreaName", &CreateArea::area, "Which.").bold().required();
    s.field("At", &CreateArea::at, "Where.").byDefault("$POINT");
    s.field("Follow", &CreateArea::follow,
            "A unit or a projectile that it moves with. `true` means the unit in `At`, or else `$SELF`.");
    describeKeeping(s);
    s.spec.lifetimeField = "the area's own Duration";
  }
  void run(Act& act) const {
    const Id<AreaDef> def = act.named(area);
    const ThingId thing = follow.type == ValueType::Thing ? thingIn(act.value(follow)) : ThingId{};
    const UnitId leader = follow.type == ValueType::Thing ? UnitId{} : leaderOf(act);
    std::optional<Point> place = leader ? act.sim.world[leader].position : act.placeOf(at);
    if (thing) place = bodyOf(act.sim.world, thing).position;
    if (def && place)
      createArea(act.sim, act.context, def, {*place, leader, thing},
                 [&](ThingId made) { act.keep(as, made, untilEnd); });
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
  NumberExpr level;
  AttributeAmounts attributes;
  Entries<UnitVariableId, AnyExpr> variables;
  TagList tags;
  Variable as;

  static void describe(ActionSchema<Summon>& s) {
    s.about("Summon", "Adds a unit to the summoner's team.");
    s.field("Preset", &Summon::preset, "What kind.").bold().required().use(RefUse::Summons);
    s.field("At", &Summon::at, "Where.").byDefault("$SELF");
    s.field("Lifetime", &Summon::lifetime, "Seconds until it goes, without dying.")
        .of(Quantity::Time)
        .byDefault("Infinite");
    s.field("Limit", &Summon::limit, "The most of this preset that one summoner keeps; the oldest goes.")
        .of(Quantity::Count);
    s.field("Level", &Summon::level, "Its level; by default its preset's, or else `$LEVEL`.");
    s.field("Attributes", &Summon::attributes, "Starting values, as the summoner works them out.")
        .of(Quantity::Start)
        .use(RefUse::ChangesBase);
    s.field("Variables", &Summon::variables, "Starting values of unit variables, worked out likewise.");
    s.field("Tags", &Summon::tags, "Fixed tags, besides its preset's.").use(TagUse::Grants);
    s.field("As", &Summon::as, "A variable to keep it in.");
    s.spec.lifetimeField = "Lifetime";
  }
  void run(Act& act) const {
    // A scenario's units are numbered before they appear, so no summon may come between them.
    if (!act.sim.world.started && act.sim.deferPassives) {
      return act.at ? act.comeBackAt(act.present()) : act.sim.fail(act.source(), Msg::SummonTooEarly);
    }
    const PresetId def = act.named(preset);
    const std::optional<Point> place = act.placeOf(at);
    if (!def || !place) return;
    std::vector<StartingValue> values;
    values.reserve(attributes.size());
    for (const auto& entry : attributes) values.push_back({entry.key, act.number(entry.value)});
    Summoning summoning{def, act.context.self, *place, values, act.context.level, act.number(lifetime, kLargest),
                        {},  act.source()};
    const Loadout own = loadoutFor(act);
    summoning.own = &own;
    if (limit.given()) summoning.limit = act.count(limit, 0);
    const UnitId unit = summon(act.sim, summoning);
    if (as.given()) act.keepFinds(as, Cell::of(unit));
  }

  Loadout loadoutFor(const Act& act) const {
    Loadout own{.tags = tags};
    if (level.given()) own.level = {Expr::of(ValueType::Number, act.value(level))};
    for (const auto& [variable, value, source] : variables)
      own.variables.push_back({variable, {Expr::of(value.type, act.value(value))}, source});
    return own;
  }
};

}  // namespace

void addSpaceActions(Registry& registry) {
  registry.addActions<FindSkillTarget, CreateProjectile, CreateArea, Summon>("Space");
}

}  // namespace gaslab::impl
