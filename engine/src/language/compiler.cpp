#include "language/compiler.h"

#include "core/text.h"
#include "language/check/project_checks.h"
#include "language/load/load.h"
#include "prelude_text.h"

namespace gaslab::impl {

/// What one load leaves for the next.
struct Memory {
  ParsedFiles parsed;
  std::map<std::string_view, Tree> defaults;

  /// The files that the model was compiled from, and the model before it was linked.
  ParsedFiles compiled;
  std::optional<Model> model;
  std::vector<Facts> facts;
  std::string signature;
  /// Files whose definitions were left unfinished by an error.
  std::set<std::size_t> unfinished;
  int edits = 0;
  std::size_t filesCompiled = 0;
  bool takesNotes = false;
};

namespace {

constexpr std::string_view kBarePrelude = "DamageTypes:\n  PURE: $AMOUNT\n";
/// Each edit leaves its file's old code in the model, so now and then everything is compiled afresh.
constexpr int kEditsBetweenRebuilds = 64;
/// Two indices are the prelude's and a training ground's.
constexpr std::size_t kMostFiles = Source::kMaxFiles - 3;

std::shared_ptr<const ParsedFile> parseOnce(const Memory& memory, const SourceFile& source, std::size_t index) {
  const auto& known = index < memory.parsed.size() ? memory.parsed[index] : nullptr;
  return known && known->text->name() == source.name && known->bytes == source.text ? known : parseFile(source, index);
}

/// In order of name, so that the order in which they came cannot matter.
ParsedFiles parseAll(const Memory& memory, const std::vector<SourceFile>& sources) {
  std::vector<const SourceFile*> sorted;
  std::size_t bytes = 0;
  for (const SourceFile& source : sources) {
    sorted.push_back(&source);
    bytes += source.text.size();
  }
  if (bytes > Workspace::kMaxProjectBytes || sources.size() > kMostFiles) {
    throw Refusal({}, say(Msg::ProjectTooLarge, Workspace::kMaxProjectBytes >> 20, kMostFiles));
  }
  std::ranges::sort(sorted, {}, &SourceFile::name);
  const auto twin = std::ranges::adjacent_find(sorted, {}, &SourceFile::name);
  if (twin != sorted.end()) throw Refusal({}, say(Msg::DuplicateFile, (*twin)->name));
  ParsedFiles files(1);
  for (const SourceFile* source : sorted) files.push_back(parseOnce(memory, *source, files.size()));
  files[kPreludeFile] =
      parseOnce(memory, {"<prelude>", std::string(dropsPrelude(files) ? kBarePrelude : kPreludeText)}, kPreludeFile);
  return files;
}

/// Nothing if the whole project must be compiled again.
std::optional<std::set<std::size_t>> filesToRedo(const Memory& memory, const std::string& signature) {
  const ParsedFiles& files = memory.parsed;
  if (!memory.model || memory.edits >= kEditsBetweenRebuilds || files.size() != memory.compiled.size() ||
      signature != memory.signature) {
    return std::nullopt;
  }
  std::set<std::size_t> redo = memory.unfinished;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const auto hasChanged = [&](std::size_t file) { return files[file] != memory.compiled[file]; };
    if (hasChanged(i) || std::ranges::any_of(memory.facts[i].borrowed, hasChanged)) redo.insert(i);
  }
  const auto isFoundation = [&](std::size_t i) {
    return files[i]->hasFoundations() || memory.compiled[i]->hasFoundations();
  };
  return std::ranges::any_of(redo, isFoundation) ? std::nullopt : std::optional(redo);
}

std::set<TagId> tagsIn(std::span<const Facts> facts) {
  std::set<TagId> tags;
  for (const Facts& file : facts) std::ranges::transform(file.tags, std::inserter(tags, tags.end()), &TagMention::tag);
  return tags;
}

void updateModel(Memory& memory, const Registry& registry, const Sources& sources, const Declarations& declarations) {
  std::string signature = declarations.signature() + joined(namedInCore(memory.parsed));
  std::optional<std::set<std::size_t>> redo = filesToRedo(memory, signature);
  const bool isWhole = !redo;
  const std::set<TagId> oldTags = isWhole ? std::set<TagId>() : tagsIn(memory.facts);
  // Taken out, so that a load which is given up leaves nothing half done behind.
  Model model = isWhole ? Model(registry) : std::move(*memory.model);
  memory.model.reset();
  if (isWhole) {
    redo.emplace();
    for (const auto& file : memory.parsed) redo->insert(file->index);
  }
  model.sources = sources;
  memory.facts.resize(memory.parsed.size());
  for (const std::size_t file : *redo)
    memory.facts[file] = {.notes = memory.takesNotes ? std::make_shared<Notes>() : nullptr};
  Loader loader{model, memory.parsed, declarations, memory.facts, memory.defaults};
  const bool isFinished = compileFiles(loader, *redo, isWhole);
  // A tag that nothing mentions any more cannot be taken out of the model.
  if (isFinished && !std::ranges::includes(tagsIn(memory.facts), oldTags))
    return updateModel(memory, registry, sources, declarations);
  memory.filesCompiled = redo->size();
  memory.unfinished = isFinished ? std::set<std::size_t>() : *redo;
  memory.edits = isWhole ? 0 : memory.edits + 1;
  memory.compiled = memory.parsed;
  memory.signature = std::move(signature);
  memory.model = std::move(model);
}

/// That of the file called `main`, or else the first.
std::string descriptionIn(const ParsedFiles& files) {
  std::string description;
  for (const auto& file : files) {
    for (const Given& section : file->sections) {
      const bool wins = description.empty() || file->text->name().starts_with("main.");
      if (wins && section.field->name == "Description") description = section.value->text;
    }
  }
  return description;
}

void include(Problems& all, const Problems& some) {
  all.items.insert(all.items.end(), some.items.begin(), some.items.end());
  all.errors += some.errors;
  all.slips += some.slips;
}

void buildProject(Memory& memory, const std::vector<SourceFile>& sources, Build& build, Problems& problems) {
  Model& model = build.model;
  memory.parsed = parseAll(memory, sources);
  const bool hasNoOwnFile = areAllForeign(memory.parsed);
  for (const auto& file : memory.parsed) {
    model.sources.files.push_back(file->text);
    include(problems, hasNoOwnFile && file->foreign ? *file->foreign : file->problems);
  }
  // What a broken file defines is unknown, so every use of that would be reported too.
  if (problems.isBroken()) return;
  updateModel(memory, *model.registry, model.sources, Declarations(memory.parsed, model.sources, problems));
  model = *memory.model;
  model.description = descriptionIn(memory.parsed);
  const std::vector<Facts>& facts = memory.facts;
  if (!problems.isBroken() && !isBroken(facts)) {
    link(model, facts);
    const Review review{model, facts, problems, Reviser(memory.compiled)};
    checkAttributes(review);
    checkValues(review);
    checkReferences(review);
    checkUnits(review);
    checkTags(review);
    checkBalance(model, problems);
  }
  for (const Facts& file : facts) include(problems, file.problems);
}

/// Makes its edits one, which takes in the text between them. Returns false if there is none.
bool join(Remedy& remedy, const Sources& sources) {
  if (remedy.edits.empty()) return false;
  std::ranges::stable_sort(remedy.edits, {}, &Edit::source);
  const std::size_t file = remedy.edits.front().source.file();
  const std::size_t begin = remedy.edits.front().source.begin();
  std::size_t end = begin;
  std::string text;
  for (const Edit& edit : remedy.edits) {
    // What is left out is offered again once the rest is done.
    if (edit.source.file() != file || edit.source.begin() < end || edit.source.end() - begin > Source::kLongest)
      continue;
    text.append(sources.files[file]->text(), end, edit.source.begin() - end).append(edit.text);
    end = edit.source.end();
  }
  remedy.edits = {{{file, begin, end}, std::move(text)}};
  return true;
}

void report(std::vector<Problem> problems, Build& build) {
  const Sources& sources = build.model.sources;
  const auto key = [](const Problem& each) { return std::tie(each.severity, each.source, each.message.text); };
  std::ranges::stable_sort(problems, {}, key);
  // A table entry or an inherited field is compiled once for each use.
  problems.erase(std::ranges::unique(problems, {}, key).begin(), problems.end());
  for (Problem& each : problems) {
    if (each.message.code.empty() || build.diagnostics.size() == 2 * Problems::kMostErrors) continue;
    build.diagnostics.push_back({each.severity, std::move(each.message), sources.place(each.source), {}});
    Remedies& remedies = build.remedies.emplace_back();
    for (Remedy& remedy : each.remedies) {
      if (join(remedy, sources)) remedies.push_back(std::move(remedy));
    }
  }
}

}  // namespace

Compiler::Compiler(const Registry& registry, std::shared_ptr<const void> registryOwner, bool takesNotes)
    : registry_(registry), registryOwner_(std::move(registryOwner)), memory_(std::make_unique<Memory>()) {
  memory_->takesNotes = takesNotes;
}
Compiler::~Compiler() = default;

std::shared_ptr<const Build> Compiler::load(const std::vector<SourceFile>& files) {
  auto build = std::make_shared<Build>(Build{.model = Model(registry_), .registryOwner = registryOwner_});
  Problems problems;
  memory_->filesCompiled = 0;
  try {
    buildProject(*memory_, files, *build, problems);
  } catch (const Refusal& refusal) {
    problems.items.push_back({Severity::Error, refusal.source, refusal.message});
    ++problems.errors;
  }
  build->ok = problems.errors == 0;
  report(std::move(problems.items), *build);
  return build;
}

std::size_t Compiler::filesCompiled() const { return memory_->filesCompiled; }

Remains Compiler::remains() const {
  return {memory_->parsed, memory_->compiled, memory_->model ? &*memory_->model : nullptr, memory_->facts};
}

std::string_view preludeText() { return kPreludeText; }

}  // namespace gaslab::impl
