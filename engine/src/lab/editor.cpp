#include "gaslab/editor.h"

#include "lab/level_values.h"
#include "sim/expr/descriptions.h"
#include "sim/standard_registry.h"

namespace gaslab {

namespace {

/// Works out the expressions in a help text, if it is this symbol's description.
void reword(const impl::Model& model, const Symbol& symbol, std::string& help) {
  const impl::About* def = help.find('$') == std::string::npos ? nullptr : impl::definitionOf(model, symbol);
  if (def && def->description == help) help = impl::describeByLevel(model, *def);
}

}  // namespace

struct Editor::State {
  impl::Analysis analysis;
};

Editor::Editor() : Editor(impl::standardRegistry(), nullptr) {}
Editor::Editor(const impl::Registry& registry, std::shared_ptr<const void> registryOwner)
    : state_(new State{impl::Analysis(registry, std::move(registryOwner))}) {}
Editor::Editor(Editor&& other) noexcept = default;
Editor& Editor::operator=(Editor&& other) noexcept = default;
Editor::~Editor() = default;

void Editor::update(const std::vector<SourceFile>& files) { state_->analysis.update(files); }

void Editor::apply(const FileChanges& changes) { state_->analysis.apply(changes); }

Project Editor::project() const { return Project(state_->analysis.sharedBuild()); }

std::vector<OutlineEntry> Editor::outline() {
  std::vector<OutlineEntry> entries = state_->analysis.outline();
  for (OutlineEntry& entry : entries) reword(state_->analysis.model(), entry.symbol, entry.description);
  return entries;
}

std::optional<Symbol> Editor::symbolAt(const Position& position) {
  const impl::ParsedFile* file = state_->analysis.current(position.file);
  if (!file) return std::nullopt;
  const auto found =
      state_->analysis.index().at(file->index, impl::offsetOf(*file->text, position.line, position.column));
  return found ? std::optional(found->first) : std::nullopt;
}

std::vector<Use> Editor::uses(const Symbol& symbol) { return impl::usesOf(state_->analysis, symbol); }

Completion Editor::complete(const Position& position) {
  Completion completion = impl::completionAt(state_->analysis, position);
  for (Proposal& proposal : completion.proposals) {
    if (!proposal.nameKind || proposal.help.find('$') == std::string::npos) continue;
    for (const OutlineEntry& entry : state_->analysis.outline()) {
      const bool isNamed = entry.symbol.kind == proposal.nameKind && entry.written.ends_with(proposal.label);
      if (isNamed) reword(state_->analysis.model(), entry.symbol, proposal.help);
    }
  }
  return completion;
}

std::optional<Hover> Editor::hover(const Position& position) {
  std::optional<impl::Hovered> found = impl::hoverAt(state_->analysis, position);
  if (!found) return std::nullopt;
  if (const auto symbol = symbolAt(position)) reword(state_->analysis.model(), *symbol, found->hover.help);
  if (found->expression) impl::addLevelValues(state_->analysis, *found->expression, found->hover);
  return found->hover.title.empty() && found->hover.values.empty() ? std::nullopt
                                                                   : std::optional(std::move(found->hover));
}

Renaming Editor::rename(const Symbol& symbol, const std::string& name) {
  return impl::renamingOf(state_->analysis, symbol, name);
}

const std::vector<Diagnostic>& Editor::diagnostics() const { return state_->analysis.build().diagnostics; }

std::vector<Fix> Editor::fixes() { return impl::fixesFor(state_->analysis.build()); }

std::optional<std::vector<Token>> Editor::tokens(const std::string& file) {
  return impl::tokensOf(state_->analysis, file);
}

}  // namespace gaslab
