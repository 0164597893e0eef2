#include "language/yaml/foreign_files.h"

#include <array>
#include <set>

#include "core/text.h"
#include "language/expr/guesses.h"
#include "language/expr/look_alikes.h"
#include "model/defs/ability.h"
#include "model/defs/effect.h"
#include "model/defs/file_sections.h"
#include "model/defs/foundations.h"
#include "model/defs/scenario.h"

namespace gaslab::impl {

namespace {

using Keys = std::vector<std::string_view>;

/// Keys that nobody writes by mistake, so that it does not matter what lies under them.
constexpr auto kSignatures =
    std::to_array<std::string_view>({"lockfileVersion", "__metadata", "openapi", "swagger", "asyncapi", "apiVersion",
                                     "site_name", "AWSTemplateFormatVersion", "fileFormatVersion"});

/// Those of workspaces, containers, environments, CI and templates. A designer might try one as a section.
constexpr auto kToolKeys = std::to_array<std::string_view>({"packages", "catalog", "catalogs", "onlyBuiltDependencies",
                                                            "services", "channels", "dependencies", "jobs", "stages",
                                                            "steps", "pipelines", "workflows", "repos", "{{"});

/// Words of the language that other tools have too.
constexpr auto kSharedWords = std::to_array<std::string_view>(
    {"Version",  "Description", "Rules",  "Tags",    "Actions", "Extends",  "Variables", "Condition",
     "Triggers", "Range",       "Cost",   "Charges", "Commit",  "Timeline", "Areas",     "Color",
     "Icon",     "Use",         "Buffer", "Items",   "Radius",  "Walls",    "Hidden",    "Follow"});

/// A search for a misspelling is slow, and a file shows what it is well before this.
constexpr std::size_t kMostKeysGuessedAt = 200;

template <class... Structs>
std::vector<std::string> fieldNamesOf() {
  std::vector<std::string> names;
  for (const Record* record : {&recordOf<Structs>()...}) {
    for (const Field& field : record->fields) names.emplace_back(field.name);
  }
  return names;
}

const std::vector<std::string>& topLevelWords() {
  static const std::vector<std::string> kWords = fieldNamesOf<FileSections, AbilityDef>();
  return kWords;
}

bool isOwnWord(std::string_view word) { return !word.empty() && !contains(kSharedWords, word); }

bool isOwnSection(std::string_view key) {
  return std::ranges::any_of(topLevelWords(),
                             [&](const std::string& word) { return isSameWord(key, word) && isOwnWord(word); });
}

/// Other tools seldom start a key with a capital, so then a shared word or a synonym counts too.
bool resemblesSection(std::string_view key) {
  if (!key.empty() && isCapital(key[0])) return !likelyName(key, topLevelWords()).empty();
  return isOwnWord(closestName(key, topLevelWords()));
}

bool couldBeSection(std::string_view key) { return !likelyName(key, topLevelWords()).empty(); }

/// Spelt just as the reference spells it: a game's other data may well have a `cooldown`.
bool isOwnField(std::string_view key) {
  static const std::set<std::string, std::less<>> kFields = [] {
    std::set<std::string, std::less<>> fields{"Damage", "Heal", "Wait", "ApplyEffect"};
    for (const std::string& name : fieldNamesOf<FileSections, AbilityDef, EffectDef, PresetDef, ScenarioDef>()) {
      if (isOwnWord(name)) fields.insert(name);
    }
    return fields;
  }();
  return kFields.contains(key);
}

/// Without blank lines and comments.
std::vector<std::string_view> inkedLinesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!trimmed(line).empty() && !trimmed(line).starts_with('#')) lines.push_back(line);
  }
  return lines;
}

bool hasOwnField(std::string_view line) {
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t end = endOfName(line, start);
    const std::size_t next = end + (line.substr(end).starts_with('"') ? 1 : 0);
    const bool isKey = line.substr(next).starts_with(':') || line.substr(next).starts_with("：");
    if (isKey && isOwnField(line.substr(start, end - start))) return true;
    start = end + 1;
    while (start < line.size() && isContinuationByte(line[start])) ++start;
  }
  return false;
}

/// What was meant as its key, whatever has slipped in around that.
std::string_view keyOnLine(std::string_view line) {
  if (line.starts_with("{{")) return "{{";
  while (!line.empty() && endOfName(line, 0) == 0) {
    std::size_t size = 0;
    readCodePoint(line, size);
    line.remove_prefix(size);
  }
  std::size_t end = endOfName(line, 0);
  const std::size_t first = end;
  while (end < line.size() && (line[end] == ' ' || line[end] == '-')) end = endOfName(line, end + 1);
  return trimmed(line.substr(0, line.substr(end).starts_with(':') ? end : first));
}

/// For text that is not YAML: the keys of the lines that are indented no further than the first.
Keys outerKeysOn(const std::vector<std::string_view>& lines) {
  Keys keys;
  std::size_t margin = std::string_view::npos;
  for (const std::string_view line : lines) {
    const std::size_t indent = line.find_first_not_of(" \t");
    const std::string_view rest = line.substr(indent);
    const bool isItem = rest.starts_with("- ") && !keys.empty();
    const std::string_view key = indent > margin || isItem || rest.starts_with('%') ? "" : keyOnLine(rest);
    if (key.empty()) continue;
    margin = indent;
    keys.push_back(key);
  }
  return keys;
}

Keys outerKeysIn(const Tree& tree) {
  Keys keys;
  for (const Node* root : tree.roots) {
    if (root->isScalar()) keys.push_back(keyOnLine(root->text));
    for (const Pair& pair : root->pairs) keys.push_back(pair.name());
  }
  return keys;
}

bool isUnityHeader(std::string_view line) { return line.starts_with("%TAG !u!") || line.starts_with("--- !u!"); }
bool isAwsResource(std::string_view line) { return trimmed(line).starts_with("Type: AWS::"); }

bool couldBeRule(const Pair& pair) {
  static const std::vector<std::string> kRules = fieldNamesOf<Rules>();
  return recordOf<Rules>().find(pair.name()) || !likelyName(pair.name(), kRules).empty();
}

bool isForeignRules(const Pair& section) {
  const Node& rules = *section.value;
  const bool hasSome = !rules.items.empty() || !rules.pairs.empty();
  return section.name() == "rules" && hasSome && std::ranges::none_of(rules.pairs, couldBeRule);
}

}  // namespace

bool hasForeignRules(const Tree& tree) {
  return std::ranges::any_of(tree.roots,
                             [](const Node* root) { return std::ranges::any_of(root->pairs, isForeignRules); });
}

Owner ownerOf(std::string_view text, const Tree& tree) {
  using std::ranges::any_of;
  const std::vector<std::string_view> lines = inkedLinesOf(text);
  Keys keys = tree.roots.empty() ? outerKeysOn(lines) : outerKeysIn(tree);
  const auto hasAny = [&](const auto& known) { return std::ranges::find_first_of(keys, known) != keys.end(); };
  if (lines.empty() || any_of(keys, isOwnSection)) return Owner::GasLab;
  if (any_of(lines, isUnityHeader)) return Owner::Unity;
  if (hasAny(kSignatures) || any_of(lines, isAwsResource)) return Owner::OtherTool;
  keys.resize(std::min(keys.size(), kMostKeysGuessedAt));
  if (any_of(lines, hasOwnField) || any_of(keys, resemblesSection)) return Owner::GasLab;
  if (hasAny(kToolKeys)) return Owner::OtherTool;
  if (keys.empty() || hasForeignRules(tree)) return Owner::Unknown;
  return std::ranges::all_of(keys, couldBeSection) ? Owner::GasLab : Owner::Unknown;
}

}  // namespace gaslab::impl
