#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/project.h"
#include "language/facts.h"
#include "language/parsed_file.h"
#include "model/model.h"

namespace gaslab::impl {

/// What a model was compiled from, and what each file gave. The next load starts from these.
struct Compiled {
  ParsedFiles files;
  std::vector<SharedFacts> facts;
};

/// The outcome of one load. With an error, its model may be incomplete, and must not be run.
struct Build {
  Model model;
  /// Errors first; then by file and place.
  std::vector<Diagnostic> diagnostics;
  /// By diagnostic. Each is a single edit.
  std::vector<Remedies> remedies;
  bool ok = false;
  /// Null if a file was not YAML, or the load was given up.
  std::shared_ptr<const Compiled> compiled;
  /// If its last file and its last scenario are a training ground, the build without that.
  std::shared_ptr<const Build> written;
  /// Keeps the model's registry alive, if it is a game's own.
  std::shared_ptr<const void> registryOwner;
};

/// Turns files into a model. It remembers its last load, so that an edit redoes only what it has to.
class Compiler {
 public:
  explicit Compiler(const Registry& registry, std::shared_ptr<const void> registryOwner = {}, bool takesNotes = false);
  /// Goes on from another's load, which had no errors.
  explicit Compiler(const std::shared_ptr<const Build>& last);

  std::shared_ptr<const Build> load(const std::vector<SourceFile>& files);
  /// Loads the last files again, with these changes.
  std::shared_ptr<const Build> apply(const FileChanges& changes);

  /// Makes `settled` that of the last files with these changes, which the next load will not have.
  void settleOn(const FileChanges& changes);

  /// The last files, as they were given.
  const ParsedFiles& parsed() const { return parsed_; }
  /// The last build that has a `compiled`.
  const std::shared_ptr<const Build>& settled() const { return settled_; }
  /// How many files the last load compiled, the prelude included.
  std::size_t filesCompiled() const { return filesCompiled_; }

 private:
  void buildProject(Build& build, Problems& problems);
  std::shared_ptr<const Build> loadAll(std::vector<const SourceFile*> sources);

  const Registry& registry_;
  std::shared_ptr<const void> registryOwner_;
  bool takesNotes_ = false;
  ParsedFiles parsed_;
  /// The last files, if they were refused before they were parsed.
  std::optional<std::vector<SourceFile>> refused_;
  std::shared_ptr<const Build> settled_;
  std::size_t filesCompiled_ = 0;
};

std::string_view preludeText();

}  // namespace gaslab::impl
