// Every name with the very characters that spell it, from the loader's notes.
#pragma once

#include <map>
#include <set>

#include "language/facts.h"

namespace gaslab::impl {

struct Occurrence {
  /// Nowhere for a use that is not spelt out, such as a default's.
  Source token;
  UseRole role = UseRole::Names;
  /// For a tag declared in a nested map: how much of its name its parents supply.
  std::size_t inherited = 0;

  /// Whether the project's own files spell it out.
  bool isWritten() const;
  auto operator<=>(const Occurrence&) const = default;
};

class NameIndex {
 public:
  NameIndex(const Model& model, AllFacts facts);

  /// Each one's occurrences are in order of place.
  const std::map<Symbol, std::vector<Occurrence>>& all() const { return symbols_; }
  std::span<const Occurrence> of(const Symbol& symbol) const;
  /// The symbol itself, or a tag with all that are under it.
  std::vector<Symbol> subtree(const Symbol& symbol) const;
  /// The shortest spelling around a place.
  std::optional<std::pair<Symbol, Source>> at(std::size_t file, std::size_t offset) const;

 private:
  // name_index.cpp
  void addDefinitions();
  void addRules();
  void addMention(const Mention& mention);
  void addUnit(const Mention& mention);
  void addTag(const TagMention& mention);
  void addTagParts(const std::string& name, Source source, UseRole role);
  void addCues(const Syntax& syntax, const Setting& setting);
  /// Finds `word` in what a mention wrote, and returns where. The owner is found if it stands just before.
  Source add(const Symbol& symbol, std::string_view word, const Mention& mention, const Symbol* owner = nullptr);
  void pin(const Symbol& symbol) { symbols_[symbol].emplace_back(); }

  // table_names.cpp
  void addTables();
  void addCellUse(const CellUse& use, UseRole role);

  // name_guesses.cpp
  void addGuesses(AllFacts facts);
  void guessInText(const Syntax& syntax, const Setting& setting, std::bitset<kDefKinds> kinds);
  void guessKey(const NotedKey& key);
  void guessInScript(const NotedScript& script);
  void guessString(Source string, const Setting& setting);
  void pinUnsureIn(const std::string& text, Source string, const Setting& setting);
  void guessExpression(Source string, const Setting& setting);
  void guessDefinition(DefKind kind, const std::string& name, Source source, const Setting& setting);
  void guessValue(Source word, const Setting& setting, bool mayBeLocal);
  void guessParameter(Source word, Source script);

  const Model& model_;
  std::map<Symbol, std::vector<Occurrence>> symbols_;
};

Symbol symbolOf(DefKind kind, const About& def);
Symbol symbolOf(const Model& model, const AttributeDef& def);
/// The first or the last place where a word stands whole.
Source findWord(const Model& model, Source within, std::string_view word, bool isFirst);
/// Without its ability or its set.
std::string bareNameOf(const Model& model, const About& def);
/// Whether a tag is `root`, or under it.
bool isInTree(std::string_view tag, std::string_view root);

}  // namespace gaslab::impl
