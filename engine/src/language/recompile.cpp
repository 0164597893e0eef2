#include "language/recompile.h"

#include "language/load/load.h"

namespace gaslab::impl {
namespace {

using FileSet = std::set<std::size_t>;
/// A name's key, and the id, owner and file of what answers to it.
using Meaning = std::tuple<std::uint64_t, std::uint32_t, AbilityId, std::size_t>;

/// Those that changed, those that borrow from them, and those with errors, whose suggestions depend on the rest.
/// Nothing if files came or went, as every place has its file's index.
std::optional<FileSet> editedFiles(const ParsedFiles& files, const Compiled& last) {
  if (files.size() != last.files.size()) return std::nullopt;
  const auto hasChanged = [&](std::size_t file) { return files[file] != last.files[file]; };
  FileSet edited;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (hasChanged(i) &&
        (files[i]->source.name != last.files[i]->source.name || files[i]->stats != last.files[i]->stats ||
         namedInCore(*files[i]) != namedInCore(*last.files[i]))) {
      return std::nullopt;
    }
    if (hasChanged(i) || last.facts[i]->problems.isBroken() || last.facts[i]->problems.isHushed ||
        std::ranges::any_of(last.facts[i]->borrowed, hasChanged)) {
      edited.insert(i);
    }
  }
  return edited;
}

/// The names of some files' definitions, each with what it means.
std::set<Meaning> meaningsIn(const Model& model, AllFacts facts, const FileSet& files) {
  std::set<Meaning> meanings;
  for (const std::size_t file : files) {
    for (const Declaration& each : facts[file]->declarations) {
      const About& def = *model.at(each.kind, each.index);
      for (const std::string_view name : namesFor(model, def))
        meanings.emplace(keyOfName(each.kind, name), def.index, def.owner, file);
    }
  }
  return meanings;
}

/// One try at compiling some files, into a copy of the last model or into an empty one.
class Attempt {
 public:
  Attempt(const Model& empty, const ParsedFiles& files, const Build* last, FileSet redone, bool takesNotes)
      : last_(last),
        redone_(std::move(redone)),
        model_(last ? last->model : empty),
        compiled_(std::make_shared<Compiled>(
            Compiled{files, last ? last->compiled->facts : std::vector<SharedFacts>(files.size())})) {
    model_.sources = empty.sources;
    for (const std::size_t file : redone_) {
      if (last) model_.remove(compiled_->facts[file]->footprint);
      compiled_->facts[file] = {
          std::make_shared<Facts>(Facts{.notes = takesNotes ? std::make_shared<Notes>() : nullptr})};
    }
  }

  /// Returns the files that must be redone as well. If there are none, `build` has its model.
  FileSet compileInto(Build& build) {
    Loader loader{model_, compiled_->files, compiled_->facts, {redone_.begin(), redone_.end()}};
    if (!last_) std::ranges::rotate(loader.order, loader.order.begin() + kFirstOwnFile);
    for (const Facts& file : compiled_->facts) loader.workLeft -= file.work;
    if (!last_) loadFoundations(loader);
    FileSet more = declare(loader, last_ ? &last_->model : nullptr);
    if (last_) addUsersOfChangedNames(more);
    std::erase_if(more, [&](std::size_t file) { return redone_.contains(file); });
    if (!more.empty()) return more;
    const std::vector<const Footprint*> footprints = allFootprints();
    model_.list(footprints);
    compileFiles(loader);
    model_.list(footprints);
    if (last_) sweep(footprints);
    build.model = std::move(model_);
    build.compiled = compiled_;
    return {};
  }

 private:
  void addUsersOfChangedNames(FileSet& users) const {
    std::vector<Meaning> changed;
    std::ranges::set_symmetric_difference(meaningsIn(last_->model, last_->compiled->facts, redone_),
                                          meaningsIn(model_, compiled_->facts, redone_), std::back_inserter(changed));
    const auto isChanged = [&](std::uint64_t name) {
      return std::ranges::binary_search(changed, name, {}, [](const auto& each) { return std::get<0>(each); });
    };
    for (std::size_t file = 0; !changed.empty() && file < compiled_->facts.size(); ++file) {
      if (std::ranges::any_of(compiled_->facts[file]->footprint.sought, isChanged)) users.insert(file);
    }
  }

  /// Those of the prelude and the libraries come last.
  std::vector<const Footprint*> allFootprints() const {
    std::vector<const Footprint*> all;
    all.reserve(compiled_->facts.size());
    for (const Facts& file : compiled_->facts) all.push_back(&file.footprint);
    std::ranges::rotate(all, all.begin() + kFirstOwnFile);
    return all;
  }

  void sweep(const std::vector<const Footprint*>& footprints) {
    std::vector<const Footprint*> gone;
    gone.reserve(redone_.size());
    for (const std::size_t file : redone_) gone.push_back(&last_->compiled->facts[file]->footprint);
    model_.sweep(gone, footprints);
  }

  const Build* last_;
  FileSet redone_;
  Model model_;
  std::shared_ptr<Compiled> compiled_;
};

/// Returns how many files it compiled, or nothing if it takes a whole load.
std::optional<std::size_t> compileEdits(Build& build, const ParsedFiles& files, const Build& last, bool takesNotes) {
  std::optional<FileSet> redone =
      last.model.isWorn() || last.model.hasOpenTypes ? std::nullopt : editedFiles(files, *last.compiled);
  const auto isFoundation = [&](std::size_t file) {
    return files[file]->hasFoundations() || last.compiled->files[file]->hasFoundations();
  };
  while (redone && std::ranges::none_of(*redone, isFoundation)) {
    FileSet more = Attempt(build.model, files, &last, *redone, takesNotes).compileInto(build);
    if (more.empty()) return redone->size();
    redone->merge(more);
  }
  return std::nullopt;
}

}  // namespace

std::size_t compileInto(Build& build, const ParsedFiles& files, const Build* last, bool takesNotes) {
  try {
    if (const auto count = last ? compileEdits(build, files, *last, takesNotes) : std::nullopt) return *count;
  } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): a whole load says where the project becomes too much.
  }
  FileSet all;
  for (const auto& file : files) all.insert(file->index);
  Attempt(build.model, files, nullptr, std::move(all), takesNotes).compileInto(build);
  return files.size();
}

}  // namespace gaslab::impl
