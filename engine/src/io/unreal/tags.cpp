#include "io/unreal/tags.h"

#include <map>

#include "core/unicode.h"
#include "gaslab/json.h"
#include "gaslab/text.h"
#include "language/description/inserts.h"
#include "language/expr/look_alikes.h"
#include "language/load/load.h"
#include "sim/standard_registry.h"

namespace gaslab::impl {
namespace {

/// Unreal ignores letter case, so `state.B` stands beside `State.A`. The first spelling of each part is kept.
class TagSpellings {
 public:
  std::string settle(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    std::string spelt = dot == std::string::npos ? name : settle(name.substr(0, dot)) + name.substr(dot);
    return known_.try_emplace(lowerCase(name), std::move(spelt)).first->second;
  }

 private:
  std::map<std::string, std::string> known_;
};

/// Those that a project declares, its libraries' included.
std::map<std::string, std::string> descriptionsOfTags(const Model& model) {
  std::map<std::string, std::string> descriptions;
  for (const TagDef& tag : *model.tags) {
    if (tag.declaration) descriptions.emplace(tag.name, tag.declaration->description);
  }
  return descriptions;
}

std::string commentAsText(const ListedTag& tag, Losses& losses) {
  if (insertsIn(tag.comment).empty()) return tag.comment;
  losses.warn(tag.source, Msg::ImportDollar, tag.name);
  std::string text;
  for (const char c : tag.comment) text += c == '$' ? "＄" : std::string{c};
  return text;
}

std::string declarationLine(const std::string& name, const std::string& comment) {
  std::string undotted = name;
  std::erase(undotted, '.');
  const bool isPlain = endOfName(undotted, 0) == undotted.size() && !isSameWord(name, "null");
  return "  " + (isPlain ? name : jsonString(name)) + ':' +
         (comment.empty() ? "" : " {Description: " + jsonString(comment) + '}') + '\n';
}

std::set<std::string> undeclaredTagsOf(const Build& build) {
  std::set<std::string> names;
  for (const Diagnostic& each : build.diagnostics) {
    if (each.message.code == codeOf(Msg::TagUndeclared)) names.insert(each.message.args[0]);
  }
  return names;
}

/// Adds to the project's last file. A load names only so many at a time.
void declareUsedTags(Compiler& compiler, std::vector<SourceFile>& project, std::set<std::string> known,
                     Losses& losses) {
  LossList added;
  for (bool isNew = true; std::exchange(isNew, false);) {
    for (const std::string& name : undeclaredTagsOf(*compiler.load(project))) {
      if (!known.insert(name).second) continue;
      project.back().text += declarationLine(name, "");
      added.add({}, name);
      isNew = true;
    }
  }
  added.report(losses, Msg::ImportAlsoDeclared);
}

/// With where each is declared, or else first used.
std::map<std::string, Source> ownTagsOf(const Build& build) {
  const Model& model = build.model;
  std::map<std::string, Source> tags;
  const AllFacts own = AllFacts(build.compiled->facts).subspan(kFirstOwnFile);
  for (const Facts& file : own) {
    for (const TagDeclaration& each : file.declaredTags) tags.emplace(model[each.tag].name, each.key);
  }
  for (const Facts& file : own) {
    for (const TagMention& each : file.tags) {
      if (!each.isGuess && each.source) tags.emplace(model[each.tag].name, each.source);
    }
  }
  return tags;
}

}  // namespace

std::string importTags(const std::vector<ListedTag>& listed, const std::string& name, std::vector<SourceFile> project,
                       Losses& losses) {
  Compiler compiler(standardRegistry());
  const std::shared_ptr<const Build> before = compiler.load(project);
  std::map<std::string, std::string> declared = descriptionsOfTags(before->model);
  TagSpellings spellings;
  for (const auto& [tag, description] : declared) spellings.settle(tag);
  std::string lines;
  for (const ListedTag& tag : listed) {
    // YAML keeps `<<` for merging.
    if (!isTagName(tag.name) || tag.name == "<<" || printable(tag.name) != tag.name) {
      losses.warn(tag.source, Msg::ImportBadTag, tag.name, kMaxTagDepth);
      continue;
    }
    const std::string spelt = spellings.settle(composed(tag.name));
    if (spelt != composed(tag.name)) losses.warn(tag.source, Msg::ImportRespelt, tag.name, spelt);
    const auto [first, isNew] = declared.emplace(spelt, tag.comment);
    if (isNew)
      lines += declarationLine(spelt, commentAsText(tag, losses));
    else if (!tag.comment.empty() && tag.comment != first->second)
      losses.warn(tag.source, Msg::ImportCommentLost, spelt, tag.comment);
  }
  if (lines.empty()) return "";
  project.push_back({name, "Tags:\n" + lines});
  // One that was undeclared before may be a slip, and keeps its warning.
  declareUsedTags(compiler, project, undeclaredTagsOf(*before), losses);
  return std::move(project.back().text);
}

std::vector<ListedTag> exportTags(const Build& build, Losses& losses) {
  std::vector<ListedTag> tags;
  TagSpellings spellings;
  LossList withLooks;
  for (const auto& [name, source] : ownTagsOf(build)) {
    if (name.find_first_of("\"'") != std::string::npos || trimmed(name) != name || printable(name) != name) {
      losses.warn(source, Msg::ExportBadTag, name);
    } else if (const std::string spelt = spellings.settle(name); spelt != name) {
      losses.warn(source, Msg::ExportTagTwice, name, spelt);
    } else {
      const About* note = build.model[build.model.findTag(name)].declaration.get();
      if (note && (!note->color.empty() || !note->icon.name.empty())) withLooks.add(source, name);
      tags.push_back({name, note ? note->description : "", source});
    }
  }
  withLooks.report(losses, Msg::ExportLooks);
  return tags;
}

}  // namespace gaslab::impl
