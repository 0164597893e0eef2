// Checks the expressions in a description. They are compiled when it is shown, so no run knows of them.
#include "language/load/load.h"

#include "language/description/inserts.h"
#include "language/expr/generator.h"
#include "language/expr/parser.h"
#include "language/yaml/folding.h"

namespace gaslab::impl {

namespace {

/// Words for people never keep a project from running.
class InsertLinker final : public Linker {
 public:
  explicit InsertLinker(const Site& site) : Linker(site.model()), site_(site) { notes = site.notes(); }

  void error(Source source, Message message) override {
    if (firstError) return;
    site_.problems().warn(source, Msg::InsertStaysText, message);
    firstError = std::move(message);
  }
  bool wantsErrors() const override { return !firstError && site_.problems().items.size() < 2 * Problems::kMostErrors; }
  TextId text(std::string_view value) override { return site_.model().internText(value); }
  TagId tag(std::string_view name, Source source, TagUse /*use*/) override {
    note(notes, NameKind::Tag, source, 0, name, UseRole::Tests);
    return model.findTag(name);
  }

 private:
  const Site& site_;
};

void checkInsert(const Site& site, const ExpressionText& written, bool isClosed) {
  InsertLinker linker(site);
  if (!isClosed) return linker.error(written.whole, say(Msg::ExpressionUnclosed, "}"));
  Syntax syntax;
  try {
    syntax = parseExpression(*site.model().registry, written);
  } catch (const Refusal& refusal) {
    return linker.error(refusal.source, refusal.message);
  }
  Generator generator(linker, site.setting);
  const Expr expr = generator.generate(syntax, Expects::Any);
  site.loader->spend(generator.terms(), written.whole);
  // Words that go by `$LEVEL` give their kit no more levels.
  if (!expr.mentions("LEVEL")) noteLevels(site.model(), *site.home, expr);
  if (site.notes()) site.notes()->expressions.push_back({std::move(syntax), Expects::Any, site.setting});
}

/// The file has the same inserts as the value, unless an escape hides one.
void checkInserts(const Site& site, const Node& node) {
  const Source source = node.source;
  const std::string_view file = site.model().sources.files[source.file()]->text();
  const auto sourceOf = [&](std::string_view part) {
    const auto begin = static_cast<std::size_t>(part.data() - file.data());
    return Source(source.file(), begin, begin + part.size());
  };
  const std::vector<Insert> inserts = insertsIn(node.text);
  const std::vector<Insert> spelt = insertsIn(file.substr(source.begin(), source.end() - source.begin()));
  for (std::size_t i = 0; i < inserts.size(); ++i) {
    ExpressionText written{
        inserts[i].expression, {}, spelt.size() == inserts.size() ? sourceOf(spelt[i].whole) : source};
    if (written.whole != source && unfoldedIn(spelt[i].whole, inserts[i].whole))
      written = {spelt[i].expression, sourceOf(spelt[i].expression), written.whole};
    checkInsert(site, written, inserts[i].isClosed);
  }
}

}  // namespace

void checkDescription(Site site, const Node& node) {
  if (!node.source || node.text.find('$') == std::string::npos) return;
  const Setting own = site.setting;
  site.setting = {own.scope, own.ability};
  site.setting.isTrial = true;
  // A scenario's units are not there when its description is shown.
  if (!own.effect && site.home->declaration && site.home->declaration->kind == DefKind::Scenario)
    site.setting.scope = {};
  site.afterwards([site, &node] { checkInserts(site, node); });
}

}  // namespace gaslab::impl
