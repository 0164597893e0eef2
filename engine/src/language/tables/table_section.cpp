// Which file each table is.
#include "core/text.h"
#include "gaslab/table.h"
#include "language/tables/cells.h"
#include "language/tables/table_loading.h"

namespace gaslab::impl {

namespace {

const ParsedFile* tableFileAt(const Site& site, const Node& path) {
  if (!isText(site.problems(), path, "Tables")) return nullptr;
  if (!isTableFile(path.text)) {
    site.error(path.source, Msg::TableNotCsv, path.text);
    return nullptr;
  }
  const ParsedFiles& files = site.loader->files;
  if (const ParsedFile* file = fileAtPath(files, files[path.source.file()]->text->name(), path.text)) return file;
  std::vector<std::string> names;
  for (const auto& file : files) {
    if (file->csv) names.push_back(file->text->name());
  }
  site.error(path.source, Msg::TableFileUnknown, path.text, suggestion(path.text, names));
  return nullptr;
}

void declareTable(const Site& site, const Pair& entry) {
  Model& model = site.model();
  const Source source = entry.key->source;
  if (model.tables.size() == kMaxTables) throw Refusal(source, say(Msg::TooManyOf, "Tables", kMaxTables));
  if (const std::optional<std::size_t> twin = model.findTable(entry.name())) {
    return site.error(source, Msg::DuplicateName, Msg::KindTable, entry.name(),
                      model.sources.label(model.tables[*twin]->source));
  }
  if (!checkNewName(site.problems(), entry.name(), source)) return;
  if (isTakenName(model, entry.name())) return site.error(source, Msg::TableNameTaken, entry.name());
  const ParsedFile* file = tableFileAt(site, *entry.value);
  model.tables.push_back(std::make_shared<TableDef>(
      TableDef{entry.name(), source, file ? std::optional(file->index) : std::nullopt, file == nullptr}));
}

std::string nameForTableIn(const Model& model, std::string_view path) {
  // After another word, its first letter becomes a capital.
  std::string name = tableNameFrom("a " + stemOf(path)).substr(1);
  if (name.empty() || isDigit(name[0])) name.insert(0, "Table");
  return model.findTable(name) || isTakenName(model, name) ? name + "Table" : name;
}

/// In a section that is there; or else in the file called `main`, or the first.
Remedy namingOf(const ParsedFiles& files, const std::string& name, const std::string& path) {
  const Reviser reviser(files);
  const ParsedFile* home = nullptr;
  for (const auto& file : std::span(files).subspan(kFirstOwnFile)) {
    for (const Given& section : file->sections) {
      if (section.field->name == "Tables") return reviser.set({{section.key, section.value}}, name, path);
    }
    const bool isOwn = !file->sections.empty() || file->skill;
    if (isOwn && (!home || file->text->name().starts_with("main."))) home = file.get();
  }
  return home ? reviser.addFirstSection(home->index, "Tables", '{' + name + ": " + path + '}') : Remedy{};
}

Problem warningOf(const Model& model, const ParsedFiles& files, const ParsedFile& unnamed) {
  const std::string name = nameForTableIn(model, unnamed.text->name());
  const std::string path = flowOf(unnamed.text->name());
  return {Severity::Warning,
          {unnamed.index, 0, 0},
          say(Msg::TableFileUnused, unnamed.text->name(), '{' + name + ": " + path + '}'),
          {namingOf(files, name, path)}};
}

}  // namespace

bool isTakenName(const Model& model, std::string_view name) {
  return model.findAttribute(name).found() || model.findSet(name) || model.findUnitVariable(name) ||
         model.registry->findFunction(FunctionKind::Builtin, name);
}

void loadTables(Loader& loader) {
  for (const auto& file : loader.files) {
    for (const Pair& entry : file->entriesOf(loader.factsOf(file->index).problems, "Tables"))
      declareTable(loader.siteIn(file->index), entry);
  }
  // A cell may read any of them.
  for (const auto& table : loader.model.tables) {
    if (const std::optional<std::size_t> file = table->file) fillTable(loader, *loader.files[*file], *table);
  }
}

void checkTableFiles(const Model& model, const ParsedFiles& files, Problems& problems) {
  // A game's folder may have hundreds.
  constexpr int kMostWarnings = 10;
  int warnings = 0;
  for (const auto& file : files) {
    const auto isIt = [&](const auto& table) { return table->file == file->index; };
    if (!file->csv || std::ranges::any_of(model.tables, isIt) || ++warnings > kMostWarnings) continue;
    problems.items.push_back(warningOf(model, files, *file));
  }
}

}  // namespace gaslab::impl
