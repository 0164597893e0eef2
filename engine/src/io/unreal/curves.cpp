#include "io/unreal/curves.h"

#include "gaslab/text.h"
#include "language/expr/generator.h"
#include "language/tables/cells.h"
#include "language/tables/table_loading.h"

namespace gaslab::impl {
namespace {

/// `1.234` could be a thousand to a spreadsheet, and `1.2340` cannot.
std::string unmistakable(Number number) {
  const std::string text = number.toString();
  return readingsOf(text).isAmbiguous() ? text + '0' : text;
}

/// As a table reads it back. Unreal's own name is kept wherever it can be, for the way back.
std::string headerFor(const NamedCurve& curve, std::set<std::string>& taken, Losses& losses) {
  const std::string words = tableNameFrom(curve.name);
  const bool isKept = !words.empty() && printable(curve.name) == curve.name && !readingsOf(curve.name).isNumber() &&
                      !contains(std::string_view("=+-@' "), curve.name[0]);
  const bool needsWord = words.empty() || readingsOf(words).isNumber();
  const std::string stem = isKept ? curve.name : (needsWord ? "Curve" : "") + words;
  std::string name = stem;
  for (int count = 2; !taken.insert(tableKeyOf(tableNameFrom(name))).second; ++count)
    name = stem + '_' + std::to_string(count);
  if (name != curve.name) losses.warn(curve.source, Msg::ImportRenamed, curve.name, name);
  return textCell(name);
}

void fitToTable(NamedCurve& curve, Interpolation interpolation, Losses& losses) {
  if (std::erase_if(curve.values, [](const auto& key) { return key.first < kZero; }) > 0)
    losses.warn(curve.source, Msg::ImportBelowZero, curve.name);
  if (curve.values.empty()) return losses.warn(curve.source, Msg::ImportNoValues, curve.name);
  if (curve.interpolations.size() > curve.interpolations.count(interpolation))
    losses.warn(curve.source, Msg::ImportOtherShape, curve.name, wordOf(interpolation));
}

std::optional<Number> fixedNumberIn(const Model& model, const TableValue& cell) {
  if (cell.fault) return std::nullopt;
  Linker linker(model);
  const Expr expr = Generator(linker, {.isTrial = true}).generate(cell.syntax, Expects::Any);
  const bool isFixed = !linker.firstError && expr.isConstant() && expr.type == ValueType::Number;
  return isFixed ? std::optional(expr.constant.number()) : std::nullopt;
}

/// Unreal takes spaces, commas and quotes out of a row's name.
std::string rowNameFor(const Csv& csv, const TableColumn& column, Losses& losses) {
  const auto isIt = [&](const CsvField& field) { return field.contentSource() == column.source; };
  std::string header(std::ranges::find_if(csv.rows[*csv.headerRow], isIt)->content());
  if (!contains(header, ' ') && !contains(header, '\'') && textCell(header) == header) return header;
  losses.warn(column.source, Msg::ExportRenamed, header, column.name);
  return column.name;
}

/// Nothing if a cell is no fixed number, which is reported.
std::optional<std::map<Number, Number>> valuesOfColumn(const Model& model, const TableDef& table, std::size_t column,
                                                       Losses& losses) {
  std::map<Number, Number> values;
  for (const TableRowDef& row : table.rows) {
    const TableValue& cell = row.cells[column];
    if (cell.isEmpty) continue;
    const std::optional<Number> value = fixedNumberIn(model, cell);
    if (!value) {
      losses.warn(cell.syntax.source, Msg::ExportNoNumbers, table.columns[column].name);
      return std::nullopt;
    }
    values.emplace(row.level, *value);
  }
  if (!values.empty()) return values;
  losses.warn(table.columns[column].source, Msg::ImportNoValues, table.columns[column].name);
  return std::nullopt;
}

}  // namespace

std::optional<Interpolation> interpolationIn(const CurveTable& curves) {
  for (const NamedCurve& curve : curves) {
    if (!curve.interpolations.empty()) return *curve.interpolations.rbegin();
  }
  return std::nullopt;
}

std::string importCurves(CurveTable curves, Interpolation interpolation, Losses& losses) {
  for (NamedCurve& curve : curves) fitToTable(curve, interpolation, losses);
  std::erase_if(curves, [](const NamedCurve& curve) { return curve.values.empty(); });
  if (curves.empty()) return "";
  const std::set<Number> levels = levelsOf(curves);
  if (curves.size() > kMaxColumns) throw Refusal(curves[kMaxColumns].source, say(Msg::ImportTooWide, kMaxColumns));
  if ((curves.size() + 1) * (levels.size() + 1) > kMaxCells) throw Refusal({}, whyTableTooLarge());
  std::string text = "Level (" + std::string(wordOf(interpolation)) + ')';
  std::set<std::string> taken;
  for (const NamedCurve& curve : curves) text += ',' + headerFor(curve, taken, losses);
  for (const Number level : levels) {
    text += '\n' + unmistakable(level);
    for (const NamedCurve& curve : curves)
      text += ',' + (curve.values.contains(level) ? unmistakable(curve.values.at(level)) : "");
  }
  return text + '\n';
}

CurveTable exportCurves(const Build& build, const TableDef& table, Losses& losses) {
  constexpr std::size_t kFiguresOfFloat = 7;
  const Csv& csv = *build.compiled->files[*table.file]->csv;
  CurveTable curves;
  LossList tooExact;
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    const TableColumn& column = table.columns[index];
    std::optional<std::map<Number, Number>> values = valuesOfColumn(build.model, table, index, losses);
    if (!values) continue;
    for (const auto& [level, value] : *values) {
      if (figuresIn(value) > kFiguresOfFloat) tooExact.add(column.source, value.toString());
    }
    curves.push_back({rowNameFor(csv, column, losses), column.source, std::move(*values)});
  }
  tooExact.report(losses, Msg::ExportRounded);
  return curves;
}

}  // namespace gaslab::impl
