#include "language/expr/late_compile.h"

#include "language/expr/generator.h"
#include "language/expr/parser.h"

namespace gaslab::impl {

namespace {

/// A text that the model does not have could become a value that nothing can show.
class LateLinker final : public Linker {
 public:
  using Linker::Linker;
  TextId text(std::string_view value) override {
    if (!model.findText(value)) error({}, say(Msg::TextNotInProject, value));
    return Linker::text(value);
  }

  void remember(MemoryDef&& memory) override {
    if (std::ranges::count(model.memories, memory.key, &MemoryDef::key) == 0) error({}, say(Msg::PastNotInProject));
  }
};

}  // namespace

LateExpression compileLate(const Model& model, ScopeId scope, const Syntax& syntax, Source source) {
  LateLinker linker(model);
  Expr expr = Generator(linker, {scope, scope ? model[scope].ability : AbilityId{}}).generate(syntax, Expects::Any);
  for (Op& op : expr.code) op.source = source;
  return {std::move(expr), std::move(linker.firstError)};
}

LateExpression compileLate(const Model& model, ScopeId scope, std::string_view text, Source source) {
  try {
    return compileLate(model, scope, parseExpression(*model.registry, {text, {}, source}), source);
  } catch (const Refusal& refusal) {
    return {{}, refusal.message};
  }
}

}  // namespace gaslab::impl
