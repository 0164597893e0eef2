#include "model/defs/foundations.h"

namespace gaslab::impl {

void BlockingRule::describe(Schema<BlockingRule>& s) {
  s.about("Blocking rule",
          "Tags that bar and cancel some of a unit's abilities, sparing passives and those with `IgnoresDisabling`.");
  s.field("Tags", &BlockingRule::tags, "It holds for a unit with one of these.").required().use(TagUse::Rule);
  s.field("Only", &BlockingRule::only, "Only the abilities with these asset tags, or names.").use(TagUse::TestsLabels);
  s.field("Except", &BlockingRule::except, "All but the abilities with these asset tags, or names.")
      .use(TagUse::TestsLabels);
}

void DurationRule::describe(Schema<DurationRule>& s) {
  s.about("Duration rule", "Scales how long some effects last, as they land.");
  s.field("Tags", &DurationRule::tags, "Those with these asset or granted tags.").required().use(TagUse::TestsLabels);
  s.field("Scale", &DurationRule::scale, "The factor, from `$SOURCE` and `$TARGET`.").of(Quantity::Factor).required();
}

void Rules::describe(Schema<Rules>& s) {
  s.about("Rules", "Settings for the whole project.");
  s.field("TickRate", &Rules::tickRate, "Ticks in a second.").byDefault("60").between(1, kMaxTickRate);
  s.field("Aggregation", &Rules::aggregation, "How held modifiers combine.").byDefault("Standard");
  s.field("Health", &Rules::health, "The attribute that damage takes from, and that kills at 0. By default `HP`.");
  s.field("DisablingTags", &Rules::disablingTags, "A unit with one of these cannot cast, and its casts are cancelled.")
      .byDefault("State.Stunned")
      .use(TagUse::Rule);
  s.field("ImmobileTags", &Rules::immobileTags, "A unit with one of these cannot walk or move itself.")
      .byDefault("[State.Stunned, State.Rooted]")
      .use(TagUse::Rule);
  s.field("UnmovableTags", &Rules::unmovableTags, "A unit with one of these cannot be moved by another.")
      .use(TagUse::Rule);
  s.field("PhasingTags", &Rules::phasingTags, "A unit with one of these goes through walls.").use(TagUse::Rule);
  s.field("HiddenTags", &Rules::hiddenTags, "Enemies cannot aim at a unit with one of these.").use(TagUse::Rule);
  s.field("UntargetableTags", &Rules::untargetableTags, "Enemies cannot aim at, find or hit a unit with one of these.")
      .use(TagUse::Rule);
  s.field("BlockingTags", &Rules::blockingTags, "Tags that bar some abilities, as a silence does.");
  s.field("DurationScales", &Rules::durationScales, "What shortens or lengthens effects, as tenacity does.");
  s.field("MissEvents", &Rules::missEvents, "A unit that sends one of these has missed, as batches and recaps count.")
      .use(TagUse::TestsLabels);
  s.field("Clock", &Rules::clock,
          "The attribute that is the rate of a unit's clock: of its casts, cooldowns, moves and effects.");
  s.field("Size", &Rules::size, "The attribute that multiplies a unit's `Radius`.");
  s.field("CooldownClock", &Rules::cooldownClock, "The attribute that is the rate of its running cooldowns alone.");
  s.field("Prelude", &Rules::prelude, "Whether the built-in attributes and damage types are loaded.").byDefault("true");
}

void TagNote::describe(Schema<TagNote>& s) {
  s.about("Tag", "A dotted name. Holding a tag satisfies a test for any of its parents.");
  describeAbout(s);
}

void AttributeSetDef::describe(Schema<AttributeSetDef>& s) {
  s.about("Attribute set", "A map of names to attributes.");
  describeAbout(s);
}

void AttributeDef::describe(Schema<AttributeDef>& s) {
  using A = AttributeDef;
  s.about("Attribute", "A number on a unit, with a base value and a current one.");
  s.field("Base", &A::base, "Its starting value; 0 without one.").of(Quantity::Start).bold();
  s.field("Formula", &A::formula, "Its base is always this.");
  s.field("Min", &A::min, "The least that its base and current values can be.");
  s.field("Max", &A::max, "The most that they can be. When it falls, the base is cut for good.");
  s.field("KeepRatio", &A::keepRatio, "The base scales when `Max` moves.");
  s.atMostOneOf({"Base", "Formula"});
  s.atMostOneOf({"Formula", "KeepRatio"});
  s.needs("KeepRatio", {"Max"});
  describeAbout(s);
}

void DamageTypeDef::describe(Schema<DamageTypeDef>& s) {
  s.about("Damage type", "How a kind of damage is mitigated.");
  s.field("Formula", &DamageTypeDef::formula, "What gets through, from `$AMOUNT`, `$SOURCE`, `$TARGET` and `$EVENT`.")
      .bold()
      .required();
  describeAbout(s);
}

void CalculationDef::describe(Schema<CalculationDef>& s) {
  s.about("Calculation", "A function of the project's own, for use in any expression.");
  s.special("Parameters", "list of names, or map of names to parameters",
            "The names of its arguments, which it reads as `$Name`.");
  s.special("Formula", "expression", "Its result.").bold();
  s.field("Script", &CalculationDef::script,
          "Lua that returns its result, a number. It reads arguments as `var.Name`.");
  s.field("File", &CalculationDef::file, "The same, from a `.lua` file of the project.");
  s.special("StandIn", "expression", "Makes it a game's own. This is its result wherever that game is not.");
  s.exactlyOneOf({"Formula", "Script", "File", "StandIn"});
  describeAbout(s);
}

void CueDef::describe(Schema<CueDef>& s) {
  s.about("Cue",
          "Presentation: a sound, an animation, a flash. It needs no declaration, and cannot touch the simulation.");
  s.field("RequiredTags", &CueDef::requiredTags, "It plays only on a unit with all of these.");
  s.field("ImmunityTags", &CueDef::immunityTags, "It does not play on a unit with any of these.");
  s.field("Text", &CueDef::text, "What the arena shows; by default, its name.");
  s.field("Look", &CueDef::builtInLook,
          "How the arena draws it, in its `Color`. With any look but `Text`, only a written `Text` is shown.")
      .byDefault("Text");
  s.field("Size", &CueDef::size, "Multiplies the size of its `Look`.").of(Quantity::Factor).byDefault("1");
  s.field("Parameters", &CueDef::parameters, "Free values for whoever presents it.");
  describeAbout(s);
}

void ActionDef::describe(Schema<ActionDef>& s) {
  s.about("Project action", "An action of the project's own, used like a built-in one.");
  s.special("Parameters", "map of names to defaults or parameters",
            "Its fields, with their defaults. The first may be given alone.");
  s.field("Actions", &ActionDef::actions, "What it does. It may wait.");
  s.field("StandIn", &ActionDef::actions, "Makes it a game's own. These actions run wherever that game is not.");
  s.exactlyOneOf({"Actions", "StandIn"});
  describeAbout(s);
}

}  // namespace gaslab::impl
