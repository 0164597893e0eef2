// Names that are looked up only while a project runs: in Lua, and in text that an action is given to name something by.
#include "core/text.h"
#include "language/editor/analysis.h"
#include "language/expr/generator.h"
#include "language/expr/parser.h"

namespace gaslab::impl {

namespace {

class ListeningLinker final : public Linker {
 public:
  explicit ListeningLinker(const Model& project) : Linker(project) { notes = &heard; }
  TagId tag(std::string_view name, Source source, TagUse use) override {
    tags.emplace_back(name, source);
    return Linker::tag(name, source, use);
  }

  Notes heard;
  std::vector<std::pair<std::string, Source>> tags;
};

bool readsSkill(const Syntax& syntax) {
  return (syntax.kind == Syntax::Kind::Variable && syntax.text == "SKILL") ||
         std::ranges::any_of(syntax.parts, readsSkill);
}

/// Where a Lua comment or a string in quotes ends, if one starts here.
std::size_t endOfLuaText(std::string_view code, std::size_t start) {
  if (code.substr(start).starts_with("--[[")) return std::min(code.find("]]", start), code.size());
  if (code.substr(start).starts_with("--")) return std::min(code.find('\n', start), code.size());
  if (code[start] != '"' && code[start] != '\'') return start;
  std::size_t end = start + 1;
  while (end < code.size() && code[end] != code[start] && code[end] != '\n') end += code[end] == '\\' ? 2 : 1;
  return std::min(end, code.size());
}

bool isLuaKey(std::string_view before, std::string_view after) {
  const bool isInTable = trimmed(before).ends_with('{') || trimmed(before).ends_with(',');
  return isInTable && trimmed(after).starts_with('=') && !trimmed(after).starts_with("==");
}

}  // namespace

void NameIndex::addGuesses(AllFacts facts) {
  std::bitset<kDefKinds> kinds;
  for (const Facts& file : facts) {
    kinds |= file.notes->computed;
    for (const NotedExpression& each : file.notes->expressions) {
      const bool isCue = each.expects == Expects::Name;
      if (!isCue && readsSkill(each.syntax)) kinds.set(static_cast<std::size_t>(DefKind::Ability));
      if (isCue && each.syntax.kind != Syntax::Kind::Text && !readsSkill(each.syntax))
        kinds.set(static_cast<std::size_t>(DefKind::Cue));
    }
    for (const NotedKey& key : file.notes->keys) guessKey(key);
  }
  for (const Facts& file : facts) {
    for (const NotedScript& script : file.notes->scripts) guessInScript(script);
    for (const NotedExpression& each : file.notes->expressions) {
      if (kinds.any() && each.expects != Expects::Name) guessInText(each.syntax, each.setting, kinds);
    }
  }
}

void NameIndex::guessInText(const Syntax& syntax, const Setting& setting, std::bitset<kDefKinds> kinds) {
  for (std::size_t kind = 0; syntax.kind == Syntax::Kind::Text && kind < kDefKinds; ++kind) {
    if (kinds[kind]) guessDefinition(static_cast<DefKind>(kind), syntax.text, syntax.source, setting);
  }
  // A member's arguments, and a caller's key, are names already.
  if (syntax.kind == Syntax::Kind::Member || syntax.text == "setByCaller") return;
  for (const Syntax& part : syntax.parts) guessInText(part, setting, kinds);
}

void NameIndex::guessKey(const NotedKey& key) {
  if (key.field == "Sequence") addMention({NameKind::Cue, key.source, kNoIndex, key.name});
  if (key.field == "Stat") {
    // It is every ability's entry of that name, so renaming one would part them.
    for (auto& [symbol, occurrences] : symbols_) {
      if ((symbol.kind == NameKind::TableEntry || symbol.kind == NameKind::DamageEntry) && symbol.name == key.name)
        occurrences.emplace_back();
    }
  }
  if (key.field != "Variables") return;
  for (const About* def : model_.all(DefKind::Ability)) {
    const Variable variable = model_.findVariable(static_cast<const AbilityDef&>(*def).castScope, key.name);
    if (variable.given()) addMention({NameKind::Variable, key.source, variable.scope.index, key.name, UseRole::Guess});
  }
}

void NameIndex::guessInScript(const NotedScript& script) {
  const std::string_view code = textAt(model_, script.code);
  const auto between = [&](std::size_t begin, std::size_t end) {
    return Source(script.code.file(), script.code.begin() + begin, script.code.begin() + end);
  };
  for (std::size_t start = 0; start < code.size();) {
    std::size_t end = endOfLuaText(code, start);
    if (end > start) {
      if (code[start] != '-') guessString(between(start + 1, end), script.setting);
      start = end + 1;
      continue;
    }
    while (end < code.size() && isWordCharacter(code[end])) ++end;
    const std::string_view before = code.substr(0, start);
    if (end > start && before.ends_with("var.")) guessParameter(between(start, end), script.code);
    if (end > start && (before.ends_with('.') || isLuaKey(before, code.substr(end))))
      guessValue(between(start, end), script.setting, before.ends_with("var."));
    start = std::max(end, start + 1);
  }
}

void NameIndex::guessString(Source string, const Setting& setting) {
  const std::string text(textAt(model_, string));
  pinUnsureIn(text, string, setting);
  if (text.find_first_of("$(") != std::string::npos) return guessExpression(string, setting);
  for (std::size_t kind = 0; kind + 1 < kDefKinds; ++kind)
    guessDefinition(static_cast<DefKind>(kind), text, string, setting);
  guessValue(string, setting, true);
  if (!subtree({NameKind::Tag, text.substr(0, text.find('.'))}).empty() && !model_.registry->findAction(text))
    addTagParts(text, string, UseRole::Guess);
  for (ScopeId scope = setting.scope; scope; scope = model_[scope].parent) {
    if (symbols_.contains({NameKind::DamageEntry, text, static_cast<int>(scope.index) + 1}))
      addMention({NameKind::DamageEntry, string, scope.index, text, UseRole::Guess});
  }
}

/// Names that a script may rely on in a way that cannot be rewritten.
void NameIndex::pinUnsureIn(const std::string& text, Source string, const Setting& setting) {
  // A script can read a unit's name, and compare it with any part of a text.
  for (auto each = symbols_.lower_bound({NameKind::Unit}); each != symbols_.end() && each->first.kind == NameKind::Unit;
       ++each) {
    if (findWord(model_, string, each->first.name, true)) each->second.emplace_back();
  }
  const ActionSpec* builtIn = model_.registry->findAction(text);
  for (ScopeId scope = setting.scope; builtIn && scope; scope = model_[scope].parent) {
    for (const Field& field : builtIn->fields.fields) {
      const Symbol byDefault{NameKind::DamageEntry, std::string(field.fallback), static_cast<int>(scope.index) + 1};
      if (field.type == FieldType::DamageEntry && symbols_.contains(byDefault)) pin(byDefault);
    }
  }
  // Its parameters are keys of a Lua table then, which nothing tells from any other.
  if (const Id<ActionDef> action{model_.find(DefKind::Action, text).index}) {
    for (const std::string& name : model_[action].parameters)
      pin({NameKind::Variable, name, static_cast<int>(model_[action].scope.index) + 1});
  }
}

void NameIndex::guessExpression(Source string, const Setting& setting) {
  ListeningLinker linker(model_);
  try {
    const Syntax syntax = parseExpression(*model_.registry, {textAt(model_, string), string, string});
    Generator(linker, setting).generate(syntax, Expects::Any);
  } catch (const Refusal&) {
    return;  // Then it is only text.
  }
  const auto isInside = [&](Source source) { return source && covers(string, source.file(), source.begin()); };
  for (Mention& mention : linker.heard.mentions) {
    mention.role = UseRole::Guess;
    if (isInside(mention.source)) addMention(mention);
  }
  for (const CellUse& use : linker.heard.cells) {
    if (isInside(use.ofColumn)) addCellUse(use, UseRole::Guess);
  }
  for (const auto& [name, source] : linker.tags) {
    if (isInside(source)) addTagParts(name, source, UseRole::Guess);
  }
}

void NameIndex::guessDefinition(DefKind kind, const std::string& name, Source source, const Setting& setting) {
  const Lookup lookup = model_.find(kind, name, setting.ability);
  if (kind == DefKind::Cue ? symbols_.contains({NameKind::Cue, name}) : lookup.found())
    addMention({nameKindOf(kind), source, lookup.index, name, UseRole::Guess});
}

void NameIndex::guessValue(Source word, const Setting& setting, bool mayBeLocal) {
  const std::string name(textAt(model_, word));
  const auto guess = [&](NameKind kind, std::uint32_t index) { addMention({kind, word, index, name, UseRole::Guess}); };
  for (ScopeId scope = setting.scope; mayBeLocal && scope; scope = model_[scope].parent) {
    const auto isCalledSo = [&](const auto& each) { return each.name == name; };
    if (std::ranges::any_of(model_[scope].variables, isCalledSo)) return guess(NameKind::Variable, scope.index);
    if (std::ranges::any_of(model_[scope].data, isCalledSo)) return guess(NameKind::TableEntry, scope.index);
  }
  if (const UnitVariableId variable = model_.findUnitVariable(name))
    return guess(NameKind::UnitVariable, variable.index);
  if (const Lookup attribute = model_.findAttribute(name); attribute.found())
    guess(NameKind::Attribute, attribute.index);
}

void NameIndex::guessParameter(Source word, Source script) {
  const std::string name(textAt(model_, word));
  for (const About* each : model_.all(DefKind::Calculation)) {
    const auto& def = static_cast<const CalculationDef&>(*each);
    if (!def.lua() || !contains(def.parameters, name)) continue;
    const Source first = model_[def.lua()].source;
    if (covers(script, first.file(), first.end()) || covers(def.source, word.file(), word.begin()))
      addMention({NameKind::Parameter, word, def.nameText.index, name, UseRole::Guess});
  }
}

}  // namespace gaslab::impl
