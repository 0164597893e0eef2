#include "model/schema.h"

#include "core/text.h"

namespace gaslab::impl {

bool Field::answersTo(std::string_view word) const {
  return isSameWord(word, name) ||
         std::ranges::any_of(aliases, [&](std::string_view alias) { return isSameWord(word, alias); });
}

const Field* Record::find(std::string_view word) const {
  // Nearly everyone writes a name as it is declared, which is far quicker to look for.
  auto found = std::ranges::find(fields, word, &Field::name);
  if (found == fields.end())
    found = std::ranges::find_if(fields, [&](const Field& field) { return field.answersTo(word); });
  return found == fields.end() ? nullptr : &*found;
}

const Field* Record::boldField() const {
  const auto found = std::ranges::find_if(fields, &Field::isBold);
  return found == fields.end() ? nullptr : &*found;
}

Field& Record::declared(std::string_view fieldName) { return *std::ranges::find(fields, fieldName, &Field::name); }

void Record::atMostOneOf(std::vector<std::string_view> names) {
  constraints.push_back({Constraint::Kind::AtMostOne, std::move(names)});
}

void Record::exactlyOneOf(std::vector<std::string_view> names) {
  constraints.push_back({Constraint::Kind::ExactlyOne, std::move(names)});
}

void Record::needs(std::string_view field, std::vector<std::string_view> oneOf) {
  oneOf.insert(oneOf.begin(), field);
  constraints.push_back({Constraint::Kind::Needs, std::move(oneOf)});
}

Field& Record::special(std::string_view fieldName, std::string_view form, std::string_view fieldHelp) {
  return fields.emplace_back(Field{.name = fieldName, .help = fieldHelp, .form = form});
}

}  // namespace gaslab::impl
