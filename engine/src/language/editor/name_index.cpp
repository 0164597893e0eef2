#include "language/editor/name_index.h"

#include "core/text.h"
#include "core/vectors.h"
#include "language/declarations.h"
#include "language/editor/analysis.h"

namespace gaslab::impl {

namespace {

UseRole roleOf(TagUse use) {
  if (use == TagUse::Grants) return UseRole::Grants;
  return use == TagUse::Labels ? UseRole::Carries : UseRole::Tests;
}

/// What follows `root.` in a tag's name, or nothing.
std::string restOf(const std::string& tag, const std::string& root) {
  return tag.size() > root.size() && isInTree(tag, root) ? tag.substr(root.size() + 1) : "";
}

}  // namespace

Source findWord(const Model& model, Source within, std::string_view word, bool isFirst) {
  const std::string_view text = textAt(model, within);
  Source found;
  for (std::size_t at = text.find(word); at != std::string_view::npos && !word.empty(); at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at > 0 && isWordCharacter(text[at - 1])) || (end < text.size() && isWordCharacter(text[end]))) continue;
    found = {within.file(), within.begin() + at, within.begin() + end};
    if (isFirst) break;
  }
  return found;
}

bool Occurrence::isWritten() const { return token && !isBuiltIn(token); }

NameIndex::NameIndex(const Model& model, AllFacts facts) : model_(model) {
  addDefinitions();
  addRules();
  addTables();
  for (const Facts& file : facts) {
    for (const Mention& mention : file.notes->mentions) addMention(mention);
    for (const CellUse& use : file.notes->cells) addCellUse(use, UseRole::Names);
    for (const TagMention& mention : file.tags) {
      if (!mention.isGuess) addTag(mention);
    }
    for (const NotedExpression& each : file.notes->expressions) {
      if (each.expects == Expects::Name) addCues(each.syntax, each.setting);
    }
  }
  addGuesses(facts);
  // A table entry or an inherited field is compiled once for each use.
  for (auto& [symbol, occurrences] : symbols_) {
    sortBy(occurrences);
    occurrences.erase(std::ranges::unique(occurrences, {}, &Occurrence::token).begin(), occurrences.end());
  }
}

std::span<const Occurrence> NameIndex::of(const Symbol& symbol) const {
  const auto found = symbols_.find(symbol);
  return found == symbols_.end() ? std::span<const Occurrence>() : found->second;
}

std::vector<Symbol> NameIndex::subtree(const Symbol& symbol) const {
  std::vector<Symbol> found;
  for (auto each = symbols_.lower_bound(symbol); each != symbols_.end(); ++each) {
    const Symbol& next = each->first;
    if (next.kind != symbol.kind || !next.name.starts_with(symbol.name)) break;
    if (next == symbol || (next.kind == NameKind::Tag && isInTree(next.name, symbol.name))) found.push_back(next);
  }
  return found;
}

std::optional<std::pair<Symbol, Source>> NameIndex::at(std::size_t file, std::size_t offset) const {
  const auto length = [](Source source) { return source.end() - source.begin(); };
  std::optional<std::pair<Symbol, Source>> best;
  for (const auto& [symbol, occurrences] : symbols_) {
    for (const Occurrence& each : occurrences) {
      if (covers(each.token, file, offset) && (!best || length(each.token) < length(best->second)))
        best = {symbol, each.token};
    }
  }
  return best;
}

void NameIndex::addDefinitions() {
  const auto define = [&](const Symbol& symbol, const std::string& word, Source source) {
    // Only the key is searched, as a skill file has none, and may mention its own name further on.
    const Source key(source.file(), source.begin(), std::min(source.end(), source.begin() + word.size() + 2));
    symbols_[symbol].push_back({findWord(model_, key, word, true), UseRole::Defines});
  };
  for (std::size_t i = 0; i < kDefKinds; ++i) {
    const auto kind = static_cast<DefKind>(i);
    for (const About* def : model_.all(kind)) {
      if (!def->inPlace) define(symbolOf(kind, *def), bareNameOf(model_, *def), def->source);
    }
  }
  for (const auto& def : model_.sets.items) define({NameKind::AttributeSet, def->name}, def->name, def->source);
  for (const auto& def : model_.attributes.items) define(symbolOf(model_, *def), def->bareName, def->source);
  for (const auto& def : model_.unitVariables.items)
    define({NameKind::UnitVariable, def->name}, def->name, def->source);
}

/// The names that the rules know.
void NameIndex::addRules() {
  for (const TagId tag : model_.knownTags) pin({NameKind::Tag, model_[tag].name});
  for (const AttributeId id : {model_.costScale, model_.cooldownScale, model_.moveSpeed}) {
    if (id) pin(symbolOf(model_, model_[id]));
  }
  if (const AttributeId health = model_.rules.health; health && model_[health].bareName == "HP")
    pin(symbolOf(model_, model_[health]));
  if (model_.findSet("Core")) pin({NameKind::AttributeSet, "Core"});
  for (const About* type : model_.all(DefKind::DamageType)) pin({NameKind::Tag, "Damage." + type->name});
}

Source NameIndex::add(const Symbol& symbol, std::string_view word, const Mention& mention, const Symbol* owner) {
  const bool isFirst = mention.role == UseRole::Defines || mention.kind == NameKind::Calculation;
  const Source token = findWord(model_, mention.source, word, isFirst);
  symbols_[symbol].push_back({token, mention.role});
  if (!owner || !token) return token;
  const Source before(token.file(), mention.source.begin(), token.begin());
  const Source qualifier = findWord(model_, before, owner->name, false);
  const std::string_view between = qualifier ? textAt(model_, {token.file(), qualifier.end(), token.begin()}) : "";
  if (between == "." || between == "}.") symbols_[*owner].push_back({qualifier, mention.role});
  return token;
}

void NameIndex::addMention(const Mention& mention) {
  const auto plainly = [&](const std::string& name, int scope = 0) { add({mention.kind, name, scope}, name, mention); };
  switch (mention.kind) {
    case NameKind::Cue: return plainly(mention.name);
    case NameKind::AttributeSet: return plainly(model_[SetId{mention.index}].name);
    case NameKind::UnitVariable: return plainly(model_[UnitVariableId{mention.index}].name);
    case NameKind::Unit: return addUnit(mention);
    case NameKind::Tag: {
      const Source token = findWord(model_, mention.source, mention.name.substr(mention.index), true);
      return symbols_[{NameKind::Tag, mention.name}].push_back({token, mention.role, mention.index});
    }
    case NameKind::Attribute: {
      const AttributeDef& def = model_[AttributeId{mention.index}];
      const Symbol set{NameKind::AttributeSet, model_[def.set].name};
      add(symbolOf(model_, def), def.bareName, mention, &set);
      return;
    }
    default: break;
  }
  if (mention.kind >= NameKind::Variable) return plainly(mention.name, static_cast<int>(mention.index) + 1);
  if (mention.index == kNoIndex) return;
  const auto kind = static_cast<DefKind>(mention.kind);
  const About& def = *model_.at(kind, mention.index);
  const Symbol ability{NameKind::Ability, def.owner ? model_[def.owner].name : ""};
  add(symbolOf(kind, def), bareNameOf(model_, def), mention, def.owner ? &ability : nullptr);
}

/// `wolf2` is a use of `wolf`, whose scenario's scope has been noted before anything inside it.
void NameIndex::addUnit(const Mention& mention) {
  ScopeId scope{mention.index};
  while (model_[scope].parent) scope = model_[scope].parent;
  Symbol unit{NameKind::Unit, mention.name, static_cast<int>(scope.index) + 1};
  while (mention.role != UseRole::Defines && !symbols_.contains(unit) && !unit.name.empty()) unit.name.pop_back();
  if (const Source token = add(unit, mention.name, mention))
    symbols_[unit].back().token = {token.file(), token.begin(), token.begin() + unit.name.size()};
}

void NameIndex::addTag(const TagMention& mention) {
  addTagParts(model_[mention.tag].name, mention.source, roleOf(mention.use));
}

/// The names of some events and of damage's tags have another name inside them.
void NameIndex::addTagParts(const std::string& name, Source source, UseRole role) {
  for (const Known event : {Known::TagAdded, Known::TagRemoved}) {
    if (const std::string tag = restOf(name, model_[model_[event]].name); !tag.empty())
      return addTagParts(tag, source, role);
  }
  const UseRole partRole = role == UseRole::Guess ? role : UseRole::Names;
  if (const Lookup attribute = model_.findAttribute(restOf(name, model_[model_[Known::AttributeChanged]].name));
      attribute.found())
    return addMention({NameKind::Attribute, source, attribute.index, "", partRole});
  const std::string rest = restOf(name, "Damage");
  if (const Lookup type = model_.find(DefKind::DamageType, rest.substr(0, rest.find('.'))); type.found())
    addMention({NameKind::DamageType, source, type.index, "", partRole});
  add({NameKind::Tag, name}, name, {NameKind::Tag, source, kNoIndex, "", role});
}

void NameIndex::addCues(const Syntax& syntax, const Setting& setting) {
  if (syntax.kind == Syntax::Kind::Text) addMention({NameKind::Cue, syntax.source, kNoIndex, syntax.text});
  if (syntax.kind == Syntax::Kind::ByLevel) {
    for (const Syntax& part : syntax.parts) addCues(part, setting);
  }
  if (syntax.kind == Syntax::Kind::Variable && syntax.text == "SKILL" && setting.ability)
    pin({NameKind::Cue, model_[setting.ability].name});
}

Symbol symbolOf(DefKind kind, const About& def) { return {nameKindOf(kind), def.name}; }

Symbol symbolOf(const Model& model, const AttributeDef& def) {
  return {NameKind::Attribute, model[def.set].name + '.' + def.bareName};
}

std::string bareNameOf(const Model& model, const About& def) {
  return def.owner ? def.name.substr(model[def.owner].name.size() + 1) : def.name;
}

bool isInTree(std::string_view tag, std::string_view root) {
  return tag.starts_with(root) && (tag.size() == root.size() || tag[root.size()] == '.');
}

}  // namespace gaslab::impl
