#include "model/defs/file_sections.h"

namespace gaslab::impl {

void FileSections::describe(Schema<FileSections>& s) {
  s.about("File", "A file holds any of these sections. With an ability's fields beside them, it is a skill file.");
  s.special("Version", "whole number", "The version of the file format, which is 1.");
  s.special("Description", "text", "What the project is, for people.");
  s.special(
      "Use", "libraries",
      "Libraries that come with the engine, for the whole project. Its own definition of a name replaces theirs.");
  s.special("Rules", "rules", "Settings for the whole project.");
  s.special("Tags", "list of dotted names, or a nested map", "Declares tags. Any other tag then draws a warning.");
  s.special("AttributeSets", "map of names to attribute sets", "The numbers that units have.");
  s.special("UnitVariables", "map of names to values", "Values that every unit keeps, with their starting values.");
  s.special("Tables", "map of names to CSV files",
            "Numbers from spreadsheets: `$Mage.Damage` by level, or `$Monsters.Wolf.Bounty` by name.");
  s.special("DamageTypes", "map of names to damage types", "How each kind of damage is mitigated.");
  s.special("Calculations", "map of names to calculations", "Functions of the project's own.");
  s.special("Actions", "map of names to project actions", "Actions of the project's own.");
  s.special("Cues", "map of names to cues", "How cues look, and when they play.");
  s.special("Effects", "map of names to effects", "Changes to units.");
  s.special("Abilities", "map of names to abilities", "What units cast.");
  s.special("EveryUnit", "every unit", "What all units have, summons included.");
  s.special("Presets", "map of names to presets", "Kinds of unit.");
  s.special("Scenarios", "map of names to scenarios", "Fights to watch or to test.");
  s.special("Lesson", "lesson", "In `lesson.yaml`: makes the project a lesson. Only the sandbox reads and checks it.");
}

void MagnitudeForms::describe(Schema<MagnitudeForms>& s) {
  s.about("Magnitude", "Other ways to write a number.");
  s.special("Curve", "map of levels to numbers", "Interpolates by level, and is flat beyond its ends.");
  s.special("SteppedCurve", "map of levels to numbers",
            "Keeps each level's value until the next, as Unreal's Constant does.");
  s.special("CubicCurve", "map of levels to numbers",
            "A smooth curve through its levels, with Unreal's automatic tangents.");
  s.special("ScalableFloat", "scalable float", "`Magnitude * K + B`.");
  s.special("AttributeBased", "attribute-based magnitude", "An attribute, `* K + B`.");
  s.special("SetByCaller", "name", "The same as `setByCaller(Name)`.");
  s.exactlyOneOf({"Curve", "SteppedCurve", "CubicCurve", "ScalableFloat", "AttributeBased", "SetByCaller"});
}

void ScalableFloatForm::describe(Schema<ScalableFloatForm>& s) {
  s.about("ScalableFloat", "`Magnitude * K + B`.");
  s.special("Magnitude", "number", "What is scaled.").bold().required();
  s.special("K", "number", "The factor; 1 without one.");
  s.special("B", "number", "What is added; 0 without one.");
}

void AttributeBasedForm::describe(Schema<AttributeBasedForm>& s) {
  s.about("AttributeBased", "An attribute, `* K + B`.");
  s.special("Attribute", "attribute", "Which.").bold().required();
  s.special("From", "`Source` or `Target`", "Whose; by default, the source's.");
  s.special("Capture", "`Track` or `SnapShot`", "Whether it follows the attribute (the default) or reads it once.");
  s.special("K", "number", "The factor; 1 without one.");
  s.special("B", "number", "What is added; 0 without one.");
}

void TagQueryForm::describe(Schema<TagQueryForm>& s) {
  s.about("Tag query", "A test of tags, in place of a list. Every part that is given must pass.");
  s.special("All", "tags and tag queries", "Needs all of these.");
  s.special("Any", "tags and tag queries", "Needs at least one of these.");
  s.special("None", "tags and tag queries", "Needs none of these.");
  s.special("Exact", "`true` or `false`",
            "Only a tag itself counts, and not those under it. The queries inside follow, unless they say otherwise.");
}

}  // namespace gaslab::impl
