// The project as an editor sees it: compiled with notes, a broken file standing in as it last was.
#pragma once

#include <optional>

#include "language/compiler.h"
#include "language/editor/name_index.h"

namespace gaslab::impl {

class Analysis {
 public:
  explicit Analysis(const Registry& registry, std::shared_ptr<const void> registryOwner = {});

  void update(const std::vector<SourceFile>& files);
  void apply(const FileChanges& changes);

  /// It may have errors.
  const Model& model() const { return compiler_.settled()->model; }
  const ParsedFiles& files() const { return compiler_.settled()->compiled->files; }
  AllFacts facts() const { return compiler_.settled()->compiled->facts; }
  const NameIndex& index();
  const std::vector<OutlineEntry>& outline();

  /// The load of the files just as they are.
  const Build& build() const { return *build_; }
  const std::shared_ptr<const Build>& sharedBuild() const { return build_; }
  const ParsedFiles& typedFiles() const { return compiler_.parsed(); }
  const ParsedFile* typed(std::string_view name) const;
  /// What the model was compiled from, which for a broken file is an older text.
  const ParsedFile* settled(std::string_view name) const;
  /// Null unless the model's places are right for the file as it is.
  const ParsedFile* current(std::string_view name) const;

 private:
  void take(std::shared_ptr<const Build> build);

  Compiler compiler_;
  std::shared_ptr<const Build> build_;

  std::optional<NameIndex> index_;
  std::optional<std::vector<OutlineEntry>> outline_;
};

std::size_t offsetOf(const SourceText& text, int line, int column);
Place placeIn(const SourceText& text, std::size_t begin, std::size_t end);
std::string_view textAt(const Model& model, Source source);
bool covers(Source source, std::size_t file, std::size_t offset);
/// As in an expression's names.
bool isWordCharacter(char c);

}  // namespace gaslab::impl
