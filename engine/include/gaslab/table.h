// A CSV file as the engine reads it, for a tool that shows it as a grid.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/interpolation.h"
#include "gaslab/project.h"

namespace gaslab {

/// A larger file is not read. That is an error only in a project whose `Tables` name it.
inline constexpr std::size_t kMaxTableBytes = std::size_t{4} << 20;

struct TableCell {
  /// Without the file's quotes, and otherwise as it is written: `1.200,5`.
  std::string text;
  /// The whole field, with its quotes.
  Place place;
  /// If it holds a number alone.
  std::optional<Number> value;
  bool isPercentage = false;

  GASLAB_FIELDS(text, place, value, isPercentage)
};

struct TableRow {
  std::vector<TableCell> cells;

  GASLAB_FIELDS(cells)
};

/// Points on the curve through a column's plain numbers, near enough to be joined by straight lines.
struct TablePlot {
  std::vector<Number> levels;
  std::vector<Number> values;

  GASLAB_FIELDS(levels, values)
};

struct Table {
  /// `,`, `;` or a tab.
  std::string delimiter;
  /// `.` or `,`.
  std::string decimalMark;
  /// Every row of the file, with any title and empty ones. They may differ in length.
  std::vector<TableRow> rows;
  /// Which row names the columns, and which column names the rows, from 0. Nothing if no row could be a header.
  std::optional<int> headerRow;
  int keyColumn = 0;
  bool isByLevel = false;
  /// By column, if it goes by level.
  std::vector<TablePlot> plots;

  GASLAB_FIELDS(delimiter, decimalMark, rows, headerRow, keyColumn, isByLevel, plots)
};

/// Bad input gives what could be read, never an exception. A load reports its faults.
/// A file whose name ends in `.tsv` is split at tabs alone, as text from a clipboard should be.
Table readTable(const SourceFile& file);

/// Whether it ends in `.csv` or `.tsv`.
bool isTableFile(std::string_view name);

/// The names of the files that a project's `Tables` name, whether or not they are among these. It reads no table's
/// text, so that a caller need read no other.
std::vector<std::string> namedTables(const std::vector<SourceFile>& files);

}  // namespace gaslab
