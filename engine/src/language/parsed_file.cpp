#include "language/parsed_file.h"

#include "core/text.h"
#include "core/unicode.h"
#include "gaslab/table.h"
#include "language/check/reviser.h"
#include "language/declarations.h"
#include "language/yaml/decode.h"
#include "language/yaml/foreign_files.h"
#include "language/yaml/reader.h"
#include "model/defs/ability.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

namespace {

bool isLuaFile(std::string_view path) { return lowerCase(path).ends_with(".lua"); }

void checkVersion(Problems& problems, const Node& version) {
  if (isText(problems, version, "Version") && version.text != std::to_string(kFormatVersion)) {
    problems.error(version.source, Msg::UnknownVersion, version.text, kFormatVersion);
  }
}

const Node* rootOf(const ParsedFile& file, const Pair& pair) {
  return *std::ranges::find_if(
      file.tree.roots, [&](const Node* root) { return std::ranges::count(root->pairs, pair.key, &Pair::key) > 0; });
}

/// Moves a field into the last of the `Abilities`, if that ends just above it.
Remedy indented(const ParsedFile& file, const Pair& pair) {
  const std::vector<Pair>& siblings = rootOf(file, pair)->pairs;
  const auto own = std::ranges::find(siblings, pair.key, &Pair::key);
  if (own == siblings.begin() || !isSameWord(own[-1].name(), "Abilities") || own[-1].value->pairs.empty()) return {};
  const SourceText& text = *file.text;
  const Source ability = own[-1].value->pairs.back().value->source;
  if (!own[-1].value->pairs.back().value->isMap() || text.text()[ability.begin()] == '{') return {};
  const std::string indent(static_cast<std::size_t>(text.columnOf(ability.begin()) - 1), ' ');
  Remedy remedy{own[-1].value->pairs.back().name() + '.' + pair.name()};
  for (int line = text.lineOf(pair.source().begin()); line <= text.lineOf(pair.source().end()); ++line)
    remedy.edits.push_back({{file.index, text.lineStart(line), text.lineStart(line)}, indent});
  return remedy;
}

/// Beside `Abilities`, fields that make a skill which does nothing have slipped out of one of those.
void checkStrayFields(ParsedFile& file, const std::vector<Pair>& pairs) {
  static constexpr std::array<std::string_view, 9> kDeeds{"MainActions",
                                                          "Timeline",
                                                          "Triggers",
                                                          "OnEnd",
                                                          "OnCancel",
                                                          "Extends",
                                                          "ActivationOwnedTags",
                                                          "CancelAbilityWithTags",
                                                          "BlockAbilityWithTags"};
  const auto isDeed = [](const Pair& pair) { return contains(kDeeds, recordOf<AbilityDef>().find(pair.name())->name); };
  const auto isAbilities = [](const Given& section) { return section.field->name == "Abilities"; };
  if (std::ranges::any_of(pairs, isDeed) || std::ranges::none_of(file.sections, isAbilities)) return;
  for (const Pair& pair : pairs) {
    file.problems.slip(pair.key->source, say(Msg::FieldOutsideAbility, pair.name()), [&] {
      return Remedies{indented(file, pair),
                      keeping(Reviser::extend(*file.text, *rootOf(file, pair), "MainActions: []"))};
    });
  }
}

void makeSkill(ParsedFile& file, std::vector<Pair> pairs) {
  const auto isLook = [](const Pair& pair) {
    return isSameWord(pair.name(), "Color") || isSameWord(pair.name(), "Icon");
  };
  if (std::ranges::all_of(pairs, isLook)) {
    for (const Pair& pair : pairs) file.problems.error(pair.key->source, Msg::LookWithoutSkill, pair.name());
    return;
  }
  checkStrayFields(file, pairs);
  const Source first = pairs.front().key->source;
  const Source whole(file.index, first.begin(), file.text->text().size());
  for (const Given& section : file.sections) {
    if (section.field->name == "Description") pairs.push_back({section.key, section.value, true});
  }
  const Node& name = file.tree.nodes.emplace_back(
      Node{.kind = Node::Kind::Scalar, .source = first, .text = stemOf(file.text->name())});
  file.skill = {
      &name, &file.tree.nodes.emplace_back(Node{.kind = Node::Kind::Map, .source = whole, .pairs = std::move(pairs)})};
}

void noteUses(ParsedFile& file, const Node& libraries) {
  for (const Node* name : libraries.flattened()) {
    if (const std::optional<std::size_t> library = choiceOf(file.problems, *name, "Use", kLibraries))
      file.uses.at(*library) = name->source;
  }
}

void noteStats(ParsedFile& file) {
  for (const Node& node : file.tree.nodes) {
    for (const Pair& pair : node.pairs) {
      if (pair.value->isScalar() && isSameWord(pair.name(), "Stat")) file.stats.insert(pair.value->text);
    }
  }
}

void outline(ParsedFile& file) {
  const Record& sections = recordOf<FileSections>();
  std::vector<Pair> skill;
  for (const Node* root : file.tree.roots) {
    if (!root->isMap() && !root->isNull()) file.problems.error(root->source, Msg::FileNotSections);
    Fields fields;
    for (const Pair& pair : root->pairs) {
      if (!sections.find(pair.name()) && recordOf<AbilityDef>().find(pair.name()))
        skill.push_back(pair);
      else
        addField(file.problems, {&sections, &recordOf<AbilityDef>()}, pair, fields);
    }
    if (const Node* version = fields["Version"]) checkVersion(file.problems, *version);
    if (const Node* libraries = fields["Use"]) noteUses(file, *libraries);
    if (const Node* description = fields["Description"]) isText(file.problems, *description, "Description");
    file.sections.insert(file.sections.end(), fields.items.begin(), fields.items.end());
  }
  noteStats(file);
  if (!skill.empty()) makeSkill(file, std::move(skill));
}

/// Its first line that is not blank or a comment.
Source openingOf(const ParsedFile& file) {
  const SourceText& text = *file.text;
  const int last = text.lineOf(text.text().size());
  int number = 1;
  while (number < last && (trimmed(text.line(number)).empty() || trimmed(text.line(number)).starts_with('#'))) ++number;
  return {file.index, text.lineStart(number), text.lineStart(number) + text.line(number).size()};
}

/// Without what could not be decoded, the words of a file in another encoding can still be made out.
std::string legiblePartOf(std::string_view text) {
  std::string legible;
  for (std::size_t position = 0; position < text.size();) {
    if (const char32_t point = readCodePoint(text, position); point != 0xfffd) appendCodePoint(legible, point);
  }
  return legible;
}

Msg refusalOf(Owner owner) {
  if (owner == Owner::Unknown) return Msg::UnrecognisedFile;
  return owner == Owner::Unity ? Msg::UnityAsset : Msg::ForeignFile;
}

void setAsideIfForeign(ParsedFile& file) {
  const Owner owner = ownerOf(legiblePartOf(file.text->text()), file.tree);
  if (owner == Owner::GasLab) return;
  file.sections.clear();
  file.skill.reset();
  file.uses = {};
  file.stats.clear();
  file.problems = {};
  const std::string& name = file.text->name();
  file.foreign.emplace().error(openingOf(file), refusalOf(owner), name);
  if (owner == Owner::Unknown) file.problems.warn(openingOf(file), Msg::FilePassedOver, name);
}

Source faultIn(const Decoded& decoded, std::size_t file) {
  const std::size_t begin = decoded.faultAt.value_or(0);
  return {file, begin, begin + std::string_view("\uFFFD").size()};
}

void parseTable(ParsedFile& file) {
  const bool fits = file.source.text.size() <= kMaxTableBytes;
  Decoded decoded = decode(fits ? std::string_view(file.source.text) : "");
  file.text = std::make_shared<SourceText>(file.source.name, std::move(decoded.text));
  Csv csv = readCsv(*file.text, file.index);
  if (!fits) csv.fault = {Severity::Error, {file.index, 0, 0}, whyTableTooLarge()};
  const Msg whyUndecoded = decoded.fault == Msg::NotUtf8 ? Msg::TableNotUtf8 : decoded.fault;
  if (decoded.faultAt) csv.fault = {Severity::Error, faultIn(decoded, file.index), say(whyUndecoded)};
  file.csv = std::make_unique<Csv>(std::move(csv));
}

}  // namespace

bool ParsedFile::isLua() const { return isLuaFile(text->name()); }

bool ParsedFile::hasFoundations() const {
  static constexpr std::array<std::string_view, 10> kSelfContained{
      "Version", "Use", "Description", "Tags", "Cues", "Effects", "Abilities", "Presets", "Scenarios", "Lesson"};
  return isBuiltIn() || csv ||
         std::ranges::any_of(sections, [](const Given& each) { return !contains(kSelfContained, each.field->name); });
}

std::vector<Pair> ParsedFile::entriesOf(Problems& found, std::string_view section) const {
  std::vector<Pair> entries;
  for (const Given& each : sections) {
    if (each.field->name == section)
      std::ranges::copy(pairsOf(found, each.value, section), std::back_inserter(entries));
  }
  return entries;
}

std::shared_ptr<const ParsedFile> parseFile(const SourceFile& source, std::size_t index) {
  auto file = std::make_shared<ParsedFile>();
  file->index = index;
  file->source = source;
  if (isTableFile(source.name)) {
    parseTable(*file);
    return file;
  }
  Decoded decoded = decode(source.text);
  // A YAML file stays as it is, for its places to be the editor's, and each of its values is composed instead.
  if (isLuaFile(source.name) && !decoded.faultAt) decoded.text = composed(std::move(decoded.text));
  file->text = std::make_shared<SourceText>(source.name, std::move(decoded.text));
  if (decoded.faultAt) {
    file->problems.error(faultIn(decoded, index), decoded.fault);
  } else if (!file->isLua()) {
    file->tree = readYaml(*file->text, index, file->problems);
    outline(*file);
  }
  if (!file->isLua() && (file->problems.isBroken() || hasForeignRules(file->tree))) setAsideIfForeign(*file);
  return file;
}

std::string stemOf(std::string_view path) {
  path.remove_prefix(path.find_last_of('/') + 1);
  return composed(std::string(path.substr(0, path.find_last_of('.'))));
}

std::string pathFrom(std::string file, std::string_view path) {
  std::string folder = std::move(file);
  const auto dropLast = [&] { folder.resize(folder.find_last_of('/', folder.size() - 2) + 1); };
  dropLast();
  for (; path.starts_with("./") || (path.starts_with("../") && !folder.empty());
       path.remove_prefix(path.find('/') + 1)) {
    if (path.starts_with("../")) dropLast();
  }
  return folder.append(path);
}

const ParsedFile* fileAtPath(const ParsedFiles& files, const std::string& from, const std::string& path) {
  for (const std::string& wanted : {pathFrom(from, path), path}) {
    for (const auto& file : files) {
      if (!file->isYaml() && composed(file->text->name()) == wanted) return file.get();
    }
  }
  return nullptr;
}

bool areAllForeign(const ParsedFiles& files) {
  const auto isOwn = [](const auto& file) { return !file->isBuiltIn() && file->isYaml() && !file->foreign; };
  return std::ranges::none_of(files, isOwn);
}

}  // namespace gaslab::impl

bool gaslab::isForeign(const SourceFile& file) { return impl::parseFile(file, 0)->foreign.has_value(); }
