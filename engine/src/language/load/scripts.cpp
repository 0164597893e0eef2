#include "language/load/load.h"

#include "core/text.h"

namespace gaslab::impl {

namespace {

bool isLuaNameCharacter(char c) { return isDigit(c) || c == '_' || isSmallLetter(c) || isCapital(c); }

/// The model cannot grow while it runs, so whatever a script might name goes into it now.
void internStrings(const Site& site, std::string_view code, Source source) {
  constexpr std::size_t kLongestString = 200;
  Model& model = site.model();
  // Every stretch between two like quotes is taken, as an apostrophe in a comment would put a strict reading out of
  // step.
  for (const char quote : {'"', '\''}) {
    for (std::size_t open = code.find(quote), close = 0; (close = code.find(quote, open + 1)) != std::string_view::npos;
         open = close) {
      const std::string_view text = code.substr(open + 1, close - open - 1);
      if (text.size() > kLongestString || containsText(text, "\n")) continue;
      model.internText(text);
      if (!isTagName(text) || containsText(text, " ")) continue;
      // A bare word may well be a tag, but is more often an action or an attribute.
      const bool isOtherName = model.registry->findAction(text) || model.findAttribute(text).found();
      if (!isOtherName) site.facts->tags.push_back({model.internTag(text), TagUse::Grants, source, true});
    }
  }
  if (containsText(code, "HIT")) site.facts->tallies.set(static_cast<std::size_t>(Tally::Hits));
  if (containsText(code, "GrantAbility")) site.facts->references.push_back({kNoIndex, RefUse::Grants, source});
}

/// A table's keys need no quotes, and some are free names: `Parameters = {Size = 2}`.
void internKeys(Model& model, std::string_view code) {
  for (std::size_t at = code.find('='); at != std::string_view::npos; at = code.find('=', at + 1)) {
    const std::size_t end = at == 0 ? 0 : code.find_last_not_of(" \t", at - 1) + 1;
    std::size_t start = end;
    while (start > 0 && isLuaNameCharacter(code[start - 1])) --start;
    if (start < end) model.internText(code.substr(start, end - start));
  }
}

void declareAssigned(const Site& site, std::string_view code, Source source) {
  constexpr std::string_view kPrefix = "var.";
  for (std::size_t start = code.find(kPrefix); start != std::string_view::npos; start = code.find(kPrefix, start + 1)) {
    const std::string_view rest = code.substr(start + kPrefix.size());
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, isLuaNameCharacter));
    const std::string_view after = trimmed(rest.substr(name.size(), 80));
    if (!name.empty() && after.starts_with('=') && !after.starts_with("==")) {
      site.loader->assignments.push_back({nullptr, std::string(name), source, site.setting.scope, site.facts});
    }
  }
}

/// The whole of the line that is this many after the one where `first` starts.
Source lineAfter(const Model& model, Source first, int lines) {
  const SourceText& file = *model.sources.files[first.file()];
  const int line = file.lineOf(first.begin()) + lines;
  const std::string_view text = file.line(line);
  const std::size_t start = file.lineStart(line);
  return {first.file(), start + std::min(text.find_first_not_of(" \t"), text.size()), start + text.size()};
}

ScriptId addScript(const Site& site, std::string_view code, Source first, bool keepsLines) {
  Model& model = site.model();
  site.loader->spend(static_cast<std::int64_t>(code.size()), first);
  CompiledScript compiled = model.registry->compileScript(code);
  if (!compiled.error.empty()) {
    site.error(keepsLines ? lineAfter(model, first, compiled.errorLine - 1) : first, Msg::ScriptDoesNotCompile,
               compiled.error);
  }
  site.home->runsOtherCode = true;
  internStrings(site, code, first);
  internKeys(model, code);
  if (site.instruction) declareAssigned(site, code, first);
  return model.add(ScriptDef{std::move(compiled.bytecode), site.setting.scope, first, keepsLines});
}

}  // namespace

ScriptId loadInlineScript(const Site& site, const Node& code) {
  if (site.notes()) site.notes()->scripts.push_back({code.verbatim ? code.verbatim : code.source, site.setting});
  return addScript(site, code.text, code.isLiteralBlock ? lineAfter(site.model(), code.source, 1) : code.source,
                   code.isLiteralBlock);
}

ScriptId loadScriptFile(const Site& site, const Node& path) {
  const Model& model = site.model();
  const ParsedFiles& files = site.loader->files;
  const ParsedFile* file = fileAtPath(files, model.sources.files[path.source.file()]->name(), path.text);
  if (file && file->isLua()) {
    site.facts->borrowed.insert(file->index);
    if (site.notes()) site.notes()->scripts.push_back({{file->index, 0, file->text->text().size()}, site.setting});
    return addScript(site, file->text->text(), lineAfter(model, {file->index, 0, 0}, 0), true);
  }
  std::vector<std::string> names;
  for (const auto& each : files) {
    if (each->isLua()) names.push_back(each->text->name());
  }
  site.error(path.source, Msg::UnknownScriptFile, path.text, suggestion(path.text, names));
  return {};
}

}  // namespace gaslab::impl
