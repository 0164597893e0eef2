// Shapes, searches, projectiles, areas and auras.
#pragma once

#include "model/defs/about.h"

namespace gaslab::impl {

using CallerValues = Entries<TextId, NumberExpr>;

inline constexpr std::string_view kProjectileTagsHelp =
    "It acts only on the projectiles of abilities with these asset tags.";

struct CircleDef {
  NumberExpr radius;
  PlaceExpr center;

  static void describe(Schema<CircleDef>& s);
};

struct BoxDef {
  PlaceExpr size;
  PlaceExpr offset;
  PlaceExpr center;

  static void describe(Schema<BoxDef>& s);
};

struct ConeDef {
  NumberExpr radius;
  NumberExpr angle;
  PlaceExpr center;

  static void describe(Schema<ConeDef>& s);
};

/// Which units count.
struct Filter {
  TeamExpr team;
  Condition where;
  /// Only a search can ask for them.
  bool dead = false;

  template <class Owner>
  static void describeFilter(Schema<Owner>& s, std::string_view defaultTeam = "$ENEMY") {
    s.field("Team", &Filter::team, "Whose units count, as `$SELF` sees them.").byDefault(defaultTeam);
    s.field("Where", &Filter::where, "A condition on each unit, which is `$IT`.").aboutIt();
  }
};

/// Which units count, and where. With no shape it is everywhere.
struct Region : Filter {
  std::optional<CircleDef> circle;
  std::optional<BoxDef> box;
  std::optional<ConeDef> cone;

  bool hasShape() const { return circle || box || cone; }

  template <class Owner>
  static void describeRegion(Schema<Owner>& s) {
    s.field("Circle", &Region::circle, "Within a circle.");
    s.field("Box", &Region::box, "Within a rectangle.");
    s.field("Cone", &Region::cone, "Within a wedge.");
    s.atMostOneOf({"Circle", "Box", "Cone"});
    describeFilter(s);
  }
};

enum class SortOrder : std::uint8_t { Random, Nearest, Farthest };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<SortOrder>{"Random", "Nearest", "Farthest"};

struct Sort {
  SortOrder order = SortOrder::Random;
  NumberExpr lowest;
  NumberExpr highest;

  static void describe(Schema<Sort>& s);
};

struct Search : Region {
  std::vector<UnitsExpr> exclude;
  std::optional<Sort> sort;
  NumberExpr maxCount;

  template <class Owner>
  static void describeSearch(Schema<Owner>& s) {
    describeRegion(s);
    s.field("Dead", &Filter::dead,
            "Finds the dead in place of the living, as it does by itself if only they can meet its `Where`, or if a "
            "`Revive` of them comes next.");
    s.field("Exclude", &Search::exclude, "Units to leave out.");
    s.field("Sort", &Search::sort, "The order of the results; without one, that of initiative.").aboutIt();
    s.field("MaxCount", &Search::maxCount, "Keep only this many: the first ones, or without a `Sort`, random ones.")
        .of(Quantity::Count);
  }
};

enum class ProjectileType : std::uint8_t { Tracking, Tracing, Directional };
template <>
inline constexpr std::array<std::string_view, 3> kChoices<ProjectileType>{"TRACKING", "TRACING", "DIRECTIONAL"};

enum class FollowedInFlight : std::uint8_t { MoveSpeed, Radius };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<FollowedInFlight>{"MoveSpeed", "Radius"};

struct ProjectileDef : About, Filter {
  ProjectileType type = ProjectileType::Tracking;
  NumberExpr speed;
  std::string effectName;
  Routine onHit;
  Routine onEnd;
  NumberExpr distance;
  NumberExpr radius;
  SpanExpr pierce;
  std::vector<FollowedInFlight> follow;

  bool isDirectional() const { return type == ProjectileType::Directional; }
  static void describe(Schema<ProjectileDef>& s);
};

/// What the units in an area or an aura hold.
struct Holding {
  Ref<EffectDef> effect;
  CallerValues setByCaller;

  template <class Owner>
  static void describeCallerValues(Schema<Owner>& s) {
    s.field("SetByCaller", &Holding::setByCaller, "Values for its `Effect`, worked out as each unit comes in.");
    s.needs("SetByCaller", {"Effect"});
  }
};

struct AreaDef : About, Region, Holding {
  SpanExpr duration;
  NumberExpr timeScale;
  NumberExpr projectileTimeScale;
  TagQuery projectileTags;
  NumberExpr period;
  Routine onEnter;
  Routine onExit;
  Routine onPeriod;
  Routine onEnd;

  static void describe(Schema<AreaDef>& s);
};

struct AuraDef : Filter, Holding {
  Source source;
  NumberExpr radius;
  NumberExpr linger;

  static void describe(Schema<AuraDef>& s);
};

}  // namespace gaslab::impl
