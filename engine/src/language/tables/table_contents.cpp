// Makes a file's fields into a table's columns and rows.
#include "core/curve.h"
#include "core/text.h"
#include "core/vectors.h"
#include "language/load/load.h"
#include "language/tables/cells.h"
#include "language/tables/split_numbers.h"
#include "language/tables/table_loading.h"
#include "language/tables/table_reads.h"

namespace gaslab::impl {

namespace {

bool readsAName(const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::Variable || syntax.kind == Syntax::Kind::Table ||
         std::ranges::any_of(syntax.parts, readsAName);
}

class TableFiller {
 public:
  TableFiller(Loader& loader, const ParsedFile& file, TableDef& table)
      : site_(loader.siteIn(file.index)), model_(loader.model), text_(*file.text), csv_(*file.csv), table_(table) {
    site_.setting.isTrial = true;
  }

  void fill() {
    site_.loader->spend(std::ssize(text_.text()), table_.source);
    if (csv_.fault) return refuse(csv_.fault->source, csv_.fault->message);
    if (csv_.headerRow) return fillUnder(*csv_.headerRow);
    for (const CsvRow& row : csv_.rows) {
      const auto first = std::ranges::find_if(row, &CsvField::isFilled);
      if (first != row.end()) return refuse(first->source, say(Msg::TableNoHeader));
    }
  }

 private:
  void refuse(Source source, Message why) {
    site_.problems().add(source, std::move(why));
    table_.isBroken = true;
  }

  void fillUnder(std::size_t headerRow) {
    const CsvRow& header = csv_.rows[headerRow];
    table_.isByLevel = csv_.isByLevel;
    table_.interpolation = csv_.interpolation;
    checkInterpolation(header[csv_.keyColumn]);
    for (std::size_t i = csv_.keyColumn + 1; i < header.size() && !table_.isBroken; ++i) addColumn(header[i], i);
    const std::span<const CsvRow> body = std::span(csv_.rows).subspan(headerRow + 1);
    const bool isEven = std::ranges::any_of(body, [&](const CsvRow& row) { return row.size() == header.size(); });
    const std::size_t errorsBefore = site_.problems().errors;
    for (const CsvRow& row : body) {
      if (row.size() > header.size()) checkExcess(std::span(row).subspan(header.size() - 1), isEven);
      if (!table_.isBroken) addRow(row);
    }
    if (table_.isBroken) return;
    if (site_.problems().errors == errorsBefore) checkSplitNumbers(csv_, body, site_.problems());
    if (table_.isByLevel) sortRows();
    matchAttributes();
    for (std::size_t column = 0; column < table_.columns.size(); ++column) readColumn(column);
    for (std::size_t column = 0; column < table_.columns.size(); ++column) finishColumn(column);
  }

  /// One with no name is somebody's scratch space.
  void addColumn(const CsvField& header, std::size_t position) {
    std::string name = tableNameFrom(header.content());
    const Source source = header.contentSource();
    if (name.empty()) return;
    if (positions_.size() == kMaxColumns) return refuse(source, say(Msg::TableTooWide, kMaxColumns));
    const auto [slot, isNew] = table_.columnSlots.emplace(tableKeyOf(name), positions_.size());
    if (!isNew) return site_.error(source, Msg::TableColumnTwice, name, table_.columns[slot->second].name);
    table_.columns.push_back({std::move(name), source});
    positions_.push_back(position);
  }

  /// A curve's keys may be anywhere from 0, as Unreal's often are.
  std::optional<Number> levelIn(const CsvField& key) const {
    const std::optional<CellNumber> number = csv_.numberOf(readingsOf(key.text));
    if (!number) return std::nullopt;
    const Number level = number->value();
    const bool isWhole =
        level >= kOne && level <= Number::whole(kMaxTableLevel) && level.millionths % Number::kScale == 0;
    const bool isKey = level >= kZero && !number->literal.overflows && !number->literal.inTicks;
    const bool fits = table_.interpolation ? isKey : isWhole;
    return fits ? std::optional(level) : std::nullopt;
  }

  /// A misspelt one would leave the table going by name.
  void checkInterpolation(const CsvField& header) const {
    const std::optional<std::string_view> note = noteOnLevels(header.content());
    if (note && !csv_.interpolation) site_.problems().warn(header.contentSource(), Msg::TableBadInterpolation, *note);
  }

  /// From the header's last column on. An unquoted `1,200` may push no more than an empty cell over the edge, which
  /// shows if other rows are as long as the header.
  void checkExcess(std::span<const CsvField> tail, bool isEven) const {
    const std::span<const CsvField> suspects = tail.subspan(isEven && csv_.delimiter == ',' ? 0 : 1);
    if (std::ranges::any_of(suspects, &CsvField::isFilled)) site_.error(tail[1].source, Msg::TableRowTooLong);
  }

  /// One with no values is a heading or a footnote, unless it makes sense as a row.
  void addRow(const CsvRow& row) {
    const auto isValue = [&](std::size_t position) { return position < row.size() && row[position].isFilled(); };
    const bool hasValues = std::ranges::any_of(positions_, isValue);
    if (row.size() <= csv_.keyColumn) return;
    const CsvField& key = row[csv_.keyColumn];
    const std::optional<Number> level = table_.isByLevel ? levelIn(key) : kZero;
    const std::string name = table_.isByLevel ? level.value_or(kZero).toString() : tableNameFrom(key.content());
    if (const std::optional<Message> why = whyNoRow(key, name, level.has_value())) {
      if (hasValues) site_.problems().add(key.isFilled() ? key.contentSource() : key.source, *why);
      return;
    }
    const int steps = table_.interpolation ? 0 : countOf(*level);
    height_ = std::max({height_, table_.rows.size() + 1, static_cast<std::size_t>(steps)});
    if (height_ * positions_.size() > kMaxCells) return refuse(key.source, whyTableTooLarge());
    table_.rowSlots.emplace(tableKeyOf(name), table_.rows.size());
    table_.rows.push_back({name, key.contentSource(), *level});
  }

  std::optional<Message> whyNoRow(const CsvField& key, const std::string& name, bool hasLevel) const {
    if (name.empty() || !key.isFilled()) return say(Msg::TableRowUnnamed);
    if (!hasLevel && table_.interpolation) return say(Msg::TableBadKey, key.content());
    if (!hasLevel) return say(Msg::TableBadLevel, key.content(), kMaxTableLevel);
    const std::optional<std::size_t> twin = table_.findRow(name);
    if (!twin) return std::nullopt;
    return say(Msg::DuplicateName, Msg::KindRow, name, model_.sources.label(table_.rows[*twin].source));
  }

  void sortRows() {
    sortBy(table_.rows, &TableRowDef::level);
    for (std::size_t row = 0; row < table_.rows.size(); ++row) table_.rowSlots[table_.rows[row].name] = row;
  }

  void matchAttributes() {
    for (const auto& def : model_.attributes.items) {
      const std::string& set = model_[def->set].name;
      const std::optional<std::size_t> bare = table_.findColumn(tableNameFrom(def->bareName));
      const std::optional<std::size_t> full = table_.findColumn(tableNameFrom(set + '.' + def->bareName));
      if (full) table_.columns[*full].attribute = set + '.' + def->bareName;
      // Of `ATK` and `Atk`, a column names the one that it spells.
      if (bare && (table_.columns[*bare].attribute.empty() || table_.columns[*bare].name == def->bareName))
        table_.columns[*bare].attribute = def->bareName;
      if (!bare && !full) noteNearMisses(def->bareName);
    }
  }

  /// `Armour`, and `ARMOR (pts)`.
  void noteNearMisses(const std::string& attribute) {
    constexpr std::size_t kShortestTypo = 4;
    const std::string wanted = tableKeyOf(attribute);
    for (const auto& [key, column] : table_.columnSlots) {
      const auto hasUnit = [&, source = table_.columns[column].source] {
        const std::string header = model_.sources.excerpt(source);
        return isSameWord(header.substr(0, header.find_first_of("([%")), attribute);
      };
      if ((key.size() >= kShortestTypo && isTypoOf(key, wanted)) || (key.starts_with(wanted) && hasUnit()))
        table_.columns[column].nearAttribute = attribute;
    }
  }

  /// Null where a row ends early.
  const CsvField* fieldAt(const TableRowDef& row, std::size_t column) const {
    const CsvRow& fields = csv_.rowAt(row.source);
    return positions_[column] < fields.size() ? &fields[positions_[column]] : nullptr;
  }

  void readColumn(std::size_t column) {
    for (TableRowDef& row : table_.rows) {
      const CsvField* field = fieldAt(row, column);
      row.cells.push_back(field ? readCell(*model_.registry, text_, csv_, *field)
                                : TableValue{.syntax = {.source = row.source}, .isEmpty = true});
    }
  }

  /// Any other column may hold notes, so its faults wait until something reads it.
  bool isOfNumbers(std::size_t column) const {
    int lead = 0;
    for (const TableRowDef& row : table_.rows) {
      const TableValue& cell = row.cells[column];
      if (!cell.isEmpty) lead += readsAName(cell.syntax) || readingsOf(fieldAt(row, column)->text).isNumber() ? 1 : -1;
    }
    return lead > 0;
  }

  void finishColumn(std::size_t column) {
    const bool isChecked = isOfNumbers(column);
    checkDecimals(column);
    for (std::size_t row = 0; row < table_.rows.size(); ++row) {
      TableValue& cell = table_.rows[row].cells[column];
      if (cell.isEmpty) continue;
      spellOutColumns(cell.syntax, row, column);
      const CsvField& field = *fieldAt(table_.rows[row], column);
      checkThousands(field);
      if (isChecked) check(cell, field);
      // A script cannot add a text as it runs.
      if (cell.isText) model_.internText(cell.syntax.text);
    }
    if (table_.interpolation) return gatherCurve(column);
    if (table_.isByLevel) gatherLevels(column);
  }

  /// In its own column `$ATK` is the attribute, and so it is where the row leaves that to its set.
  void spellOutColumns(Syntax& syntax, std::size_t row, std::size_t own) const {
    if (syntax.kind == Syntax::Kind::Member && tableReadOf(model_, {}, syntax)) return;
    for (Syntax& part : syntax.parts) spellOutColumns(part, row, own);
    if (syntax.kind != Syntax::Kind::Variable || model_.registry->findFunction(FunctionKind::Builtin, syntax.text))
      return;
    const std::optional<std::size_t> column = table_.findColumn(syntax.text);
    if (!column) return;
    if (model_.findAttribute(syntax.text).found() && (*column == own || table_.valueAt(row, *column).isEmpty)) return;
    const bool isBracketed = syntax.isBracketed;
    syntax = readOfCell(table_, row, *column, syntax.source);
    syntax.isBracketed = isBracketed;
  }

  /// One fix is enough to settle the whole file.
  void checkThousands(const CsvField& field) {
    if (csv_.showsMark || !csv_.isPlain() || hasDoubted_ || !containsText(field.text, ",")) return;
    hasDoubted_ = readingsOf(field.text).isAmbiguous();
    if (hasDoubted_) site_.problems().items.push_back(doubtAbout(field, Msg::CellTakenAsThousands));
  }

  /// Among whole hundreds, `1.200` is hardly 1.2, whatever a version number in another column shows.
  void checkDecimals(std::size_t column) const {
    Number most;
    const TableRowDef* doubtful = nullptr;
    for (const TableRowDef& row : table_.rows) {
      const Syntax& cell = row.cells[column].syntax;
      if (cell.isCall("negate")) return;
      if (cell.kind != Syntax::Kind::Number) continue;
      const std::string& text = fieldAt(row, column)->text;
      const bool hasMark = contains(text, csv_.decimalMark);
      // With a thousand of its own, a column shows how it writes them.
      const bool showsThousands = cell.number >= Number::whole(1'000);
      if (cell.isPercentage || showsThousands || (hasMark && !readingsOf(text).isAmbiguous())) return;
      if (hasMark && !doubtful) doubtful = &row;
      most = std::max(most, cell.number);
    }
    if (doubtful && scaled(doubtful->cells[column].syntax.number, 50, 1) <= most)
      site_.problems().items.push_back(doubtAbout(*fieldAt(*doubtful, column), Msg::CellTakenAsDecimal));
  }

  /// An expression is compiled by itself, so that a fault shows even in one that only a script reads.
  void check(TableValue& cell, const CsvField& field) const {
    if (!cell.fault) {
      if (cell.syntax.kind != Syntax::Kind::Number) defer(site_, nullptr, cell.syntax, Expects::Any);
      return;
    }
    Problems& problems = site_.problems();
    const bool isShown = !problems.isFull();
    problems.add(cell.faultSource, *cell.fault);
    if (isShown && readingsOf(field.text).isAmbiguous())
      problems.items.back().remedies = doubtAbout(field, Msg::CellAmbiguous).remedies;
    cell = {{.source = cell.syntax.source}};
  }

  void gatherLevels(std::size_t column) {
    TableValue& all = table_.columns[column].byLevel;
    all = {.syntax = {Syntax::Kind::ByLevel, table_.columns[column].source}, .isEmpty = true, .isText = true};
    for (std::size_t row = 0; row < table_.rows.size(); ++row) {
      const TableValue& cell = table_.valueAt(row, column);
      if (cell.isEmpty) return;
      const int last =
          row + 1 < table_.rows.size() ? countOf(table_.rows[row + 1].level) - 1 : countOf(table_.rows[row].level);
      const auto length = static_cast<std::int64_t>(cell.syntax.source.end() - cell.syntax.source.begin());
      site_.loader->spend((last - std::ssize(all.syntax.parts)) * (1 + length), cell.syntax.source);
      all.syntax.parts.resize(static_cast<std::size_t>(last), cell.syntax);
      all.isEmpty = false;
      if (cell.fault && all.isText && (!all.fault || !cell.isText))
        std::tie(all.fault, all.faultSource, all.isText) = std::tie(cell.fault, cell.faultSource, cell.isText);
    }
    if (all.syntax.parts.size() == 1) all.syntax = Syntax(all.syntax.parts[0]);
  }

  /// An empty cell is no key.
  void gatherCurve(std::size_t column) {
    TableValue& all = table_.columns[column].byLevel;
    all = {{Syntax::Kind::Curve, table_.columns[column].source, std::string(wordOf(*table_.interpolation))}};
    for (const TableRowDef& row : table_.rows) {
      const TableValue& cell = row.cells[column];
      if (cell.isEmpty) continue;
      all.syntax.parts.push_back({Syntax::Kind::Number, row.source, "", row.level});
      all.syntax.parts.push_back(cell.syntax);
      if (cell.fault && !all.fault) std::tie(all.fault, all.faultSource) = std::tie(cell.fault, cell.faultSource);
    }
    all.isEmpty = all.syntax.parts.empty();
  }

  Site site_;
  Model& model_;
  const SourceText& text_;
  const Csv& csv_;
  TableDef& table_;
  /// By column: which field of a row it is.
  std::vector<std::size_t> positions_;
  /// How many rows it has, with the levels that it skips.
  std::size_t height_ = 0;
  bool hasDoubted_ = false;
};

}  // namespace

void fillTable(Loader& loader, const ParsedFile& file, TableDef& table) { TableFiller(loader, file, table).fill(); }

}  // namespace gaslab::impl
