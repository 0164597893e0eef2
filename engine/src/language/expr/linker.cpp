#include "language/expr/linker.h"

#include "core/text.h"
#include "language/expr/guesses.h"

namespace gaslab::impl {

namespace {

std::string listOfAttributes(const Model& model) {
  constexpr std::size_t kMostListed = 40;
  const std::vector<std::string> names = model.attributeNames();
  const bool lists = !names.empty() && names.size() <= kMostListed;
  return (lists ? say(Msg::AttributesAre, joined(names)) : say(Msg::DefineUnder, "AttributeSets")).text;
}

}  // namespace

std::string nameOf(ValueType type) { return say(namesOf(type).noun).text; }

std::string nameOf(DefKind kind) {
  static constexpr std::array<Msg, kDefKinds> kNames{
      Msg::KindDamageType, Msg::KindCalculation, Msg::KindAction, Msg::KindCue,    Msg::KindEffect,  Msg::KindAbility,
      Msg::KindProjectile, Msg::KindArea,        Msg::KindBranch, Msg::KindPreset, Msg::KindScenario};
  return say(kNames[static_cast<std::size_t>(kind)]).text;
}

std::string_view sectionOf(DefKind kind) {
  static constexpr std::array<std::string_view, kDefKinds> kSections{
      "DamageTypes", "Calculations", "Actions",    "Cues",    "Effects",  "Abilities",
      "Projectiles", "Areas",        "SubActions", "Presets", "Scenarios"};
  return kSections[static_cast<std::size_t>(kind)];
}

Message whyUnknown(const Model& model, DefKind kind, std::string_view name, const Lookup& lookup, AbilityId within) {
  if (!lookup.rivals.empty()) return say(Msg::AmbiguousName, name, joined(lookup.rivals));
  const std::string hint = suggestion(name, model.namesOf(kind, within));
  return say(Msg::UnknownName, nameOf(kind), name, hint.empty() ? say(Msg::DefineUnder, sectionOf(kind)).text : hint);
}

Message whyUnknownAttribute(const Model& model, std::string_view name, const Lookup& lookup) {
  if (!lookup.rivals.empty()) return say(Msg::AmbiguousName, name, joined(lookup.rivals));
  return say(Msg::UnknownName, Msg::KindAttribute, name,
             adviceOn(name, model.attributeNames(), listOfAttributes(model)));
}

}  // namespace gaslab::impl
