#include "language/compiler.h"

#include "core/text.h"
#include "core/vectors.h"
#include "gaslab/table.h"
#include "language/check/project_checks.h"
#include "language/libraries.h"
#include "language/load/load.h"
#include "language/recompile.h"
#include "language/tables/table_loading.h"
#include "prelude_text.h"

namespace gaslab::impl {

namespace {

constexpr std::string_view kBarePrelude = "DamageTypes:\n  PURE: $AMOUNT\n";
/// The rest are the prelude's, the libraries' and a training ground's.
constexpr std::size_t kMostFiles = Source::kMaxFiles - 2 - kFirstOwnFile;

std::shared_ptr<const ParsedFile> parseOnce(const ParsedFiles& last, const SourceFile& source, std::size_t index) {
  const SourceFile* known = index < last.size() ? &last[index]->source : nullptr;
  const bool isSame = known == &source || (known && known->name == source.name && known->text == source.text);
  return isSame ? last[index] : parseFile(source, index);
}

/// In order of name, so that the order in which they came cannot matter.
ParsedFiles parseAll(const ParsedFiles& last, std::vector<const SourceFile*>& sorted) {
  std::size_t bytes = 0;
  // A table has a limit of its own, which counts only if the project names it.
  for (const SourceFile* source : sorted) bytes += isTableFile(source->name) ? 0 : source->text.size();
  if (bytes > Workspace::kMaxProjectBytes || sorted.size() > kMostFiles) {
    throw Refusal({}, say(Msg::ProjectTooLarge, Workspace::kMaxProjectBytes >> 20, kMostFiles));
  }
  if (!std::ranges::is_sorted(sorted, {}, &SourceFile::name)) sortBy(sorted, &SourceFile::name);
  const auto twin = std::ranges::adjacent_find(sorted, {}, &SourceFile::name);
  if (twin != sorted.end()) throw Refusal({}, say(Msg::DuplicateFile, (*twin)->name));
  ParsedFiles files(kFirstOwnFile);
  for (const SourceFile* source : sorted) files.push_back(parseOnce(last, *source, files.size()));
  files[kPreludeFile] =
      parseOnce(last, {"<prelude>", std::string(dropsPrelude(files) ? kBarePrelude : kPreludeText)}, kPreludeFile);
  for (std::size_t library = 0; library < kLibraries.size(); ++library) {
    const bool isUsed = std::ranges::any_of(files, [&](const auto& file) { return file && file->uses[library]; });
    files[kPreludeFile + 1 + library] = parseOnce(last, libraryFile(library, isUsed), kPreludeFile + 1 + library);
  }
  return files;
}

/// The libraries are written in terms of the prelude.
void checkUses(const ParsedFiles& files, Problems& problems) {
  for (const auto& file : files[kPreludeFile]->source.text == kBarePrelude
                              ? std::span(files)
                              : std::span<const std::shared_ptr<const ParsedFile>>()) {
    for (const Source use : file->uses) {
      if (use) problems.error(use, Msg::FieldsConflict, "Use", "Prelude: false");
    }
  }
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

/// Makes its edits one, which takes in the text between them. Returns false if there is none.
bool join(Remedy& remedy, const Sources& sources) {
  if (remedy.edits.empty()) return false;
  sortBy(remedy.edits, &Edit::source);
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
  sortBy(problems, key);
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
    : registry_(registry), registryOwner_(std::move(registryOwner)), takesNotes_(takesNotes) {}

Compiler::Compiler(const std::shared_ptr<const Build>& last)
    : registry_(*last->model.registry),
      registryOwner_(last->registryOwner),
      parsed_(last->compiled->files),
      settled_(last) {}

void Compiler::buildProject(Build& build, Problems& problems) {
  Model& model = build.model;
  const bool hasNoOwnFile = areAllForeign(parsed_);
  for (const auto& file : parsed_) {
    model.sources.files.push_back(file->text);
    include(problems, hasNoOwnFile && file->foreign ? *file->foreign : file->problems);
  }
  checkUses(parsed_, problems);
  // What a broken file defines is unknown, so every use of that would be reported too.
  if (problems.isBroken()) return;
  filesCompiled_ = compileInto(build, parsed_, settled_.get(), takesNotes_);
  model.description = descriptionIn(parsed_);
  const AllFacts facts = build.compiled->facts;
  settleTagDeclarations(model, facts, problems);
  const auto hasErrors = [&](Problems Facts::* stage) {
    return std::ranges::any_of(facts, [&](const Facts& file) { return (file.*stage).isBroken(); });
  };
  if (!problems.isBroken() && !hasErrors(&Facts::problems)) {
    link(model, facts);
    const Review review{model, facts, problems, Reviser(parsed_)};
    checkAttributes(review);
    checkValues(review);
    checkReferences(review);
    checkUnits(review);
    checkTags(review);
    checkBalance(model, problems);
    checkTableFiles(model, parsed_, problems);
  }
  const auto shown = hasErrors(&Facts::earlyProblems) ? &Facts::earlyProblems : &Facts::problems;
  for (const Facts& file : facts) include(problems, file.*shown);
  if (model.rules.prelude) adviseOnLibraries(parsed_, problems.items);
}

std::shared_ptr<const Build> Compiler::loadAll(std::vector<const SourceFile*> sources) {
  auto build = std::make_shared<Build>(Build{.model = Model(registry_), .registryOwner = registryOwner_});
  Problems problems;
  filesCompiled_ = 0;
  bool isParsed = false;
  try {
    parsed_ = parseAll(parsed_, sources);
    isParsed = true;
    refused_.reset();
    buildProject(*build, problems);
  } catch (const Refusal& refusal) {
    problems.items.push_back({Severity::Error, refusal.source, refusal.message});
    ++problems.errors;
  }
  if (!isParsed) {
    std::vector<SourceFile> kept(sources.size());
    std::ranges::transform(sources, kept.begin(), [](const SourceFile* file) { return *file; });
    refused_ = std::move(kept);
  }
  build->ok = problems.errors == 0;
  report(std::move(problems.items), *build);
  if (build->compiled) settled_ = build;
  return build;
}

std::shared_ptr<const Build> Compiler::load(const std::vector<SourceFile>& files) {
  std::vector<const SourceFile*> sources(files.size());
  std::ranges::transform(files, sources.begin(), [](const SourceFile& file) { return &file; });
  return loadAll(std::move(sources));
}

std::shared_ptr<const Build> Compiler::apply(const FileChanges& changes) {
  std::vector<const SourceFile*> sources;
  std::map<std::string_view, const SourceFile*> changed;
  for (const std::string& name : changes.deleted) changed[name] = nullptr;
  for (const SourceFile& file : changes.written) changed[file.name] = &file;
  // In its place, so that they stay sorted.
  const auto keep = [&](const SourceFile& file) {
    const auto change = changed.find(file.name);
    sources.push_back(change == changed.end() ? &file : std::exchange(change->second, nullptr));
  };
  if (refused_) std::ranges::for_each(*refused_, keep);
  for (std::size_t i = kFirstOwnFile; !refused_ && i < parsed_.size(); ++i) keep(parsed_[i]->source);
  for (const auto& [name, added] : changed) sources.push_back(added);
  std::erase(sources, nullptr);
  return loadAll(std::move(sources));
}

void Compiler::settleOn(const FileChanges& changes) {
  Compiler other = *this;
  other.apply(changes);
  settled_ = other.settled_;
}

std::string_view preludeText() { return kPreludeText; }

}  // namespace gaslab::impl
