#include "model/defs/space.h"

namespace gaslab::impl {
namespace {

constexpr std::string_view kCenterHelp =
    "A place, or `{Target: unit}`. By default the projectile, area or effect's holder whose actions these are, else "
    "the caster.";
constexpr std::string_view kFacingHelp =
    "A shape that faces as the projectile or area whose actions these are, else as the caster.";

}  // namespace

void CircleDef::describe(Schema<CircleDef>& s) {
  s.about("Circle", "A shape. Every shape includes its edge.");
  s.field("Radius", &CircleDef::radius, "How far it reaches.").of(Quantity::Length).bold().required();
  s.field("Center", &CircleDef::center, kCenterHelp);
}

void BoxDef::describe(Schema<BoxDef>& s) {
  s.about("Box", kFacingHelp);
  s.field("Size", &BoxDef::size, "`[length, width]`.").bold().required();
  s.field("Offset", &BoxDef::offset, "`[forward, left]` from `Center` to its middle.");
  s.field("Center", &BoxDef::center, kCenterHelp);
}

void ConeDef::describe(Schema<ConeDef>& s) {
  s.about("Cone", kFacingHelp);
  s.field("Radius", &ConeDef::radius, "How far it reaches.").of(Quantity::Length).required();
  s.field("Angle", &ConeDef::angle, "Its whole opening, in degrees.").required();
  s.field("Center", &ConeDef::center, kCenterHelp);
}

void Sort::describe(Schema<Sort>& s) {
  s.about("Sort", "The order of a search's results. Ties go by initiative.");
  s.field("Order", &Sort::order, "Distances are from the shape's centre, or with no shape from `$SELF`.").bold();
  s.field("Lowest", &Sort::lowest, "By this value of `$IT`, lowest first.");
  s.field("Highest", &Sort::highest, "By this value of `$IT`, highest first.");
  s.exactlyOneOf({"Order", "Lowest", "Highest"});
}

void ProjectileDef::describe(Schema<ProjectileDef>& s) {
  using P = ProjectileDef;
  s.about("Projectile", "Something that an ability launches with `CreateProjectile`.");
  s.field("ProjectileType", &P::type, "Whether it follows its target (`TRACING` is the same) or flies straight.")
      .byDefault("TRACKING");
  s.field("MoveSpeed", &P::speed, "Distance a second.").of(Quantity::Length).required();
  s.field("EffectName", &P::effectName, "The name of its look, for a game.");
  s.field("OnProjectileHit", &P::onHit, "Runs for the unit that it hits, as `$TARGET`.");
  s.field("OnProjectileEnd", &P::onEnd, "Runs however it ends.");
  s.field("Distance", &P::distance, "Directional: how far it flies.").of(Quantity::Length).byDefault("20");
  s.field("Radius", &P::radius, "Directional: how near it must pass to hit.").of(Quantity::Length).byDefault("0.5");
  s.field("Pierce", &P::pierce, "Directional: how many units it passes through.").of(Quantity::Count).byDefault("0");
  s.field("Follow", &P::follow, "These are read again on each tick of its flight, and not only at its launch.");
  describeFilter(s);
  describeAbout(s);
}

void AreaDef::describe(Schema<AreaDef>& s) {
  using A = AreaDef;
  s.about("Area", "A zone that an ability places with `CreateArea`. Its shape is centred on it.");
  describeRegion(s);
  s.constraints.back().kind = Constraint::Kind::ExactlyOne;
  s.field("Duration", &A::duration, "How long it lasts. With 0 it looks once at who is inside.")
      .of(Quantity::Time)
      .byDefault("Infinite");
  s.field("Effect", &A::effect, "Held by each unit while it is inside.").use(RefUse::Holds);
  describeCallerValues(s);
  s.field("TimeScale", &A::timeScale, "The rate of time for the units inside, and for their side's projectiles there.")
      .of(Quantity::Factor);
  s.field("ProjectileTimeScale", &A::projectileTimeScale, "That for the projectiles alone; by default, `TimeScale`.")
      .of(Quantity::Factor);
  s.field("ProjectileTags", &A::projectileTags, kProjectileTagsHelp).use(TagUse::TestsLabels);
  s.needs("ProjectileTags", {"TimeScale", "ProjectileTimeScale"});
  s.field("Period", &A::period, "Seconds between beats.").of(Quantity::Time);
  s.field("OnEnter", &A::onEnter, "Runs for each unit that comes in, as `$TARGET`.");
  s.field("OnExit", &A::onExit, "Runs for each unit that leaves, or is inside when it ends.");
  s.field("OnPeriod", &A::onPeriod, "Runs on each beat for each unit inside.");
  s.field("OnEnd", &A::onEnd, "Runs when it ends.");
  s.needs("OnPeriod", {"Period"});
  s.needs("Period", {"OnPeriod"});
  describeAbout(s);
}

void AuraDef::describe(Schema<AuraDef>& s) {
  s.about("Aura", "Units in range of an effect's holder hold another effect.");
  s.field("Radius", &AuraDef::radius, "Its range.").of(Quantity::Length).required();
  describeFilter(s, "$ALLY");
  s.field("Effect", &AuraDef::effect, "What they hold.").required().use(RefUse::Holds);
  describeCallerValues(s);
  s.field("Linger", &AuraDef::linger, "How long they keep it after leaving, or after the aura goes off.")
      .of(Quantity::Time)
      .byDefault("0");
}

}  // namespace gaslab::impl
