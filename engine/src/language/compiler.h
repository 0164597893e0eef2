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

/// The outcome of one load. With an error, its model may be incomplete, and must not be run.
struct Build {
  Model model;
  /// Errors first; then by file and place.
  std::vector<Diagnostic> diagnostics;
  /// By diagnostic. Each is a single edit.
  std::vector<Remedies> remedies;
  bool ok = false;
  /// Whether its last file and its last scenario are a training ground, which nobody wrote.
  bool hasTrainingGround = false;
  /// Keeps the model's registry alive, if it is a game's own.
  std::shared_ptr<const void> registryOwner;
};

/// What a load left, also one with errors. It holds until the next.
struct Remains {
  const ParsedFiles& parsed;
  /// The files that the model and the facts are of: older ones, if one of `parsed` is not YAML.
  const ParsedFiles& compiled;
  /// Not linked. Null if the load was given up.
  const Model* model = nullptr;
  const std::vector<Facts>& facts;
};

struct Memory;

/// Turns files into a model. It remembers its last load, so that an edit redoes only what it has to.
class Compiler {
 public:
  explicit Compiler(const Registry& registry, std::shared_ptr<const void> registryOwner = {}, bool takesNotes = false);
  Compiler(const Compiler&) = delete;
  Compiler& operator=(const Compiler&) = delete;
  ~Compiler();

  std::shared_ptr<const Build> load(const std::vector<SourceFile>& files);
  /// How many files the last load compiled, the prelude included.
  std::size_t filesCompiled() const;
  Remains remains() const;

 private:
  const Registry& registry_;
  std::shared_ptr<const void> registryOwner_;
  std::unique_ptr<Memory> memory_;
};

std::string_view preludeText();

}  // namespace gaslab::impl
