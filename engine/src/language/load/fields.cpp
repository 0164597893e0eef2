#include "language/load/fields.h"

#include "core/text.h"
#include "language/docs/field_advice.h"
#include "language/expr/guesses.h"
#include "language/expr/typing_slips.h"
#include "model/defs/effect.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

namespace {

const Field* findIn(Records records, std::string_view word) {
  for (const Record* record : records) {
    if (const Field* field = record->find(word)) return field;
  }
  return nullptr;
}

std::string adviceOnField(Records records, const std::string& name) {
  std::vector<std::string> names;
  std::vector<std::string> usual;
  for (const Record* record : records) {
    for (const Field& field : record->fields) {
      names.emplace_back(field.name);
      if (record == *records.begin() && adviceFor(*record, field).isCommon) usual.emplace_back(field.name);
    }
  }
  // The project's attributes are not known here, but by custom they are written in capitals.
  if (std::ranges::none_of(name, isSmallLetter) && likelyName(name, names).empty()) {
    if (*records.begin() == &recordOf<ModifierDef>()) return say(Msg::ModifierAsMap, name).text;
    const std::string holding = ": {" + name + ": ...}";
    for (const std::string holder : {"Attributes", "AddAttributes"}) {
      if (contains(names, holder)) return say(Msg::WriteInstead, holder + holding).text;
    }
  }
  return adviceOn(name, names, usual.empty() ? "" : say(Msg::UsualFields, joined(usual)).text);
}

void reportStranger(Problems& problems, Records records, const Pair& pair) {
  const Record& first = **records.begin();
  const Source source = pair.key->source;
  const Field* bold = first.boldField();
  const bool takesEffect = bold && bold->type == FieldType::Reference && bold->kind == DefKind::Effect;
  if (takesEffect && recordOf<EffectDef>().find(pair.name()))
    return problems.error(source, Msg::EffectFieldOnAction, pair.name(), first.name);
  if (pair.value->isNull() && containsText(pair.name(), ":"))
    return problems.error(source, Msg::MissingSpaceAfterColon, pair.name());
  problems.error(source, Msg::UnknownField, pair.name(), first.name, adviceOnField(records, pair.name()));
}

std::string listOf(std::span<const std::string_view> names) { return joined({names.begin(), names.end()}); }

void checkConstraint(Problems& problems, const Record& record, const Constraint& constraint, const Fields& fields) {
  std::vector<const Given*> present;
  for (const std::string_view name : constraint.fields) {
    if (const Given* given = fields.find(name)) present.push_back(given);
  }
  if (constraint.kind == Constraint::Kind::Needs) {
    if (present.size() != 1 || present[0]->field->name != constraint.fields[0] || fields.hasStrangers) return;
    const Msg code = constraint.fields.size() == 2 ? Msg::FieldNeeds : Msg::FieldNeedsOneOf;
    return problems.error(present[0]->key->source, code, constraint.fields[0],
                          listOf(std::span(constraint.fields).subspan(1)));
  }
  if (present.size() > 1)
    problems.error(present[1]->key->source, Msg::FieldsConflict, present[0]->field->name, present[1]->field->name);
  if (present.empty() && constraint.kind == Constraint::Kind::ExactlyOne && !fields.hasStrangers) {
    problems.error(fields.source, Msg::MissingOneOf, record.name, listOf(constraint.fields));
  }
}

}  // namespace

const Given* Fields::find(const Field& field) const {
  const auto found = std::ranges::find(items, &field, &Given::field);
  return found == items.end() ? nullptr : &*found;
}

const Given* Fields::find(std::string_view name) const {
  const auto found = std::ranges::find_if(items, [&](const Given& given) { return given.field->name == name; });
  return found == items.end() ? nullptr : &*found;
}

const Node* Fields::operator[](std::string_view name) const {
  const Given* given = find(name);
  return given ? given->value : nullptr;
}

void addField(Problems& problems, Records records, const Pair& pair, Fields& fields) {
  const Field* field = findIn(records, pair.name());
  if (!field) {
    fields.hasStrangers = true;
    if (!problems.isFull()) reportStranger(problems, records, pair);
  } else if (const Given* earlier = fields.find(*field); !earlier) {
    fields.items.push_back({field, pair.key, pair.value});
  } else if (!pair.isMerged) {
    problems.error(pair.key->source, Msg::DuplicateField, pair.name(), earlier->key->text);
  }
}

Fields matchFields(Problems& problems, Records records, const Node& node, Source place) {
  Fields fields{place};
  if (node.isNull()) return fields;
  if (node.isMap() && (!isMagnitude(node) || findIn(records, node.pairs[0].name()))) {
    for (const bool merged : {false, true}) {
      for (const Pair& pair : node.pairs) {
        if (pair.isMerged == merged) addField(problems, records, pair, fields);
      }
    }
    return fields;
  }
  if (gluedValue(node.text, 0) && findIn(records, node.text.substr(0, node.text.find(':')))) {
    problems.error(node.source, Msg::MissingSpaceAfterColon, node.text);
    fields.hasStrangers = true;
    return fields;
  }
  for (const Record* record : records) {
    if (const Field* bold = record->boldField()) return {place, {{bold, &node, &node}}};
  }
  const Record& first = **records.begin();
  if (first.fields.empty())
    problems.error(node.source, Msg::TakesNoValue, first.name);
  else
    problems.error(node.source, Msg::ExpectedFields, first.name,
                   first.fields[first.fields[0].name == "Extends" ? 1 : 0].name);
  fields.hasStrangers = true;
  return fields;
}

void checkFields(Problems& problems, const Record& record, const Fields& fields) {
  for (const Field& field : record.fields) {
    if (field.isRequired && !fields.hasStrangers && !fields.find(field)) {
      problems.error(fields.source, Msg::MissingField, record.name, field.name, field.help);
    }
  }
  for (const Constraint& constraint : record.constraints) checkConstraint(problems, record, constraint, fields);
}

Fields readFields(Problems& problems, const Record& record, const Node& node, Source place) {
  Fields fields = matchFields(problems, {&record}, node, place);
  checkFields(problems, record, fields);
  return fields;
}

bool isMagnitude(const Node& node) {
  return node.pairs.size() == 1 && recordOf<MagnitudeForms>().find(node.pairs[0].name());
}

bool checkNewName(Problems& problems, std::string_view name, Source source) {
  const bool isBad = name.empty() || name.starts_with('$');
  if (isBad) problems.error(source, Msg::BadName, name);
  return !isBad;
}

bool isText(Problems& problems, const Node& node, std::string_view what) {
  if (node.isNull())
    problems.error(node.source, what == "Color" ? Msg::ColorNeedsQuotes : Msg::MissingValue, what);
  else if (!node.isScalar())
    problems.error(node.source, Msg::ExpectedOneValue, what);
  return node.isScalar();
}

std::span<const Pair> pairsOf(Problems& problems, const Node* node, std::string_view what) {
  if (!node) return {};
  if (node->isScalar() || !node->items.empty()) problems.error(node->source, Msg::ExpectedNames, what);
  return node->pairs;
}

std::optional<std::size_t> choiceOf(Problems& problems, const Node& node, std::string_view what,
                                    std::span<const std::string_view> choices) {
  if (!isText(problems, node, what)) return std::nullopt;
  const auto found =
      std::ranges::find_if(choices, [&](std::string_view choice) { return isSameWord(choice, node.text); });
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  problems.error(node.source, Msg::UnknownChoice, node.text, what,
                 adviceOn(node.text, {choices.begin(), choices.end()}));
  return std::nullopt;
}

std::optional<bool> flagOf(Problems& problems, const Node& node, std::string_view what) {
  static constexpr std::array<std::string_view, 2> kFlags{"false", "true"};
  const std::optional<std::size_t> choice = choiceOf(problems, node, what, kFlags);
  return choice ? std::optional(*choice == 1) : std::nullopt;
}

}  // namespace gaslab::impl
