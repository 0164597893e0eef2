#include "language/load/load.h"

#include "core/text.h"
#include "language/expr/value_syntax.h"

namespace gaslab::impl {

namespace {

/// Its value is compiled once the scope has all its variables, and they have stopped moving.
void declareVariable(const Site& site, ScopeId scope, const Node& key, const Node& value) {
  checkNewName(site.problems(), key.text, key.source);
  const Variable variable{scope, site.model().scopes[scope]->add(VariableDef{key.text})};
  note(site.notes(), NameKind::Variable, key.source, scope.index, key.text, UseRole::Defines);
  defer(assigning(site, variable), nullptr,
        syntaxOf(site.problems(), *site.model().registry, value, Expects::Any, key.text), Expects::Any);
}

/// Each entry is also compiled by itself, so that a fault shows even in one that nothing uses.
TableEntry tableEntry(Site site, const Node& key, const Node& value, Expects expects) {
  checkNewName(site.problems(), key.text, key.source);
  site.loader->spend(static_cast<std::int64_t>(value.weight), value.source);
  TableEntry entry{key.text, syntaxOf(site.problems(), *site.model().registry, value, expects, key.text)};
  note(site.notes(), expects == Expects::Any ? NameKind::TableEntry : NameKind::DamageEntry, key.source,
       site.setting.scope.index, key.text, UseRole::Defines);
  site.setting.isTrial = true;
  site.role = {expects == Expects::Any ? Quantity::Unknown : Quantity::Health};
  defer(site, nullptr, entry.value, expects);
  return entry;
}

}  // namespace

void loadVariables(const Site& site, ScopeId scope, const Node* node) {
  for (const Pair& pair : pairsOf(site.problems(), node, "Variables"))
    declareVariable(site, scope, *pair.key, *pair.value);
}

void loadDataTable(const Site& site, const Node* node) {
  for (const Pair& pair : pairsOf(site.problems(), node, "DataTable")) {
    const Variable namesake = site.model().findVariable(site.setting.scope, pair.name());
    if (namesake.given()) site.error(pair.key->source, Msg::HiddenByVariable, pair.name());
    site.scope().add(tableEntry(site, *pair.key, *pair.value, Expects::Any));
  }
}

void loadDamageTable(const Site& site, const Node* node) {
  for (const Pair& pair : pairsOf(site.problems(), node, "DamageTable")) {
    const Fields fields = readFields(site.problems(), recordOf<DamageRow>(), *pair.value, pair.key->source);
    DamageRow row;
    loadFields(site, recordOf<DamageRow>(), fields, &row);
    TableEntry entry =
        fields["Levels"] ? tableEntry(site, *pair.key, *fields["Levels"], Expects::Number) : TableEntry{pair.name()};
    entry.type = row.type.id();
    site.scope().damage.push_back(std::move(entry));
  }
}

}  // namespace gaslab::impl
