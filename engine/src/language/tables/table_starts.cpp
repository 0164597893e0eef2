// `Attributes: $Mage`
#include "language/expr/value_syntax.h"
#include "language/tables/table_loading.h"
#include "language/tables/table_reads.h"

namespace gaslab::impl {

namespace {

Message whyNoTable(const Model& model, const Syntax& syntax) {
  const Syntax& root = syntax.kind == Syntax::Kind::Member ? syntax.parts[0] : syntax;
  if (root.kind != Syntax::Kind::Variable || model.findTable(root.text)) return say(Msg::TableNotStarts);
  std::vector<std::string> names;
  names.reserve(model.tables.size());
  for (const auto& table : model.tables) names.push_back(table->name);
  const std::string hint = suggestion(root.text, names);
  return say(Msg::UnknownName, Msg::KindTable, root.text, hint.empty() ? say(Msg::DefineUnder, "Tables").text : hint);
}

std::optional<Message> whyNoStarts(const TableRead& read) {
  const TableDef& table = *read.table;
  if (read.ofColumn) return say(Msg::TableNotStarts);
  if (table.columns.empty() || (read.ofRow && !read.row)) return read.whyUnread();
  if (!read.row && !table.isByLevel)
    return say(Msg::TableNeedsRow, '$' + table.name + '.' + (table.rows.empty() ? "Row" : table.rows[0].name));
  if (std::ranges::all_of(table.columns, &std::string::empty, &TableColumn::attribute))
    return say(Msg::TableNoAttributes, table.name);
  return std::nullopt;
}

/// It stands where its cell does, for the checks of starting values to point there.
std::optional<TableStart> startOf(const Site& site, TableRead read, std::size_t index, Source named) {
  const TableColumn& column = read.table->columns[index];
  const Lookup lookup = site.model().findAttribute(column.attribute);
  if (!lookup.found()) {
    site.problems().add(column.source, whyUnknownAttribute(site.model(), column.attribute, lookup));
    return std::nullopt;
  }
  read.column = index;
  if (site.notes()) site.notes()->cells.push_back(cellUseOf(read, named, AttributeId{lookup.index}));
  const TableValue& value = *read.value();
  if (value.isEmpty) return std::nullopt;
  if (const TableRowDef& first = read.table->rows[0]; !read.row && first.cells[index].isEmpty)
    site.problems().warn(first.cells[index].syntax.source, Msg::CellTakenFromBelow, column.name, first.level);
  Syntax syntax = readOfCell(*read.table, read.row, index, value.syntax.source);
  syntax.isBracketed = value.syntax.isBracketed;
  (read.row ? syntax.parts[0] : syntax).parts[0].source = named;
  return TableStart{{lookup.index}, std::move(syntax), named};
}

/// A spreadsheet's `HP` is most often meant as `MAX_HP`.
void checkPool(const Site& site, const TableDef& table, const TableColumn& column) {
  const std::string most = "MAX_" + column.attribute;
  if (site.model().findAttribute(most).found() && !table.findColumn(most))
    site.problems().warn(column.source, Msg::TableStartsPool, column.attribute, most);
}

}  // namespace

void addTableStarts(const Site& site, const Node& node, std::vector<TableStart>& starts) {
  const Model& model = site.model();
  const Syntax syntax = syntaxOf(site.problems(), *model.registry, node, Expects::Number, "Attributes");
  if (syntax.kind == Syntax::Kind::Broken) return;
  // Only a table would make sense here, so no other name hides one.
  const std::optional<TableRead> read = tableReadOf(model, {}, syntax);
  if (!read) return site.problems().add(node.source, whyNoTable(model, syntax));
  if (read->table->isBroken) return;
  if (std::optional<Message> why = whyNoStarts(*read)) return site.problems().add(node.source, std::move(*why));
  site.loader->spend(std::ssize(read->table->columns), node.source);
  for (std::size_t index = 0; index < read->table->columns.size(); ++index) {
    const TableColumn& column = read->table->columns[index];
    if (column.attribute.empty() && !column.nearAttribute.empty())
      site.problems().warn(column.source, Msg::TableNearAttribute, column.name, column.nearAttribute);
    std::optional<TableStart> start =
        column.attribute.empty() ? std::nullopt : startOf(site, *read, index, node.source);
    if (!start) continue;
    checkPool(site, *read->table, column);
    site.loader->spend(kWorkOfAnExpression, node.source);
    site.facts->references.push_back({start->attribute.index, RefUse::ChangesBase, column.source});
    std::erase_if(starts, [&](const TableStart& each) { return each.attribute == start->attribute; });
    starts.push_back(std::move(*start));
  }
}

}  // namespace gaslab::impl
