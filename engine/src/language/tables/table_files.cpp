// What gaslab/table.h offers.
#include "core/text.h"
#include "gaslab/table.h"
#include "language/parsed_file.h"

namespace gaslab {

bool isTableFile(std::string_view name) {
  const std::string ending = impl::lowerCase(name.substr(std::min(name.rfind('.'), name.size())));
  return ending == ".csv" || ending == ".tsv";
}

Table readTable(const SourceFile& file) {
  const auto parsed = impl::parseFile({isTableFile(file.name) ? file.name : ".csv", file.text}, 0);
  const impl::Csv& csv = *parsed->csv;  // NOLINT(bugprone-unchecked-optional-access): its name sees to that.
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
  return table;
}

}  // namespace gaslab
