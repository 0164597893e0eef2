#include "core/text.h"
#include "core/vectors.h"
#include "language/declarations.h"
#include "language/editor/services.h"
#include "language/editor/words.h"

namespace gaslab::impl {

namespace {

class Outliner {
 public:
  explicit Outliner(Analysis& analysis) : analysis_(analysis), model_(analysis.model()), index_(analysis.index()) {}

  std::vector<OutlineEntry> list() {
    for (std::size_t i = 0; i < kDefKinds; ++i) {
      const auto kind = static_cast<DefKind>(i);
      if (kind == DefKind::Cue) addCues();
      for (const About* def : model_.all(kind)) {
        if (!def->inPlace && kind != DefKind::Cue)
          add(symbolOf(kind, *def), def).owner = def->owner ? model_[def->owner].name : "";
      }
    }
    addTags();
    for (const auto& def : model_.attributes.items)
      add(symbolOf(model_, *def), def.get()).owner = model_[def->set].name;
    for (const auto& def : model_.sets.items) add({NameKind::AttributeSet, def->name}, def.get());
    for (const auto& def : model_.unitVariables.items)
      locate(add({NameKind::UnitVariable, def->name}, nullptr), def->source);
    return std::move(entries_);
  }

 private:
  OutlineEntry& add(const Symbol& symbol, const About* def) {
    OutlineEntry& entry = entries_.emplace_back(OutlineEntry{symbol, def ? def->name : symbol.name});
    for (const Occurrence& each : index_.of(symbol)) {
      if (!each.isWritten() || each.role == UseRole::Defines) continue;
      ++entry.uses;
      entry.grants += each.role == UseRole::Grants || each.role == UseRole::Carries ? 1 : 0;
      entry.tests += each.role == UseRole::Tests ? 1 : 0;
    }
    if (!def) return entry;
    entry.description = def->description;
    entry.look = def->look();
    locate(entry, def->source);
    return entry;
  }

  void locate(OutlineEntry& entry, Source source) const {
    const ParsedFile& file = *analysis_.files()[source.file()];
    entry.place = model_.sources.place(source);
    entry.isBuiltIn = file.isBuiltIn();
    const bool isSkill =
        entry.symbol.kind == NameKind::Ability && file.skill && file.skill->name() == entry.symbol.name;
    if (!isSkill) entry.path = pathTo(file, source.begin());
  }

  static bool isInLibrary(std::span<const Occurrence> occurrences) {
    return std::ranges::any_of(occurrences, [](const Occurrence& each) { return each.token && isBuiltIn(each.token); });
  }

  void addCues() {
    for (const auto& [symbol, occurrences] : index_.all()) {
      if (symbol.kind != NameKind::Cue || !occurrences.back().token) continue;
      const About* def = definitionOf(model_, symbol);
      add(symbol, def).isBuiltIn |= !def && isInLibrary(occurrences);
    }
  }

  /// With the parents that nothing names by themselves.
  void addTags() {
    std::map<std::string, bool> isBuiltIn;
    for (const auto& [symbol, occurrences] : index_.all()) {
      for (std::size_t end = 0; symbol.kind == NameKind::Tag && end != std::string::npos;) {
        end = symbol.name.find('.', end + 1);
        isBuiltIn[symbol.name.substr(0, end)] |= !occurrences.front().token || isInLibrary(occurrences);
      }
    }
    for (const auto& [name, isKnown] : isBuiltIn)
      add({NameKind::Tag, name}, definitionOf(model_, {NameKind::Tag, name})).isBuiltIn = isKnown;
  }

  const Analysis& analysis_;
  const Model& model_;
  const NameIndex& index_;
  std::vector<OutlineEntry> entries_;
};

/// Each file's definitions.
std::map<std::size_t, std::vector<const About*>> definitionsByFile(const Model& model) {
  std::map<std::size_t, std::vector<const About*>> byFile;
  for (std::size_t kind = 0; kind < kDefKinds; ++kind) {
    for (const About* def : model.all(static_cast<DefKind>(kind))) {
      if (!def->inPlace) byFile[def->source.file()].push_back(def);
    }
  }
  for (const auto& def : model.attributes.items) byFile[def->source.file()].push_back(def.get());
  return byFile;
}

std::string innermostName(const std::vector<const About*>& definitions, Source token) {
  const About* best = nullptr;
  for (const About* def : definitions) {
    if (covers(def->source, token.file(), token.begin()) && (!best || def->source > best->source)) best = def;
  }
  return best ? best->name : "";
}

/// What an error keeps from being compiled has no uses that the index knows of, so the text itself is searched.
void addLinesWith(std::string_view word, const SourceText& text, std::vector<Use>& uses) {
  std::set<int> known;
  for (const Use& use : uses) {
    if (use.place.file == text.name()) known.insert(use.place.line);
  }
  const std::string_view all = text.text();
  for (std::size_t at = all.find(word); at != std::string_view::npos; at = all.find(word, at + word.size())) {
    const std::size_t end = at + word.size();
    if ((at > 0 && isWordCharacter(all[at - 1])) || (end < all.size() && isWordCharacter(all[end]))) continue;
    if (!known.insert(text.lineOf(at)).second) continue;
    const std::string_view line = trimmed(text.line(text.lineOf(at)));
    if (!line.starts_with('#')) uses.push_back({placeIn(text, at, end), UseRole::Guess, "", std::string(line)});
  }
}

void addGuessedUses(const Analysis& analysis, const Symbol& symbol, std::vector<Use>& uses) {
  const std::size_t start = symbol.kind == NameKind::Tag ? 0 : symbol.name.find_last_of('.') + 1;
  if (start == symbol.name.size()) return;
  for (const auto& file : std::span(analysis.typedFiles()).subspan(kFirstOwnFile))
    addLinesWith(std::string_view(symbol.name).substr(start), *file->text, uses);
}

}  // namespace

const std::vector<OutlineEntry>& Analysis::outline() {
  if (!outline_) outline_ = Outliner(*this).list();
  return *outline_;
}

std::vector<Use> usesOf(Analysis& analysis, const Symbol& symbol) {
  const Model& model = analysis.model();
  const NameIndex& index = analysis.index();
  std::vector<Occurrence> found;
  for (const Symbol& each : index.subtree(symbol)) std::ranges::copy(index.of(each), std::back_inserter(found));
  if (found.empty()) return {};
  // A skill file defines its ability without spelling the name.
  if (const About* def = definitionOf(model, symbol); def && symbol.kind == NameKind::Ability && !found.front().token)
    found.front().token = {def->source.file(), def->source.begin(), def->source.begin()};
  std::erase_if(found, [](const Occurrence& each) { return !each.token; });
  sortBy(found, [](const Occurrence& each) { return std::pair(each.role != UseRole::Defines, each.token); });
  auto byFile = definitionsByFile(model);
  std::vector<Use> uses;
  for (const auto& [token, role, inherited] : found) {
    const Place place = *model.sources.place(token);
    const std::string_view line = trimmed(model.sources.files[token.file()]->line(place.line));
    uses.push_back({place, role, innermostName(byFile[token.file()], token), std::string(line)});
  }
  if (!analysis.build().ok && symbol.scope == 0) addGuessedUses(analysis, symbol, uses);
  return uses;
}

const About* definitionOf(const Model& model, const Symbol& symbol) {
  if (symbol.kind == NameKind::Tag) {
    const TagId tag = model.findTag(symbol.name);
    return tag ? model[tag].declaration.get() : nullptr;
  }
  if (symbol.kind == NameKind::Attribute) {
    const AttributeId attribute{model.findAttribute(symbol.name).index};
    return attribute ? &model[attribute] : nullptr;
  }
  if (symbol.kind == NameKind::AttributeSet)
    return model.findSet(symbol.name) ? &model[model.findSet(symbol.name)] : nullptr;
  if (symbol.kind > NameKind::Scenario) return nullptr;
  const auto& all = model.all(static_cast<DefKind>(symbol.kind));
  const auto found =
      std::ranges::find_if(all, [&](const auto& def) { return !def->inPlace && def->name == symbol.name; });
  return found == all.end() ? nullptr : *found;
}

std::string nameOf(NameKind kind) {
  if (kind <= NameKind::Scenario) return nameOf(static_cast<DefKind>(kind));
  static constexpr std::array kNames{
      Msg::KindTag,          Msg::KindAttribute,     Msg::KindAttributeSet, Msg::KindUnitVariable, Msg::EditorVariable,
      Msg::EditorTableEntry, Msg::EditorDamageEntry, Msg::EditorParameter,  Msg::EditorUnit,       Msg::KindLabel};
  return say(kNames.at(static_cast<std::size_t>(kind) - kDefKinds)).text;
}

}  // namespace gaslab::impl
