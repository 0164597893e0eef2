// What gaslab/table.h offers.
#include "core/text.h"
#include "gaslab/table.h"
#include "language/parsed_file.h"
#include "language/tables/plots.h"

namespace gaslab {

bool isTableFile(std::string_view name) {
  const std::string ending = impl::lowerCase(name.substr(std::min(name.rfind('.'), name.size())));
  return ending == ".csv" || ending == ".tsv";
}

std::vector<std::string> namedTables(const std::vector<SourceFile>& files) {
  impl::ParsedFiles tables;
  for (const SourceFile& file : files) {
    if (isTableFile(file.name)) tables.push_back(impl::parseFile({file.name, ""}, 0));
  }
  std::vector<std::string> names;
  impl::Problems unheard;
  for (const SourceFile& file : files) {
    if (isTableFile(file.name)) continue;
    const auto parsed = impl::parseFile(file, 0);
    for (const impl::Pair& entry : parsed->entriesOf(unheard, "Tables")) {
      const impl::ParsedFile* found = impl::fileAtPath(tables, file.name, entry.value->text);
      std::string name = found ? found->source.name : impl::pathFrom(file.name, entry.value->text);
      if (isTableFile(name) && !impl::contains(names, name)) names.push_back(std::move(name));
    }
  }
  return names;
}

Table readTable(const SourceFile& file) {
  const auto parsed = impl::parseFile({isTableFile(file.name) ? file.name : ".csv", file.text}, 0);
  const impl::Csv& csv = *parsed->csv;
  const impl::Sources sources{{parsed->text}};
  Table table{{csv.delimiter}, {csv.decimalMark}, {}, {}, static_cast<int>(csv.keyColumn), csv.isByLevel};
  if (csv.headerRow) table.headerRow = static_cast<int>(*csv.headerRow);
  for (const impl::CsvRow& row : csv.rows) {
    std::vector<TableCell>& cells = table.rows.emplace_back().cells;
    for (const impl::CsvField& field : row) {
      TableCell& cell = cells.emplace_back(TableCell{field.text, sources.place(field.source).value_or(Place{})});
      cell.place.file = file.name;
      const std::optional<impl::CellNumber> number = csv.numberOf(impl::readingsOf(field.text));
      if (!number || number->literal.inTicks || number->literal.overflows) continue;
      cell.value = number->value();
      cell.isPercentage = number->literal.isPercentage;
    }
  }
  if (csv.isByLevel) table.plots = impl::plotsOf(table, csv.interpolation.value_or(Interpolation::Stepped));
  return table;
}

}  // namespace gaslab
