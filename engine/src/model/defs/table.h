// A CSV file that `Tables` names. Its cells stay parsed expressions, as they are compiled into each of their uses.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gaslab/interpolation.h"
#include "model/syntax.h"

namespace gaslab::impl {

/// What a cell holds, or a whole column by level.
struct TableValue {
  /// Where a cell reads another column of its row, that is spelt out: `$ATK` has become `$Mage.3.ATK`.
  Syntax syntax;
  bool isEmpty = false;
  /// Why it is no number, which matters only to what reads it.
  std::optional<Message> fault;
  Source faultSource;
  /// In spite of that, it will do where no number is wanted.
  bool isText = false;
};

struct TableColumn {
  /// As an expression spells it: `LanceDamage` for `Lance damage`.
  std::string name;
  /// Its header.
  Source source;
  /// The attribute that it names; or else, one that it nearly does.
  std::string attribute;
  std::string nearAttribute;
  /// In a table that goes by level: a curve, or a list with an item for every level up to the last row's.
  TableValue byLevel;
};

struct TableRowDef {
  /// As a column's, or its level in digits.
  std::string name;
  /// Its first cell.
  Source source;
  Number level;
  /// By column.
  std::vector<TableValue> cells;
};

struct TableDef {
  std::string name;
  /// Its key under `Tables`.
  Source source;
  /// Its file's index, if there is such a file.
  std::optional<std::size_t> file;
  /// It could not be read, which has been reported.
  bool isBroken = false;
  bool isByLevel = false;
  /// If its header names one, as `Level (cubic)` does. Its columns are then curves.
  std::optional<Interpolation> interpolation;
  /// Without the one that names the rows.
  std::vector<TableColumn> columns;
  /// In order of level, or else as they are written.
  std::vector<TableRowDef> rows;
  /// By `tableKeyOf` their names.
  std::map<std::string, std::size_t, std::less<>> columnSlots, rowSlots;

  std::optional<std::size_t> findColumn(std::string_view written) const;
  std::optional<std::size_t> findRow(std::string_view written) const;
  /// In steps by level, an empty cell has the value above it, or else the first one below.
  const TableValue& valueAt(std::size_t row, std::size_t column) const;
};

/// What the spellings of a row's or a column's name have in common: letter case and `_` do not count.
std::string tableKeyOf(std::string_view name);

}  // namespace gaslab::impl
