#include "model/defs/scenario.h"

namespace gaslab::impl {
namespace {

template <class Owner>
void describeBelongings(Schema<Owner>& s) {
  using L = Loadout;
  s.field("Tags", &L::tags, "Its fixed tags.").use(TagUse::Grants);
  s.field("Effects", &L::effects, "Effects that it applies to itself at the start.");
  s.field("Items", &L::items, "Effects that it wears for good, through death too.").use(RefUse::Holds);
  s.field("Abilities", &L::abilities, "A list, at the unit's level, or a map to levels.").valueOptional();
}

template <class Owner>
void describeLoadout(Schema<Owner>& s) {
  using L = Loadout;
  s.field("Team", &L::team, "Any name. By default a scenario's first unit is `Blue`, and the rest are `Red`.");
  s.field("Level", &L::level, "The unit's level; 1 without one.");
  s.field("Radius", &L::radius, "Its size; 0 without one. Ranges, shapes and shots reach its edge.")
      .of(Quantity::Length);
  s.field("AttributeSets", &L::sets, "The sets that it has; by default, all.");
  s.field("Attributes", &L::attributes,
          "Starting values; or a table that has them, as in `$Mage` or `[$Monsters.Ogre, {ATK: 70}]`.")
      .of(Quantity::Start)
      .use(RefUse::ChangesBase);
  s.field("Variables", &L::variables, "Starting values of unit variables.");
  describeBelongings(s);
  s.field("Rotation", &L::rotation, "When it is not busy, it casts the first of these that it can.");
}

void describeVerbs(Schema<CommandDef>& s) {
  using C = CommandDef;
  s.field("Cast", &C::ability, "Casts an ability.");
  s.field("Cancel", &C::ability, "Cancels it.");
  s.field("End", &C::ability, "Ends it.");
  s.field("Apply", &C::effect, "Applies an effect.");
  s.field("Remove", &C::effect, "Removes it.");
  s.field("AddTag", &C::tags, "Adds fixed tags.").use(TagUse::Grants);
  s.field("RemoveTag", &C::tags, "Removes fixed tags.");
  s.special("Actions", "actions", "Runs actions, as the unit.");
  s.field("Release", &C::ability, "Lets go of it: its cast is aimed anew, and hears `Event.Input.Released`.");
  s.field("Walk", &C::point, "Walks there. Its own rotation waits until it has arrived.");
  s.field("Stop", &C::isOn, "Ends a `Walk`.");
  s.field("Control", &C::isOn, "Sets its own rotation aside, so that it does only as it is told.");
  s.exactlyOneOf({kChoices<Verb>.begin(), kChoices<Verb>.end()});
}

}  // namespace

void EveryUnitDef::describe(Schema<EveryUnitDef>& s) {
  s.about("Every unit", "What each unit has besides its own. Those of several files and libraries add up.");
  s.field("AttributeSets", &Loadout::sets, "Sets that it has, whichever it lists itself.");
  describeBelongings(s);
}

void WallDef::describe(Schema<WallDef>& s) {
  s.about("Wall", "It stops moves, directional shots and sight. Walkers go round it.");
  s.field("From", &WallDef::from, "One end.").required();
  s.field("To", &WallDef::to, "The other end.").required();
}

void PresetDef::describe(Schema<PresetDef>& s) {
  s.about("Preset", "A kind of unit, for scenarios and summons.");
  s.special("Extends", "preset", "Another preset, whose fields this one replaces one by one.");
  describeLoadout(s);
  describeAbout(s);
}

void UnitDef::describe(Schema<UnitDef>& s) {
  s.about("Unit", "A unit of a scenario. Its tags, effects and abilities add to its preset's; the rest replace them.");
  s.field("Preset", &UnitDef::preset, "What it starts from.");
  s.field("Position", &UnitDef::position,
          "By default the first is at `[0, 0]`, and the rest at `[5, 0]`, `[5, 2]`, ... In a fight, where two teams "
          "have rotations, each team has such a row.");
  s.field("Facing", &UnitDef::facing,
          "In degrees; 0 is +x. By default 0; but in a fight, 180 if its enemies are that way.");
  s.field("Count", &UnitDef::count,
          "Makes this many: `wolf` becomes `wolf1`, `wolf2`, ... and `$INDEX` tells them apart.")
      .between(1, kMaxScenarioUnits);
  describeLoadout(s);
  describeAbout(s);
}

void CommandDef::describe(Schema<CommandDef>& s) {
  using C = CommandDef;
  s.about("Command", "A line of a scenario's `Script`.");
  s.field("At", &C::at, "When.").of(Quantity::Time).byDefault("0");
  s.field("Unit", &C::unit, "Who does it; by default, the first unit.");
  s.field("Every", &C::every, "Repeats it at this interval.").of(Quantity::Time);
  s.field("Until", &C::until, "The last time at which it may repeat.").of(Quantity::Time);
  describeVerbs(s);
  s.field(
      "Target", &C::target,
      "By default: for `Cast`, as its `Targeting` says; for `Actions`, the nearest enemy; otherwise the unit itself.");
  s.field("Point", &C::point, "The place that a `Cast`, a `Release` or `Actions` aims at.");
  s.field("Variables", &C::variables,
          "Values for the ability's variables. Those that it declares keep them for later casts.");
  s.field("Level", &C::level, "The effect's level; by default, the unit's.");
  s.field("Stacks", &C::stacks, "How many times to apply it, or how many stacks to remove.").of(Quantity::Count);
  s.field("SetByCaller", &C::setByCaller, "Values for the effect's `setByCaller`.");
  s.field("Result", &C::result, "What a `Cast` must return; or `Success` or `Refused`, for an `Apply`.");
  s.field("Prediction", &C::prediction,
          "With a `Network`, who must carry it out: both (`Confirmed`), only the client (`Rejected`), only the server "
          "(`Unpredicted`) or neither (`Refused`).");
  s.needs("Until", {"Every"});
  s.needs("Target", {"Cast", "Apply", "Remove", "AddTag", "RemoveTag", "Actions", "Release"});
  s.needs("Point", {"Cast", "Actions", "Release"});
  s.needs("Variables", {"Cast"});
  s.needs("Level", {"Apply"});
  s.needs("Stacks", {"Apply", "Remove"});
  s.needs("SetByCaller", {"Apply"});
  s.needs("Result", {"Cast", "Apply"});
}

void ExpectDef::describe(Schema<ExpectDef>& s) {
  s.about("Expectation", "Something that must be true. A failure shows the value of each side.");
  s.field("At", &ExpectDef::at, "It is tested when this tick is over; by default, at the end.").of(Quantity::Time);
  s.field("On", &ExpectDef::on, "With a `Network`, whose world it reads.").byDefault("Server");
  s.field("That", &ExpectDef::that, "One condition, or a list.").bold().required();
}

void ScenarioRules::describe(Schema<ScenarioRules>& s) {
  s.about("Scenario rules", "The rules that a scenario may change for itself.");
  s.field("TickRate", &ScenarioRules::tickRate, "Ticks in a second.").between(1, kMaxTickRate);
  s.field("Aggregation", &ScenarioRules::aggregation, "How held modifiers combine.");
}

void NetworkDef::describe(Schema<NetworkDef>& s) {
  s.about("Network", "A server that hears one unit's commands late, and a client that predicts them.");
  s.field("Client", &NetworkDef::client, "The unit whose commands are sent; by default, the first unit.");
  s.field("Latency", &NetworkDef::latency, "How long a message takes, one way.").of(Quantity::Time).required();
  s.field("Jitter", &NetworkDef::jitter, "Each message takes up to this much longer.").of(Quantity::Time);
  s.field("Loss", &NetworkDef::loss, "The chance that a message is lost, and has to be sent again.")
      .of(Quantity::Chance);
}

void ScenarioDef::describe(Schema<ScenarioDef>& s) {
  using S = ScenarioDef;
  s.about("Scenario", "A fight to watch or to test. Its own expressions name a unit as `$name`.");
  s.field("Units", &S::units, "Who takes part.").required();
  s.field("Walls", &S::walls, "What stands in their way.");
  s.field("Script", &S::script, "What they are told to do.");
  s.field("Expect", &S::expect, "What must be true.").observes = true;
  s.field("Measures", &S::measures, "Values read at the end. A condition counts as 1 or 0.").observes = true;
  s.field("Balance", &S::balance, "What must be true on average, over many seeds.");
  s.special("Seed", "whole number", "Decides every roll; 1 without one.");
  s.field("Duration", &S::duration, "Seconds; 10 without one. The run goes on to the last `At` if that is later.")
      .of(Quantity::Time);
  s.field("Rules", &S::rules, "Its own `TickRate` and `Aggregation`.");
  s.field("Network", &S::network, "Plays it on a server and on a client, with a delay between them.");
  s.field("Training", &S::isTraining,
          "Its units follow no rotation, and heal in full when they would die. Its script's casts are free.")
      .byDefault("false");
  describeAbout(s);
}

}  // namespace gaslab::impl
