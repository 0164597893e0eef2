// Rewrites every spelling of a name, and then loads the result to see that each use still means what it did.
#include <ranges>
#include <utility>

#include "core/text.h"
#include "language/declarations.h"
#include "language/editor/services.h"
#include "language/editor/table_names.h"
#include "language/editor/words.h"
#include "language/load/load.h"

namespace gaslab::impl {

namespace {

[[noreturn]] void refuseRename(Message why) { throw Refusal({}, std::move(why)); }

/// A file's name, and an offset in it.
using Mark = std::pair<std::string, std::size_t>;

/// The file that holds a new declaration while a rename is tried out.
constexpr std::string_view kStandIn = "<declaration>.yaml";

/// Which spellings belong together, whatever they are called. A name that captures another's uses changes this.
template <class MarkOf>
std::set<std::pair<NameKind, std::set<Mark>>> kinshipIn(const NameIndex& index, MarkOf markOf) {
  std::set<std::pair<NameKind, std::set<Mark>>> kinship;
  for (const auto& [symbol, occurrences] : index.all()) {
    std::set<Mark> marks;
    for (const Occurrence& each : occurrences) {
      // A cue or a tag may come with another name, a tag's declaration may be moved later, and a definition of the
      // prelude's comes back once nothing replaces it.
      const bool isImplied = !each.token && (symbol.kind == NameKind::Cue || symbol.kind == NameKind::Tag);
      const bool isLoose = each.role == UseRole::Defines && (symbol.kind == NameKind::Tag || !each.isWritten());
      const Mark mark = each.token ? markOf(each.token) : Mark{};
      if (!isImplied && !isLoose && mark.first != kStandIn) marks.insert(mark);
    }
    if (!marks.empty()) kinship.emplace(symbol.kind, std::move(marks));
  }
  return kinship;
}

/// For each edit, how far it and the earlier ones of its file move what follows.
using Shifts = std::map<Source, std::ptrdiff_t>;

Shifts shiftsOf(const std::map<Source, std::string>& edits) {
  Shifts shifts;
  std::map<std::size_t, std::ptrdiff_t> byFile;
  for (const auto& [token, text] : edits) {
    byFile[token.file()] += std::ssize(text) - static_cast<std::ptrdiff_t>(token.end() - token.begin());
    shifts[token] = byFile[token.file()];
  }
  return shifts;
}

class Renamer {
 public:
  Renamer(Analysis& analysis, const Symbol& symbol, const std::string& name)
      : analysis_(analysis), model_(analysis.model()), index_(analysis.index()), symbol_(symbol), name_(name) {}

  Renaming plan() {
    if (!analysis_.build().ok) refuseRename(say(Msg::RenameWithErrors));
    const std::vector<Symbol> subtree = index_.subtree(symbol_);
    if (subtree.empty()) refuseRename(say(Msg::UnknownName, nameOf(symbol_.kind), symbol_.name, ""));
    if (renamed() == symbol_) return {};
    checkName();
    leavePrelude();
    group_.insert(subtree.begin(), subtree.end());
    gatherTwins();
    for (const Symbol& each : group_) {
      for (const Occurrence& occurrence : index_.of(each)) rewrite(each, occurrence);
    }
    verify();
    for (const auto& [token, text] : edits_) result_.edits.push_back({*model_.sources.place(token), text});
    return std::move(result_);
  }

 private:
  Symbol renamed() const {
    const About* def = symbol_.kind == NameKind::Tag ? nullptr : definitionOf(model_, symbol_);
    if (!def) return {symbol_.kind, name_, symbol_.scope};
    const bool isAttribute = symbol_.kind == NameKind::Attribute;
    const std::string bare = isAttribute ? static_cast<const AttributeDef*>(def)->bareName : bareNameOf(model_, *def);
    return {symbol_.kind, symbol_.name.substr(0, symbol_.name.size() - bare.size()) + name_};
  }

  void checkName() const {
    if (name_.empty() || trimmed(name_) != name_ || containsText(name_, "\n"))
      refuseRename(say(Msg::RenameBadName, name_));
    if (symbol_.kind == NameKind::Tag && !isTagName(name_)) refuseRename(say(Msg::BadTagName, name_));
    if (!index_.subtree(renamed()).empty()) refuseRename(say(Msg::RenameTaken, nameOf(symbol_.kind), renamed().name));
    const std::span<const Occurrence> cue = index_.of({NameKind::Cue, symbol_.name});
    if (symbol_.kind == NameKind::Ability && !cue.empty() && !cue.front().token && cue.back().token)
      refuseRename(say(Msg::RenameSkillCue, symbol_.name));
  }

  /// The prelude's comes back under the old name. That does no harm to a plain number that nothing there reads.
  void leavePrelude() {
    for (const Occurrence& each : index_.of(symbol_)) {
      if (each.token && isBuiltIn(each.token) && each.token.file() != kPreludeFile)
        refuseRename(say(Msg::RenameBuiltIn, symbol_.name));
    }
    Analysis bare(*model_.registry);
    if (bare.files()[kPreludeFile]->source.text != analysis_.files()[kPreludeFile]->source.text) return;
    const AttributeDef* def = attribute();
    const AttributeDef* original = def && !def->fromPrelude ? def->inPrelude.get() : def;
    const bool isPlain = original && original->base.given() && !original->min.given() && !original->max.given() &&
                         bare.index().of({NameKind::Attribute, "Core." + def->bareName}).size() == 1;
    if (!isPlain && !bare.index().of(symbol_).empty()) refuseRename(say(Msg::RenameBuiltIn, symbol_.name));
    if (isPlain && def->base.given() && isBuiltIn(def->base.source)) declare(*def);
  }

  const AttributeDef* attribute() const {
    return symbol_.kind == NameKind::Attribute ? static_cast<const AttributeDef*>(definitionOf(model_, symbol_))
                                               : nullptr;
  }

  bool isDeclaredAnew() const { return result_.declaration && attribute()->fromPrelude; }

  void declare(const AttributeDef& def) {
    const std::string value(textAt(model_, def.base.source));
    if (def.fromPrelude) {
      result_.declaration = {homeOfAttributes(), {"AttributeSets", "Core", name_}, value};
      return;
    }
    const ParsedFile& file = *analysis_.files()[def.source.file()];
    YamlPath path = pathTo(file, def.source.begin());
    path.back() = name_;
    path.emplace_back("Base");
    result_.declaration = {file.text->name(), std::move(path), value};
  }

  /// The first file that has attributes, or else the first that defines anything.
  std::string homeOfAttributes() {
    const std::vector<OutlineEntry>& outline = analysis_.outline();
    const auto isOwn = [](const OutlineEntry& entry) { return entry.place && !entry.isBuiltIn; };
    auto found = std::ranges::find_if(
        outline, [&](const OutlineEntry& entry) { return isOwn(entry) && entry.symbol.kind == NameKind::Attribute; });
    if (found == outline.end()) found = std::ranges::find_if(outline, isOwn);
    return found == outline.end() ? "main.yaml" : found->place->file;
  }

  /// Through `Extends` or an alias, one spelling belongs to several names, which can only be renamed together.
  void gatherTwins() {
    for (std::size_t known = 0; std::exchange(known, group_.size()) < group_.size();) {
      std::set<Source> tokens;
      for (const Symbol& each : group_)
        std::ranges::transform(index_.of(each), std::inserter(tokens, tokens.end()), &Occurrence::token);
      for (const auto& [other, occurrences] : index_.all()) {
        for (const Occurrence& each : occurrences) {
          if (each.token && tokens.contains(each.token)) joinTwin(other, each);
        }
      }
    }
  }

  void joinTwin(const Symbol& other, const Occurrence& shared) {
    if (group_.contains(other)) return;
    const bool isSureTwin = other.kind == symbol_.kind && shared.role != UseRole::Guess;
    // A column that gives an attribute its starting values must go on naming it.
    const bool isItsColumn = attribute() && tablePartOf(other) == TablePart::Column;
    if (isItsColumn || (isSureTwin && other.kind != NameKind::Tag))
      group_.insert(other);
    else
      refuseRename(say(Msg::RenameAmbiguous, model_.sources.label(shared.token), nameOf(other.kind), other.name));
  }

  void rewrite(const Symbol& symbol, const Occurrence& occurrence) {
    if (symbol.kind == NameKind::Ability && occurrence.role == UseRole::Defines && renamesFile()) return;
    if (result_.declaration && occurrence.role == UseRole::Defines && !occurrence.isWritten()) return;
    if (!occurrence.isWritten()) refuseRename(say(Msg::RenameBuiltIn, symbol.name));
    result_.guesses += occurrence.role == UseRole::Guess ? 1 : 0;
    const Source token = occurrence.token;
    if (symbol.kind != NameKind::Tag) {
      edits_[token] = name_;
      return;
    }
    const std::string whole = name_ + symbol.name.substr(symbol_.name.size());
    // Its parent's key spells all that changes.
    if (occurrence.inherited > symbol_.name.size()) return;
    if (whole.starts_with(symbol.name.substr(0, occurrence.inherited))) {
      edits_[token] = whole.substr(occurrence.inherited);
      return;
    }
    const ParsedFile& file = *analysis_.files()[token.file()];
    const bool isQuoted = containsText("\"'", std::string_view(file.text->text()).substr(token.begin() - 1, 1));
    result_.moves.push_back({file.text->name(), pathTo(file, token.begin() - (isQuoted ? 1 : 0)), whole});
  }

  bool renamesFile() {
    const ParsedFile& file = *analysis_.files()[definitionOf(model_, symbol_)->source.file()];
    if (!file.skill || file.skill->name() != symbol_.name) return false;
    const std::string& path = result_.oldFile = file.text->name();
    const std::size_t stem = path.find_last_of('/') + 1;
    result_.newFile = path.substr(0, stem) + name_ + path.substr(stem + symbol_.name.size());
    return true;
  }

  std::vector<SourceFile> editedFiles() const {
    std::vector<SourceFile> files;
    for (const auto& file : analysis_.files()) {
      const std::string& name = file->text->name();
      files.push_back({name == result_.oldFile ? result_.newFile : name, file->text->text()});
    }
    for (const auto& [token, text] : std::views::reverse(edits_)) {
      files[token.file()].text.replace(token.begin(), token.end() - token.begin(), text);
    }
    files.erase(files.begin(), files.begin() + kFirstOwnFile);
    if (isDeclaredAnew()) files.push_back({std::string(kStandIn), "AttributeSets: {Core: {" + name_ + ": 0}}"});
    return files;
  }

  void verify() const {
    Analysis after(*model_.registry);
    after.update(editedFiles());
    if (!after.build().ok) refuseRename(say(Msg::RenameBreaks, name_, after.build().diagnostics.front().message));
    const bool isLocal = symbol_.kind >= NameKind::Variable;
    const bool exists = std::ranges::any_of(after.index().all(), [&](const auto& each) {
      return isLocal && each.first.kind == symbol_.kind && each.first.name == name_;
    });
    if (!exists && result_.moves.empty() && after.index().subtree(renamed()).empty())
      refuseRename(say(Msg::RenameBadName, name_));
    const auto asItIs = [&](Source token) { return Mark(after.files()[token.file()]->text->name(), token.begin()); };
    const Shifts shifts = shiftsOf(edits_);
    if (kinshipIn(after.index(), asItIs) != kinshipIn(index_, [&](Source token) { return onceEdited(token, shifts); }))
      refuseRename(say(Msg::RenameCaptures, name_));
  }

  Mark onceEdited(Source token, const Shifts& shifts) const {
    const std::string& file = model_.sources.files[token.file()]->name();
    const auto next = shifts.lower_bound({token.file(), token.begin(), token.begin()});
    const bool followsEdit = next != shifts.begin() && std::prev(next)->first.file() == token.file();
    const auto offset = static_cast<std::size_t>(static_cast<std::ptrdiff_t>(token.begin()) +
                                                 (followsEdit ? std::prev(next)->second : 0));
    return {file == result_.oldFile ? result_.newFile : file, offset};
  }

  Analysis& analysis_;
  const Model& model_;
  const NameIndex& index_;
  const Symbol& symbol_;
  const std::string& name_;
  std::set<Symbol> group_;
  std::map<Source, std::string> edits_;
  Renaming result_;
};

}  // namespace

Renaming renamingOf(Analysis& analysis, const Symbol& symbol, const std::string& name) {
  try {
    return Renamer(analysis, symbol, name).plan();
  } catch (const Refusal& refusal) {
    return {refusal.message};
  }
}

}  // namespace gaslab::impl
