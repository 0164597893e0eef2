#include "language/description/inserts.h"

#include "core/text.h"

namespace gaslab::impl {

namespace {

/// Where the `${Name}` that starts here ends, or 0 if none does.
std::size_t endOfBracedName(std::string_view text, std::size_t start) {
  if (!text.substr(start).starts_with("${")) return 0;
  const std::size_t next = text.find_first_of("${}", start + 2);
  return next != std::string_view::npos && text[next] == '}' ? next + 1 : 0;
}

/// The next brace that is no part of a `${Name}`, or the end.
std::size_t nextBrace(std::string_view text, std::size_t at) {
  while (at < text.size() && text[at] != '{' && text[at] != '}') at = std::max(at + 1, endOfBracedName(text, at));
  return at;
}

template <class Def>
const Def* definitionAs(const Model& model, const About& def) {
  const bool isOne = def.index < model.definitions[static_cast<std::size_t>(kKindOf<Def>)].size() &&
                     model.at(kKindOf<Def>, def.index) == &def;
  return isOne ? static_cast<const Def*>(&def) : nullptr;
}

}  // namespace

std::vector<Insert> insertsIn(std::string_view description) {
  std::vector<Insert> inserts;
  for (std::size_t at = 0; (at = description.find_first_of("${", at)) != std::string_view::npos; ++at) {
    if (const std::size_t end = endOfBracedName(description, at)) {
      inserts.push_back({description.substr(at, end - at), description.substr(at, end - at)});
      at = end - 1;
    }
    if (description[at] != '{') continue;
    const std::size_t end = nextBrace(description, at + 1);
    const std::string_view inside = description.substr(at + 1, end - at - 1);
    const bool isClosed = description.substr(end).starts_with('}');
    if (isClosed ? !containsText(inside, "$") : !inside.starts_with('$')) continue;
    inserts.push_back({description.substr(at, end - at + (isClosed ? 1 : 0)), inside, isClosed});
    at = end - 1;
  }
  return inserts;
}

Setting settingOfDescription(const Model& model, const About& def) {
  Setting setting{.ability = definitionAs<AbilityDef>(model, def) ? AbilityId{def.index} : def.owner, .isTrial = true};
  if (setting.ability) setting.scope = model[setting.ability].castScope;
  if (const auto* effect = definitionAs<EffectDef>(model, def)) setting.scope = effect->scope;
  if (const auto* action = definitionAs<ActionDef>(model, def)) setting.scope = action->scope;
  return setting;
}

}  // namespace gaslab::impl
