#pragma once

#include "gaslab/network.h"
#include "model/defs/ability.h"
#include "model/defs/foundations.h"
#include "model/defs/rotation.h"
#include "model/describe.h"

namespace gaslab::impl {

/// A line of a scenario's `Balance`.
struct BalanceDef {
  Source source;
  std::string measure;
  NumberExpr atLeast, atMost;
  int runs = 0;

  static void describe(Schema<BalanceDef>& s) {
    s.about("Balance test", "Bounds on a measure's mean over many seeds, which `gaslab test` checks.");
    s.field("Measure", &BalanceDef::measure,
            "One of the scenario's `Measures`, or a built-in one such as `timeToKill`, `Blue.winRate` or `mage.dps`.")
        .required();
    s.field("AtLeast", &BalanceDef::atLeast, "The lowest mean that passes.");
    s.field("AtMost", &BalanceDef::atMost, "The highest mean that passes.");
    s.field("Runs", &BalanceDef::runs, "How many seeds.").between(1, 1'000'000).byDefault("1000");
    s.needs("Measure", {"AtLeast", "AtMost"});
  }
};

// Presets and scenarios.

/// What a preset says of a unit, and what a scenario may add to that.
struct Loadout {
  TextId team;
  NumberExpr level, radius;
  std::vector<SetId> sets;
  AttributeAmounts attributes;
  Entries<UnitVariableId, AnyExpr> variables;
  TagList tags;
  std::vector<Ref<EffectDef>> effects, items;
  Entries<Ref<AbilityDef>, NumberExpr> abilities;
  std::vector<RotationDef> rotation;
  /// Whether these were written, as an empty list means something too.
  bool hasSets = false;
  bool hasRotation = false;
  /// A run has set its `Level` by name, which outranks the level that a run sets for all.
  bool isLevelSet = false;
};

struct EveryUnitDef : Loadout {
  static void describe(Schema<EveryUnitDef>& s);
};

struct PresetDef : About, Loadout {
  static void describe(Schema<PresetDef>& s);
};

/// An entry under a scenario's `Units`.
struct UnitDef : About, Loadout {
  Ref<PresetDef> preset;
  PlaceExpr position;
  NumberExpr facing;
  /// Absent: one unit, whose name gets no number.
  std::optional<int> count;

  static void describe(Schema<UnitDef>& s);
};

using PassedVariables = Entries<TextId, AnyExpr>;

enum class Verb : std::uint8_t {
  Cast,
  Cancel,
  End,
  Apply,
  Remove,
  AddTag,
  RemoveTag,
  Actions,
  Release,
  Walk,
  Stop,
  Control
};
template <>
inline constexpr std::array<std::string_view, 12> kChoices<Verb>{
    "Cast", "Cancel", "End", "Apply", "Remove", "AddTag", "RemoveTag", "Actions", "Release", "Walk", "Stop", "Control"};

template <>
inline constexpr std::array<std::string_view, 4> kChoices<PredictionOutcome>{"Confirmed", "Rejected", "Unpredicted",
                                                                             "Refused"};

struct CommandDef {
  Source source;
  Verb verb = Verb::Cast;
  /// The value of a `Stop` or a `Control`.
  bool isOn = true;
  std::optional<Result> result;
  std::optional<PredictionOutcome> prediction;
  Routine actions;
  /// That of its `Actions`, if they have variables.
  ScopeId scope;
  UnitsExpr unit;
  UnitsExpr target;
  PlaceExpr point;
  NumberExpr at, every, until;
  Ref<AbilityDef> ability;
  Ref<EffectDef> effect;
  TagList tags;
  PassedVariables variables;
  NumberExpr level, stacks;
  CallerValues setByCaller;

  static void describe(Schema<CommandDef>& s);
};

enum class Machine : std::uint8_t { Server, Client };
template <>
inline constexpr std::array<std::string_view, 2> kChoices<Machine>{"Server", "Client"};

struct ExpectDef {
  Source source;
  NumberExpr at;
  Machine on = Machine::Server;
  std::vector<Condition> that;

  static void describe(Schema<ExpectDef>& s);
};

struct WallDef {
  PlaceExpr from, to;
  Source source;

  static void describe(Schema<WallDef>& s);
};

/// Each step of a unit or a shot is tested against every wall.
inline constexpr std::size_t kMaxWalls = 256;

struct ScenarioRules {
  std::optional<int> tickRate;
  std::optional<Aggregation> aggregation;

  static void describe(Schema<ScenarioRules>& s);
};

/// A client plays a round trip's worth of ticks again at each correction.
inline constexpr Number kMaxLatency = Number::whole(5);
/// Some message has to get through.
inline constexpr Number kMaxLoss{Number::kScale * 9 / 10};

struct NetworkDef {
  UnitsExpr client;
  NumberExpr latency, jitter, loss;

  static void describe(Schema<NetworkDef>& s);
};

/// Enough for any stress test, and few enough that counting them out cannot hang a load.
inline constexpr int kMaxScenarioUnits = 1'000'000;

struct ScenarioDef : About {
  Entries<std::string, UnitDef> units;
  std::vector<WallDef> walls;
  std::vector<CommandDef> script;
  std::vector<ExpectDef> expect;
  Entries<std::string, AnyExpr> measures;
  std::vector<BalanceDef> balance;
  std::uint64_t seed = 1;
  NumberExpr duration;
  ScenarioRules rules;
  std::optional<NetworkDef> network;
  bool isTraining = false;
  /// How far a run's `distance` moves every unit that is not on the first one's team.
  Point enemyShift;

  static void describe(Schema<ScenarioDef>& s);
};

}  // namespace gaslab::impl
