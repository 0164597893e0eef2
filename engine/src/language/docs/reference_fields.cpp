#include "language/docs/reference_parts.h"

#include <array>

namespace gaslab::impl {
namespace {

std::string pluralOf(const std::string& noun) {
  if (noun.ends_with('y')) return noun.substr(0, noun.size() - 1) + "ies";
  return noun.ends_with('s') ? noun : noun + 's';
}

std::pair<std::string, std::string> nounsFor(Expects expects) {
  switch (expects) {
    case Expects::Number: return {"number", "numbers"};
    case Expects::Span: return {"number or `Infinite`", "numbers"};
    case Expects::Condition: return {"condition", "conditions"};
    case Expects::Name: return {"name", "names"};
    case Expects::Place: return {"place", "places"};
    case Expects::Units: return {"units", "units"};
    case Expects::Aim: return {"units or place", "units or places"};
    case Expects::Items: return {"units or list", "units or lists"};
    case Expects::Things: return {"projectile, area, wall or summon", "projectiles, areas, walls or summons"};
    case Expects::UnitsOrFlag: return {"unit or condition", "units or conditions"};
    case Expects::Team: return {"`$ENEMY`, `$ALLY` or `$ALL`", "teams"};
    case Expects::Any: break;
  }
  return {"value", "values"};
}

std::string nounForDefinition(DefKind kind) {
  constexpr std::array<std::string_view, kDefKinds> kNouns{"damage type", "calculation", "project action", "cue",
                                                           "effect",      "ability",     "projectile",     "area",
                                                           "name",        "preset",      "scenario"};
  return std::string(kNouns.at(static_cast<std::size_t>(kind)));
}

std::string nounForPlain(FieldType type) {
  switch (type) {
    case FieldType::Tag: return "tag";
    case FieldType::Attribute: return "attribute";
    case FieldType::AttributeSet: return "attribute set";
    case FieldType::UnitVariable: return "unit variable";
    case FieldType::Variable: return "variable";
    case FieldType::ScriptFile: return "path";
    default: return "name";
  }
}

/// A name that is itself a word of the language, such as `InstantCue`, keeps its capitals.
std::string nounForRecord(std::string_view name) {
  const bool isCompound = lowerCase(name.substr(1)) != name.substr(1);
  return isCompound ? std::string(name) : lowerCase(name);
}

std::string nameCell(const Field& field) {
  const std::string name = markdown::code(field.name);
  const std::string others = field.aliases.empty() ? "" : "<br>also " + markdown::codeList(field.aliases);
  return (field.isBold ? "**" + name + "**" : name) + others;
}

std::string defaultCell(const Field& field) {
  if (!field.fallback.empty()) return markdown::code(field.fallback);
  if (field.isRequired) return "*required*";
  return field.type == FieldType::Flag && !field.makeRoom ? "`false`" : "";
}

/// Whether two fields need the same others, or one field shuts out two others.
bool readAsOne(const Constraint& a, const Constraint& b) {
  if (a.kind != b.kind || a.kind == Constraint::Kind::ExactlyOne) return false;
  if (a.kind != Constraint::Kind::Needs) {
    return a.fields.size() == 2 && b.fields.size() == 2 && a.fields.front() == b.fields.front();
  }
  return std::ranges::equal(std::span(a.fields).subspan(1), std::span(b.fields).subspan(1));
}

std::string sentenceOf(std::span<const Constraint> alike) {
  const Constraint& first = alike.front();
  const bool isNeed = first.kind == Constraint::Kind::Needs;
  std::vector<std::string_view> varying;
  for (const Constraint& each : alike) varying.push_back(isNeed ? each.fields.front() : each.fields.back());
  if (isNeed) {
    return markdown::codeList(varying) + (alike.size() > 1 ? " each need " : " needs ") +
           markdown::codeList(std::span(first.fields).subspan(1), " or ");
  }
  if (alike.size() > 1)
    return markdown::code(first.fields.front()) + " goes with none of " + markdown::codeList(varying);
  return (first.kind == Constraint::Kind::ExactlyOne ? "Exactly one of " : "At most one of ") +
         markdown::codeList(first.fields);
}

}  // namespace

/// Links the record's name, if any, that ends the phrase.
std::string FieldTables::linked(std::string_view phrase) const {
  for (std::size_t start = 0; start < phrase.size(); start = std::min(phrase.find(' ', start), phrase.size()) + 1) {
    const std::string_view ending = phrase.substr(start);
    for (const Record* record : records_) {
      const std::string name(record->name);
      if (isSameWord(ending, name) || isSameWord(ending, pluralOf(name))) {
        return std::string(phrase.substr(0, start)) + markdown::link(ending, name);
      }
    }
  }
  return std::string(phrase);
}

FieldTables::Noun FieldTables::nounFor(const Field& field) const {
  const auto same = [](const std::string& word) { return Noun{word, word}; };
  const auto counted = [&](const std::string& word) { return Noun{linked(word), linked(pluralOf(word))}; };
  switch (field.type) {
    case FieldType::Flag: return same("`true` or `false`");
    case FieldType::Text: return {"text", "names"};
    case FieldType::Choice: return same(markdown::codeList(field.choices));
    case FieldType::TagQuery: return same("tags, or a " + linked("tag query"));
    case FieldType::InlineScript: return same("[Lua](lua.md)");
    case FieldType::Reference: return counted(nounForDefinition(field.kind));
    case FieldType::Record: return counted(nounForRecord(field.record().name));
    case FieldType::Routine:
    case FieldType::Block:
    case FieldType::LoopBlock: return same(markdown::link("actions", "Actions"));
    case FieldType::Entry: return same("map of " + nounFor(*field.key).many + " to " + nounFor(*field.value).many);
    case FieldType::Expression: return {nounsFor(field.expects).first, nounsFor(field.expects).second};
    case FieldType::Integer:
      if (field.least == field.most) return same("whole number");
      return same("whole number, " + std::to_string(field.least) + " to " + std::to_string(field.most));
    default: return counted(nounForPlain(field.type));
  }
}

std::string FieldTables::typeOf(const Field& field) const {
  if (!field.form.empty()) {
    if (field.form == "lesson") return "[lesson](lessons.md#writing-a-lesson)";
    const bool isOwnForm = isSameWord(field.form.substr(0, field.form.rfind(' ')), field.name);
    return isOwnForm ? markdown::link(field.form, field.name) : linked(field.form);
  }
  const Noun noun = nounFor(field);
  return field.isList && field.type != FieldType::Entry ? "list of " + noun.many : noun.one;
}

std::string FieldTables::tableOf(const std::vector<const Field*>& fields) const {
  std::vector<markdown::Row> rows;
  rows.reserve(fields.size());
  for (const Field* field : fields) {
    rows.push_back({nameCell(*field), typeOf(*field), defaultCell(*field), std::string(field->help)});
  }
  return markdown::table({"Field", "Takes", "Default", "Meaning"}, std::move(rows));
}

std::string FieldTables::rulesOf(const Record& record) {
  std::string text;
  for (std::span<const Constraint> rest = record.constraints; !rest.empty();) {
    const auto unlike = std::ranges::find_if_not(rest.subspan(1),
                                                 [&](const Constraint& next) { return readAsOne(rest.front(), next); });
    const auto count = static_cast<std::size_t>(unlike - rest.begin());
    text += "- " + sentenceOf(rest.first(count)) + ".\n";
    rest = rest.subspan(count);
  }
  return text.empty() ? text : text + '\n';
}

}  // namespace gaslab::impl
