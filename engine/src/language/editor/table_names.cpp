#include "language/editor/table_names.h"

#include <ranges>

#include "core/text.h"
#include "language/editor/proposer.h"
#include "language/expr/parser.h"
#include "language/tables/table_reads.h"

namespace gaslab::impl {

namespace {

constexpr int kFirstTableScope = 1 << 30;
constexpr std::array kTableParts{Msg::KindTable, Msg::KindColumn, Msg::KindRow};
constexpr std::size_t kMostCellsShown = 20;
constexpr std::size_t kMostRowsProposed = 1'000;

/// The name that ends `$Table.Row.Column`, `$Column` or `${A column}`.
Source lastNameIn(const Model& model, Source source) {
  const std::string_view text = textAt(model, source);
  const bool isBraced = text.ends_with('}');
  const std::size_t before = text.find_last_of(isBraced ? "{" : "$.");
  return before == std::string_view::npos
             ? Source{}
             : Source(source.file(), source.begin() + before + 1, source.end() - (isBraced ? 1 : 0));
}

std::string helpOnTable(const Model& model, const TableDef& table) {
  std::vector<std::string> names;
  for (const TableColumn& column : table.columns | std::views::take(kMostCellsShown)) names.push_back(column.name);
  if (table.columns.size() > names.size()) names.emplace_back("…");
  return table.file ? say(Msg::TableSummary, model.sources.files[*table.file]->name(), joined(names)).text : "";
}

/// Those of a column, or else of a row.
std::string helpOnCells(const Model& model, const TableDef& table, bool isColumn, std::size_t line) {
  std::vector<std::string> cells;
  if (table.isBroken) return "";
  const std::size_t count = isColumn ? table.rows.size() : table.columns.size();
  for (std::size_t i = 0; i < std::min(count, kMostCellsShown); ++i) {
    const TableValue& cell = isColumn ? table.rows[i].cells[line] : table.rows[line].cells[i];
    const std::string& name = isColumn ? table.rows[i].name : table.columns[i].name;
    if (!cell.isEmpty) cells.push_back(say(Msg::TableSummary, name, model.sources.excerpt(cell.syntax.source)).text);
  }
  if (count > kMostCellsShown) cells.emplace_back("…");
  return joined(cells, "; ");
}

}  // namespace

Symbol symbolOfTablePart(std::size_t table, TablePart part, const std::string& name) {
  return {NameKind::TableEntry, name,
          kFirstTableScope + static_cast<int>(table * kTableParts.size()) + static_cast<int>(part)};
}

std::optional<TablePart> tablePartOf(const Symbol& symbol) {
  if (symbol.scope < kFirstTableScope) return std::nullopt;
  return static_cast<TablePart>((symbol.scope - kFirstTableScope) % std::ssize(kTableParts));
}

std::string nameOf(TablePart part) { return say(kTableParts.at(static_cast<std::size_t>(part))).text; }

std::string helpOnTablePart(const Model& model, const Symbol& symbol) {
  const TableDef& table = *model.tables[static_cast<std::size_t>(symbol.scope - kFirstTableScope) / kTableParts.size()];
  if (tablePartOf(symbol) == TablePart::Whole) return helpOnTable(model, table);
  const bool isColumn = tablePartOf(symbol) == TablePart::Column;
  const std::optional<std::size_t> line = isColumn ? table.findColumn(symbol.name) : table.findRow(symbol.name);
  return line ? helpOnCells(model, table, isColumn, *line) : "";
}

void NameIndex::addTables() {
  for (std::size_t index = 0; index < model_.tables.size(); ++index) {
    const TableDef& table = *model_.tables[index];
    symbols_[symbolOfTablePart(index, TablePart::Whole, table.name)].push_back(
        {findWord(model_, table.source, table.name, true), UseRole::Defines});
    for (const TableColumn& column : table.columns)
      symbols_[symbolOfTablePart(index, TablePart::Column, column.name)].push_back({column.source, UseRole::Defines});
  }
}

void NameIndex::addCellUse(const CellUse& use, UseRole role) {
  const TableDef& table = *model_.tables[use.table];
  const auto spell = [&](TablePart part, const std::string& name, Source source) {
    if (source) symbols_[symbolOfTablePart(use.table, part, name)].push_back({lastNameIn(model_, source), role});
  };
  spell(TablePart::Whole, table.name, use.ofTable);
  spell(TablePart::Column, table.columns[use.column].name, use.ofColumn);
  if (use.starts)
    symbols_[symbolOf(model_, model_[use.starts])].push_back({table.columns[use.column].source, UseRole::Sets});
  if (!use.row || !use.ofRow || table.isByLevel) return;
  // There may be thousands, so a row is listed only once something names it.
  const TableRowDef& row = table.rows[*use.row];
  symbols_[symbolOfTablePart(use.table, TablePart::Row, row.name)].push_back({row.source, UseRole::Defines});
  spell(TablePart::Row, row.name, use.ofRow);
}

void Proposer::addTablePart(std::size_t table, TablePart part, const std::string& name) {
  const std::string help = helpOnTablePart(model_, symbolOfTablePart(table, part, name));
  if (part == TablePart::Whole)
    addLocal(Expects::Number, name, NameKind::TableEntry, help);
  else
    addName(name, NameKind::TableEntry, help);
  if (!name.empty()) proposals_.back().detail = nameOf(part);
}

void Proposer::addTables() {
  for (std::size_t index = 0; index < model_.tables.size(); ++index)
    addTablePart(index, TablePart::Whole, model_.tables[index]->name);
}

bool Proposer::addTableMembers(std::string_view subject, ScopeId scope) {
  Syntax syntax;
  try {
    syntax = parseExpression(*model_.registry, {subject});
  } catch (const Refusal&) {
    return false;
  }
  const std::optional<TableRead> read = tableReadOf(model_, scope, syntax);
  if (!read || read->ofColumn) return false;
  const TableDef& table = *read->table;
  if (table.isByLevel || read->ofRow) {
    for (const TableColumn& column : table.columns) addTablePart(read->index, TablePart::Column, column.name);
  } else {
    for (const TableRowDef& row : table.rows | std::views::take(kMostRowsProposed))
      addTablePart(read->index, TablePart::Row, row.name);
  }
  return true;
}

void Proposer::addTableStarts() {
  const auto key =
      std::ranges::find_if(spot_.path.rbegin(), spot_.path.rend(), [](const auto& step) { return step.index() == 0; });
  if (key == spot_.path.rend() || !isSameWord(std::get<0>(*key), "Attributes")) return;
  if (!typed().starts_with('$') && (!typed().empty() || spot_.mayBeKey)) return;
  const std::size_t dot = typed().rfind('.');
  if (dot == std::string_view::npos) return addTables();
  begin_ += dot + 1;
  addTableMembers(typed().substr(0, dot), {});
}

}  // namespace gaslab::impl
