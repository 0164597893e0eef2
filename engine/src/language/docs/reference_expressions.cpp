#include "language/docs/reference_parts.h"

#include "model/defs/foundations.h"

namespace gaslab::impl {
namespace {

std::string functionSection(const Registry& registry, std::string_view title, std::string_view about, FunctionKind kind,
                            bool observes = false) {
  std::vector<markdown::Row> rows;
  for (const FunctionSpec& function : registry.functions()) {
    if (function.kind != kind || function.observes != observes) continue;
    rows.push_back({markdown::code(writtenForm(function)), std::string(namesOf(function.result).word),
                    std::string(function.help)});
  }
  return markdown::heading(3, title) + markdown::paragraph(about) +
         markdown::table({"Written", "Gives", "Meaning"}, rows);
}

}  // namespace

std::string writtenForm(const FunctionSpec& function) {
  if (function.kind == FunctionKind::Function) return function.signature();
  return (function.kind == FunctionKind::Builtin ? "$" : ".") + function.signature();
}

std::string referenceOfExpressions(const Registry& registry) {
  using enum FunctionKind;
  const std::vector<markdown::Row> forms{
      {"Number", "`12`, `0.5`, `140%`; and for time `1.5s`, `250ms`, `12f` (ticks). A bare time is in seconds."},
      {"By level", "`[80, 120, 160]`. Level 1 takes the first, and levels past the end take the last."},
      {"Condition", "`true`, `false`"},
      {"Text", "`'text'`"},
      {"Place", "`[x, y]`, a point or a unit"},
      {"Operators", "`+ - * /`, `== != < <= > >=`, `and or not`, parentheses"},
      {"`$Name`",
       "The first of: a variable, a `DataTable` entry, a built-in, a unit variable or an attribute of `$SELF`"},
  };
  return markdown::table({"Kind", "Forms"}, forms) + functionSection(registry, "Built-ins", "", Builtin) +
         functionSection(registry, "Functions", "A project adds its own under `Calculations`.", Function) +
         functionSection(registry, "Of a unit", "Also any attribute or unit variable: `$TARGET.HP`, `$SELF.Weapon.HP`.",
                         UnitMember) +
         functionSection(registry, "Of a unit so far", "In `Expect` and `Measures` alone.", UnitMember, true) +
         functionSection(registry, "Of a group", "Where one unit is wanted, a group means its first.", GroupMember) +
         functionSection(registry, "Of a list", "A group has these too, but for `.sum`.", ListMember) +
         functionSection(registry, "Of a point",
                         "Points also add and subtract, and a number multiplies or divides one.", PointMember) +
         functionSection(registry, "Of a thing",
                         "A projectile, an area or a wall. Where a place is wanted, it means its position.",
                         ThingMember) +
         functionSection(registry, "Of a spec", "What `PrepareEffect` keeps. With none, each gives nothing.",
                         SpecMember) +
         functionSection(registry, "Of a name", "Such as `$EVENT.ability` or `$TARGET.lastCast`.", TextMember) +
         functionSection(registry, "Of an event", "", EventMember);
}

std::string referenceOfEvents() {
  std::vector<markdown::Row> rows;
  for (const KnownTag& tag : kKnownTags) {
    if (!tag.raisedOn.empty())
      rows.push_back({markdown::code(tag.name), std::string(tag.raisedOn), std::string(tag.other)});
  }
  return markdown::table({"Event", "Raised on", "`$OTHER`"}, rows);
}

}  // namespace gaslab::impl
