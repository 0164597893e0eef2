// The editor's answers as JSON. Their shapes are declared for TypeScript in wasm/src/editor.ts, and must stay the same.
#include <array>

#include "gaslab/editor.h"
#include "io/json_records.h"

namespace gaslab::impl {

// These are found through JsonWriter's namespace, so they cannot be in an anonymous one.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void writeJson(JsonWriter& json, WordKind kind) {
  json.word(kind, {"name", "field", "action", "choice", "function", "builtIn", "operator"});
}

static void writeJson(JsonWriter& json, UseRole role) {
  json.word(role, {"defines", "names", "sets", "grants", "carries", "tests", "guess"});
}

namespace {
/// A variant converts from a number, so it cannot have a `writeJson` of its own.
struct WrittenPath {
  const YamlPath& steps;
};

void writeJson(JsonWriter& json, const WrittenPath& path) {
  json.open('[');
  for (const auto& step : path.steps) std::visit([&](const auto& keyOrIndex) { json.value(keyOrIndex); }, step);
  json.close(']');
}
}  // namespace

static void writeJson(JsonWriter& json, const Symbol& symbol) {
  json.object("kind", symbol.kind, "name", symbol.name, "scope", symbol.scope);
}

static void writeJson(JsonWriter& json, const OutlineEntry& entry) {
  json.open('{');
  json.fields("kind", entry.symbol.kind, "name", entry.symbol.name, "written", entry.written, "owner", entry.owner,
              "description", entry.description, "look", entry.look, "place", entry.place, "path",
              WrittenPath{entry.path});
  json.fields("isBuiltIn", entry.isBuiltIn, "uses", entry.uses, "grants", entry.grants, "tests", entry.tests);
  json.close('}');
}

static void writeJson(JsonWriter& json, const Use& use) {
  json.object("place", use.place, "role", use.role, "within", use.within, "line", use.line);
}

static void writeJson(JsonWriter& json, const Token& token) {
  json.object("place", token.place, "kind", token.kind, "nameKind", token.nameKind);
}

static void writeJson(JsonWriter& json, const Proposal& each) {
  json.object("label", each.label, "kind", each.kind, "nameKind", each.nameKind, "detail", each.detail, "help",
              each.help, "before", each.before, "after", each.after, "rank", each.rank);
}

static void writeJson(JsonWriter& json, const Completion& completion) {
  json.object("replaces", completion.replaces, "proposals", completion.proposals, "defines", completion.defines,
              "isTopLevel", completion.isTopLevel);
}

static void writeJson(JsonWriter& json, const LevelValue& each) {
  json.object("level", each.level, "value", each.value);
}

static void writeJson(JsonWriter& json, const Hover& hover) {
  json.object("place", hover.place, "title", hover.title, "detail", hover.detail, "help", hover.help, "expression",
              hover.expression, "values", hover.values, "assumptions", hover.assumptions);
}

static void writeJson(JsonWriter& json, const TextEdit& edit) { json.object("place", edit.place, "text", edit.text); }

static void writeJson(JsonWriter& json, const TagMove& move) {
  json.object("file", move.file, "path", WrittenPath{move.path}, "name", move.name);
}

static void writeJson(JsonWriter& json, const Declaration& declaration) {
  json.object("file", declaration.file, "path", WrittenPath{declaration.path}, "value", declaration.value);
}

static void writeJson(JsonWriter& json, const Renaming& renaming) {
  json.object("refusal", renaming.refusal, "edits", renaming.edits, "moves", renaming.moves, "oldFile",
              renaming.oldFile, "newFile", renaming.newFile, "guesses", renaming.guesses, "declaration",
              renaming.declaration);
}

static void writeJson(JsonWriter& json, const Fix& fix) {
  json.object("fault", fix.fault, "edit", fix.edit, "summary", fix.summary, "keepsMeaning", fix.keepsMeaning);
}

static void writeJson(JsonWriter& json, const SourceFile& file) { json.object("name", file.name, "text", file.text); }

static void writeJson(JsonWriter& json, const Upgrade::Change& change) {
  json.object("error", change.error, "summary", change.summary);
}

static void writeJson(JsonWriter& json, const Upgrade& upgrade) {
  json.object("files", upgrade.files, "changes", upgrade.changes);
}

// NOLINTEND(misc-use-anonymous-namespace)

}  // namespace gaslab::impl

namespace gaslab {

std::string toJson(const std::vector<OutlineEntry>& outline) { return impl::jsonOf(outline); }
std::string toJson(const std::optional<Symbol>& symbol) { return impl::jsonOf(symbol); }
std::string toJson(const std::vector<Use>& uses) { return impl::jsonOf(uses); }
std::string toJson(const Completion& completion) { return impl::jsonOf(completion); }
std::string toJson(const std::optional<Hover>& hover) { return impl::jsonOf(hover); }
std::string toJson(const Renaming& renaming) { return impl::jsonOf(renaming); }
std::string toJson(const std::vector<Diagnostic>& diagnostics) { return impl::jsonOf(diagnostics); }
std::string toJson(const std::vector<Fix>& fixes) { return impl::jsonOf(fixes); }
std::string toJson(const Upgrade& upgrade) { return impl::jsonOf(upgrade); }
std::string toJson(const std::optional<std::vector<Token>>& tokens) { return impl::jsonOf(tokens); }

}  // namespace gaslab
