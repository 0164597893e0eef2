#include "language/tables/plots.h"

#include "core/curve.h"
#include "core/vectors.h"

namespace gaslab::impl {

namespace {

/// No more could be told apart in the head of a column.
constexpr std::int64_t kPlotPieces = 48;

std::vector<CurveKey> keysOfColumn(const gaslab::Table& table, std::size_t column) {
  const auto key = static_cast<std::size_t>(table.keyColumn);
  std::vector<CurveKey> keys;
  for (const TableRow& row : std::span(table.rows).subspan(static_cast<std::size_t>(*table.headerRow) + 1)) {
    if (column > key && column < row.cells.size() && row.cells[key].value && row.cells[column].value)
      keys.push_back({*row.cells[key].value, *row.cells[column].value});
  }
  sortBy(keys, &CurveKey::level);
  return keys;
}

TablePlot plotOf(std::span<const CurveKey> keys, Interpolation interpolation) {
  TablePlot plot;
  const auto add = [&](Number level) {
    plot.levels.push_back(level);
    plot.values.push_back(valueOnCurve(interpolation, keys, level));
  };
  const auto divide = [&](Number from, Number to, std::int64_t pieces) {
    for (std::int64_t piece = 1; piece <= pieces; ++piece) add(from + scaled(to - from, piece, pieces));
  };
  if (keys.size() < 2) return plot;
  add(keys[0].level);
  if (std::ssize(keys) > kPlotPieces) {
    divide(keys[0].level, keys.back().level, kPlotPieces);
    return plot;
  }
  const std::int64_t pieces = interpolation == Interpolation::Cubic ? kPlotPieces / (std::ssize(keys) - 1) : 1;
  for (std::size_t next = 1; next < keys.size(); ++next) {
    if (interpolation == Interpolation::Stepped) add(keys[next].level - Number{1});
    divide(keys[next - 1].level, keys[next].level, pieces);
  }
  return plot;
}

}  // namespace

std::vector<TablePlot> plotsOf(const gaslab::Table& table, Interpolation interpolation) {
  std::vector<TablePlot> plots(table.rows[static_cast<std::size_t>(*table.headerRow)].cells.size());
  for (std::size_t column = 0; column < plots.size(); ++column)
    plots[column] = plotOf(keysOfColumn(table, column), interpolation);
  return plots;
}

}  // namespace gaslab::impl
