#include "language/tables/table_reads.h"

#include "core/message.h"
#include "core/text.h"

namespace gaslab::impl {

namespace {

bool isPlainMember(const Syntax& syntax) { return syntax.kind == Syntax::Kind::Member && syntax.parts.size() == 1; }

/// A unit is often named as its table is. It then keeps what it has itself, and the table gives the rest.
bool isHidden(const Model& model, ScopeId scope, const std::string& name, std::string_view member) {
  if (model.findVariable(scope, name).given() || model.hasTableEntry(scope, name)) return true;
  while (scope && !model[scope].units.contains(name)) scope = model[scope].parent;
  return scope && (member.empty() || model.findAttribute(member).found() || model.findUnitVariable(member) ||
                   model.findSet(member) || model.registry->findFunction(FunctionKind::UnitMember, member) ||
                   model.registry->findFunction(FunctionKind::GroupMember, member));
}

template <class Part>
Message whyNoPart(const TableDef& table, Msg kind, const std::vector<Part>& parts, const std::string& name) {
  constexpr std::size_t kEnoughNames = 2'000;
  std::vector<std::string> names;
  for (const Part& part : std::span(parts).first(std::min(parts.size(), kEnoughNames))) names.push_back(part.name);
  return say(Msg::TableUnknownPart, table.name, kind, name, suggestion(name, names));
}

}  // namespace

const TableValue* TableRead::value() const {
  if (!column) return nullptr;
  if (row) return &table->valueAt(*row, *column);
  return ofRow ? nullptr : &table->columns[*column].byLevel;
}

Message TableRead::whyUnread() const {
  if (table->columns.empty()) return say(Msg::TableNoHeader);
  const std::string start = '$' + table->name + '.';
  const std::string someRow = table->rows.empty() ? "Row" : table->rows[0].name;
  if (ofRow && !row && !table->isByLevel && table->findColumn(ofRow->text))
    return say(Msg::TableNeedsRow, start + someRow + '.' + ofRow->text);
  // Its columns are in another order.
  for (const std::string_view key : {"Name", "Level"}) {
    if (ofRow && !row && !table->isByLevel && table->findColumn(key) && isDigit(someRow[0]))
      return say(Msg::TableKeyMisplaced, table->name, ofRow->text, key);
  }
  if (ofRow && !row) return whyNoPart(*table, Msg::KindRow, table->rows, ofRow->text);
  if (ofColumn) return whyNoPart(*table, Msg::KindColumn, table->columns, ofColumn->text);
  const std::string rowName = ofRow ? ofRow->text : someRow;
  return say(Msg::TableNeedsColumn, start + (ofRow || !table->isByLevel ? rowName + '.' : "") + table->columns[0].name);
}

std::optional<TableRead> tableReadOf(const Model& model, ScopeId scope, const Syntax& syntax) {
  if (model.tables.empty()) return std::nullopt;
  const Syntax* root = &syntax;
  const Syntax* first = nullptr;
  const Syntax* second = nullptr;
  for (; isPlainMember(*root) && !second; root = root->parts.data()) second = std::exchange(first, root);
  const bool isSpelt = root->kind == Syntax::Kind::Variable;
  const std::optional<std::size_t> index = model.findTable(root->text);
  if (!index || (isSpelt ? isHidden(model, scope, root->text, first ? std::string_view(first->text) : "")
                         : root->kind != Syntax::Kind::Table))
    return std::nullopt;
  const TableDef& table = *model.tables[*index];
  const bool hasRow =
      first && (!table.isByLevel || (isDigit(first->text[0]) && (second || !table.findColumn(first->text))));
  // Then the last is a member of the column's value.
  if (second && !hasRow) return std::nullopt;
  TableRead read{*index, &table, root, hasRow ? first : nullptr, hasRow ? second : first};
  if (read.ofRow) read.row = table.findRow(read.ofRow->text);
  if (read.ofColumn) read.column = table.findColumn(read.ofColumn->text);
  return read;
}

CellUse cellUseOf(const TableRead& read, Source source, AttributeId starts) {
  CellUse use{source, read.index, read.row, read.column.value_or(0), starts};
  const bool isSpelt = read.ofTable->kind == Syntax::Kind::Variable;
  if (isSpelt) use.ofTable = read.ofTable->source;
  if (isSpelt && read.ofRow) use.ofRow = read.ofRow->source;
  // A cell spells another column alone, and `Attributes` none.
  if (read.ofColumn && (isSpelt || !read.ofTable->source)) use.ofColumn = read.ofColumn->source;
  return use;
}

Syntax readOfCell(const TableDef& table, std::optional<std::size_t> row, std::size_t column, Source source) {
  Syntax subject{Syntax::Kind::Table, {}, table.name};
  if (row) subject = {Syntax::Kind::Member, {}, table.rows[*row].name, {}, {subject}};
  return {Syntax::Kind::Member, source, table.columns[column].name, {}, {subject}};
}

}  // namespace gaslab::impl
