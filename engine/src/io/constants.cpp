#include "gaslab/constants.h"

#include <array>
#include <map>

#include "core/message.h"
#include "gaslab/json.h"
#include "io/identifiers.h"
#include "language/compiler.h"

namespace gaslab {
namespace impl {
namespace {

/// The names of one kind, in order, each with where it is defined.
struct ConstantGroup {
  std::string title;
  Msg kind = Msg::KindTag;
  std::map<std::string, Source> names;
};

template <class Definitions>
ConstantGroup constantsOf(std::string title, Msg kind, const Definitions& definitions) {
  ConstantGroup group{std::move(title), kind};
  for (const auto& def : definitions) {
    if (!def->inPlace) group.names.emplace(def->name, def->source);
  }
  return group;
}

std::vector<ConstantGroup> constantGroupsOf(const Model& model) {
  ConstantGroup tags{"Tags"};
  // Each attribute has an event of its own, which would only repeat the attributes.
  const std::string ofAttribute = model[model[Known::AttributeChanged]].name + '.';
  for (const TagDef& tag : *model.tags) {
    if (!tag.name.empty() && !tag.name.starts_with(ofAttribute))
      tags.names.emplace(tag.name, tag.declaration ? tag.declaration->source : Source{});
  }
  return {std::move(tags), constantsOf("Attributes", Msg::KindAttribute, model.attributes.items),
          constantsOf("AttributeSets", Msg::KindAttributeSet, model.sets.items),
          constantsOf("Effects", Msg::KindEffect, model.all(DefKind::Effect)),
          constantsOf("Abilities", Msg::KindAbility, model.all(DefKind::Ability))};
}

/// What stands around the parts of a file. `@` is a group's title or a constant's identifier.
struct CodeLayout {
  std::string_view top, groupTop, constant, constantEnd, groupEnd, end;
};

constexpr std::array<CodeLayout, 3> kCodeLayouts{{
    {"#pragma once\n\nnamespace GasLabNames {\n", "\nnamespace @ {\n", "inline constexpr char @[] = ", ";\n",
     "}  // namespace @\n", "\n}  // namespace GasLabNames\n"},
    {"namespace GasLabNames\n{", "\n    public static class @\n    {\n", "        public const string @ = ", ";\n",
     "    }\n", "}\n"},
    {"", "\nexport const @ = {\n", "  @: ", ",\n", "} as const;\n", ""},
}};

std::string filledIn(std::string_view pattern, std::string_view name) {
  std::string text(pattern);
  const std::size_t at = text.find('@');
  return at == std::string::npos ? text : text.replace(at, 1, name);
}

}  // namespace
}  // namespace impl

Constants::Constants(const Project& project, CodeLanguage language) {
  using namespace impl;
  if (!project.ok()) throw UsageError(say(Msg::CallProjectBroken).text);
  const Model& model = project.build_->model;
  const CodeLayout& layout = kCodeLayouts.at(static_cast<std::size_t>(language));
  const auto refuse = [&](Source source, Message message) {
    diagnostics_.push_back({Severity::Error, std::move(message), model.sources.place(source)});
  };
  code_ = "// Written by `gaslab generate`. Run that again rather than editing this.\n" + std::string(layout.top);
  for (const auto& [title, kind, names] : constantGroupsOf(model)) {
    std::map<std::string, std::string> taken;
    code_ += filledIn(layout.groupTop, title);
    for (const auto& [name, source] : names) {
      std::string identifier = identifierFor(name, language);
      // In C#, no member may have its class's name.
      if (language == CodeLanguage::CSharp && identifier == title) identifier += '_';
      const auto [first, isNew] = taken.emplace(identifier, name);
      if (identifier.empty())
        refuse(source, say(Msg::NoIdentifier, kind, name));
      else if (!isNew)
        refuse(source ? source : names.at(first->second),
               say(Msg::IdentifiersCollide, kind, name, first->second, identifier));
      // JSON's escapes mean the same in all three languages.
      code_ += filledIn(layout.constant, identifier) + jsonString(name) + std::string(layout.constantEnd);
    }
    code_ += filledIn(layout.groupEnd, title);
  }
  code_ = diagnostics_.empty() ? code_ + std::string(layout.end) : "";
}

}  // namespace gaslab
