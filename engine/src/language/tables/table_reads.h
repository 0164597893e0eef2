// What `$Mage.LanceDamage` and `$Monsters.Wolf.Bounty` mean.
#pragma once

#include "language/notes.h"
#include "model/model.h"

namespace gaslab::impl {

struct TableRead {
  std::size_t index = 0;
  const TableDef* table = nullptr;
  /// The parts that name them, as far as it goes.
  const Syntax* ofTable = nullptr;
  const Syntax* ofRow = nullptr;
  const Syntax* ofColumn = nullptr;
  /// Nothing if it is not named, or there is no such one.
  std::optional<std::size_t> row;
  std::optional<std::size_t> column;

  /// Null unless it names a cell, or a column by level.
  const TableValue* value() const;
  /// Why it has none.
  Message whyUnread() const;
};

/// Nothing unless it is a table's name with at most a row and a column. A nearer name in the scope hides a table.
std::optional<TableRead> tableReadOf(const Model& model, ScopeId scope, const Syntax& syntax);

/// For one that has a column.
CellUse cellUseOf(const TableRead& read, Source source, AttributeId starts = {});

/// Reads a cell, or with no row a column by level, whatever names there are around it.
Syntax readOfCell(const TableDef& table, std::optional<std::size_t> row, std::size_t column, Source source);

}  // namespace gaslab::impl
