// CSV files as spreadsheets save them: reading them, and writing a number back.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/random.h"
#include "core/text.h"
#include "gaslab/editor.h"
#include "gaslab/table.h"
#include "host/access.h"
#include "language/compiler.h"
#include "language/patching.h"
#include "language/tables/cells.h"
#include "support/matchers.h"
#include "support/random_project.h"

namespace gaslab::test {
namespace {

using impl::operator-;
using testing::ElementsAre;
using Numbers = std::vector<Number>;

Project loadTable(const std::string& csv) {
  return Workspace().load({{kFileName, "Tables: {T: t.csv}"}, {"t.csv", csv}});
}

const impl::TableDef& tableOf(const Project& project) {
  return *impl::HostAccess::buildOf(project)->model.tables.at(0);
}

/// Row by row, of a table whose cells are lone numbers or notes.
Numbers numbersOf(const Project& project) {
  Numbers numbers;
  for (const impl::TableRowDef& row : tableOf(project).rows) {
    for (const impl::TableValue& cell : row.cells) {
      if (cell.isEmpty || cell.fault) continue;
      numbers.push_back(cell.syntax.isCall("negate") ? -cell.syntax.parts[0].number : cell.syntax.number);
    }
  }
  return numbers;
}

/// Writes over one cell: all of it, or one operand.
std::string written(const std::string& csv, std::size_t row, std::size_t column, std::string_view text,
                    std::optional<std::size_t> operand = {}) {
  const Project project = loadTable(csv);
  const impl::ParsedFiles& files = impl::HostAccess::buildOf(project)->compiled->files;
  const impl::Syntax& cell = tableOf(project).rows.at(row).cells.at(column).syntax;
  const impl::Source part = operand ? cell.parts.at(*operand).source : cell.source;
  return impl::patched(files, std::array{impl::editOfCell(*files[part.file()], part, text)}).at(0).text;
}

TEST(CsvReading, GivesEachCellItsTextItsPlaceAndItsValue) {
  const Table table =
      readTable({"t.csv", "Title;;\r\n;Level;Größe;Notes\r\n;1; \"1.200,5 %\";\"a \"\"b\"\"\r\nc\"\r\n"});
  EXPECT_EQ(table.delimiter + table.decimalMark, ";,");
  EXPECT_EQ(table.headerRow, 1);
  EXPECT_EQ(table.keyColumn, 1);
  EXPECT_TRUE(table.isByLevel);
  ASSERT_EQ(table.rows.size(), 3U);
  EXPECT_EQ(table.rows[1].cells.at(3).place.column, 14);
  const TableCell& share = table.rows[2].cells.at(2);
  EXPECT_EQ(share.text, "1.200,5 %");
  EXPECT_EQ(share.value, decimal("12.005"));
  EXPECT_TRUE(share.isPercentage);
  const TableCell& note = table.rows[2].cells.at(3);
  EXPECT_EQ(note.text, "a \"b\"\nc");
  EXPECT_THAT(note.place, testing::FieldsAre("t.csv", 3, 17, 4, 3));
}

TEST(CsvReading, TakesALoneCellFromAClipboard) {
  const auto valueOf = [](const std::string& text) { return readTable({"a.tsv", text}).rows.at(0).cells.at(0).value; };
  const std::vector<std::pair<std::string, std::string_view>> numbers{
      {"1,5", "1.5"},      {"1,200.5", "1200.5"}, {"1\u202f200", "1200"},    {"1'200.5", "1200.5"}, {"\u22125", "-5"},
      {"'-5", "-5"},       {"=+5", "5"},          {"-$1,20,000", "-120000"}, {"25\u00a0€", "25"},   {"１２", "12"},
      {"1,5E+03", "1500"}, {"0,125", "0.125"},    {"1234,567", "1234.567"},  {"250ms", "0.25"}};
  for (const auto& [text, value] : numbers) EXPECT_EQ(valueOf(text), decimal(value)) << text;
  for (const char* text : {"1,200", "1.200", "1,2,3", "12 5", "1.2.2024", "5 kg", "-", "$", "$ATK", "12f", "1e30"})
    EXPECT_EQ(valueOf(text), std::nullopt) << text;
}

TEST(CsvReading, LeavesOddQuotesAsTheyAre) {
  for (const std::string text : {R"("a"")", R"("a"b"")", R"(5" blade)", R"("Big" Wolf)", R"(""")"})
    EXPECT_EQ(readTable({"a.tsv", text}).rows.at(0).cells.at(0).text, text);
}

TEST(CsvReading, FindsTheHeader) {
  const std::vector<std::pair<std::string, std::optional<int>>> files{
      {"Project,Mage\nVersion,3\n\nLevel,A,B\n1,2,3\n", 3},
      {"Mage,draft\n\nLevel,A\n1,2\n", 2},
      {",Stats,\nName,A,B\nWolf,$B,$C\nOgre,1,2\n", 1},
      {"Name,1,5,10\nHit,2,3,4\n", 0},
      {"Level\n", 0},
      {"1,2\n3,4\n", std::nullopt},
      {"", std::nullopt}};
  for (const auto& [text, row] : files) EXPECT_EQ(readTable({"t.csv", text}).headerRow, row) << text;
}

TEST(CsvReading, AFileThatNothingNamesBreaksNothing) {
  for (const std::string& text : {std::string("caf\xe9"), std::string("\"open\n\0", 7), std::string("Abilities: ["),
                                  std::string(Workspace::kMaxProjectBytes + 1, ',')}) {
    const Project project = Workspace().load({{kFileName, "Cooldown: 1"}, {"other.CSV", text}});
    EXPECT_TRUE(project.ok());
    EXPECT_THAT(project.diagnostics(), ElementsAre(hasCode("TableFileUnused")));
  }
}

TEST(CsvReading, RefusesAnotherEncodingAndWhatIsPastALimit) {
  EXPECT_THAT(loadTable("Name,A\nCaf\xe9,1").diagnostics(), ElementsAre(isAt(2, "TableNotUtf8")));
  const std::string header = "Level,A\n";
  EXPECT_TRUE(loadTable(header + std::string(impl::kMaxCells - 2, '\n')).ok());
  for (const std::string& text :
       {header + std::string(impl::kMaxCells - 1, '\n'), std::string(kMaxTableBytes + 1, 'a')})
    EXPECT_THAT(loadTable(text).diagnostics(), ElementsAre(hasCode("TableTooLarge")));
  EXPECT_TRUE(loadTable(header + "1000,1").ok());
  EXPECT_THAT(loadTable(header + "1001,1").diagnostics(), ElementsAre(hasCode("TableBadLevel")));
}

TEST(CsvReading, ListsTheFilesThatAProjectNames) {
  EXPECT_THAT(namedTables({{"kits/a.yaml", "Tables: {A: a.csv, B: b.csv, C: ../c.csv, D: d.xlsx}"},
                           {"a.csv", ""},
                           {"kits/a.csv", ""},
                           {"b.csv", ""},
                           {"secret.csv", ""}}),
              ElementsAre("kits/a.csv", "b.csv", "c.csv"));
}

TEST(CsvReading, TakesAnyNoise) {
  static constexpr std::array kPieces{",",   ",",   ";", "\t", "\n",  "\n", "\"",   "\"",    "\"\"",   " ",  "1", "2",
                                      "200", ".",   "-", "%",  "f",   "(",  ")",    "/",     "$",      "$A", "=", "'",
                                      "A",   "ATK", "−", "é",  "$T.", "+",  "Name", "Level", "\u00a0", "#",  "[", "]"};
  int loaded = 0;
  const auto count = static_cast<int>(seedCount(150));
  Editor editor;
  for (int seed = 0; seed < count; ++seed) {
    impl::Random random = impl::Random::seeded(static_cast<std::uint64_t>(seed), 1);
    std::string csv = seed % 3 == 0 ? "" : "Level,A,Attack speed\n2,1,1\n3,1,1\n1,";
    for (std::uint64_t left = random.below(12); left > 0; --left) csv += kPieces.at(random.below(kPieces.size()));
    EXPECT_LE(readTable({"t.csv", csv}).rows.size(), csv.size()) << csv;
    editor.update(
        {{kFileName, "Tables: {T: t.csv}\nCooldown: $T.A\nPresets: {P: {Attributes: $T.1}}"}, {"t.csv", csv}});
    loaded += editor.project().ok() ? 1 : 0;
    EXPECT_TRUE(editor.tokens("t.csv")) << csv;
  }
  EXPECT_GT(loaded, 0);
  EXPECT_LT(loaded, count);
}

TEST(CsvWriting, KeepsTheDialectAndLeavesNoNumberAmbiguous) {
  EXPECT_EQ(written("Level,A\r\n1,80\r\n", 0, 0, "1.125"), "Level,A\r\n1,1.125\r\n");
  EXPECT_EQ(written("Level;A\n1;80\n", 0, 0, "62.5%"), "Level;A\n1;62,5%\n");
  EXPECT_EQ(written("Level;A\n1;80\n", 0, 0, "1.125"), "Level;A\n1;1,1250\n");
  EXPECT_EQ(written("Level,A,B\n1,80,\"0,5\"\n", 0, 0, "90.4"), "Level,A,B\n1,\"90,4\",\"0,5\"\n");
  EXPECT_EQ(written("Level;A;B\n1;0,5;1.200\n", 0, 0, "2"), "Level;A;B\n1;2,0;1.200\n");
  EXPECT_EQ(written("Level,A,B\n1,0.5,\"1,200\"\n", 0, 0, "1.125"), "Level,A,B\n1,1.1250,\"1,200\"\n");
  EXPECT_EQ(written("Level;A\n1;\u22125\n", 0, 0, "-6", 0), "Level;A\n1;6\n");
  EXPECT_EQ(written("Level;A;B\n1;5 * $ATK;0,5\n", 0, 0, "5.5", 0), "Level;A;B\n1;5.5 * $ATK;0,5\n");
  EXPECT_EQ(written("Level,A\n1,\"if(\"\"a\"\" == 'a', 1, 2)\"\n", 0, 0, "3", 2),
            "Level,A\n1,\"if(\"\"a\"\" == 'a', 1, 3)\"\n");
}

/// One way of saving a table, of those that spreadsheets have.
class Dialect {
 public:
  explicit Dialect(impl::Random& random) : random_(random) {
    if (mark_ == thousands_) thousands_ = mark_ == "." ? "," : ".";
  }

  std::string saved(const Numbers& numbers, std::size_t width) {
    std::string text = pick({"", "\uFEFF"}) + pick({"", "sep=" + delimiter_ + end_});
    text += pick({"", line({"Mage, second pass; draft"}), line({"Mage", ""}) + line({"", ""})});
    std::vector<std::string> cells{pick({"Level", "LEVEL", "level "}), "Notes"};
    for (std::size_t column = 0; column < width; ++column) cells.push_back("Column " + std::to_string(column));
    text += line(cells);
    for (std::size_t row = 0; row * width < numbers.size(); ++row) {
      cells = {std::to_string(row + 1), pick({"", "weak", "a, b; c", "5\" blade\nof $ATK"})};
      for (std::size_t column = 0; column < width; ++column) cells.push_back(spelt(numbers[row * width + column]));
      text += line(cells) + pick({"", "", "", end_});
    }
    return text;
  }

 private:
  std::string pick(std::initializer_list<std::string> choices) {
    return choices.begin()[random_.below(choices.size())];
  }

  std::string spelt(Number number) {
    const bool isShare = random_.below(4) == 0;
    const Number size = number < Number{} ? -number : number;
    std::string digits = Number{size.millionths * (isShare ? 100 : 1)}.toString();
    std::size_t point = std::min(digits.find('.'), digits.size());
    if (point < digits.size()) digits.replace(point, 1, mark_);
    for (; point > 3; point -= 3) digits.insert(point - 3, thousands_);
    return (number == size ? "" : pick({"-", "\u2212"})) + digits + (isShare ? pick({"%", "\u00a0%"}) : "");
  }

  std::string line(const std::vector<std::string>& cells) const {
    std::vector<std::string> fields;
    fields.reserve(cells.size());
    for (const std::string& cell : cells) {
      const bool isQuoted = quotesAll_ || cell.find_first_of(delimiter_ + "\"\n") != std::string::npos;
      fields.push_back(isQuoted ? '"' + replaced(cell, "\"", "\"\"") + '"' : cell);
    }
    return margin_ + impl::joined(fields, delimiter_) + margin_ + end_;
  }

  impl::Random& random_;
  std::string delimiter_ = pick({",", ";", "\t"});
  std::string mark_ = pick({".", ","});
  std::string thousands_ = pick({"", ",", ".", "\u00a0", "'"});
  std::string end_ = pick({"\n", "\r\n", "\r"});
  std::string margin_ = pick({"", delimiter_});
  bool quotesAll_ = random_.below(4) == 0;
};

Number anyNumber(impl::Random& random) {
  static constexpr std::array<std::int64_t, 4> kSteps{1'000'000, 100'000, 1'000, 100};
  return {(static_cast<std::int64_t>(random.below(12'000)) - 2'000) * kSteps.at(random.below(kSteps.size()))};
}

TEST(CsvDialects, AllGiveTheSameNumbersBeforeAndAfterAnEdit) {
  for (std::uint64_t seed = 0; seed < seedCount(150); ++seed) {
    impl::Random random = impl::Random::seeded(seed, 0);
    const std::size_t width = 1 + random.below(3);
    Numbers numbers(width * (1 + random.below(4)));
    std::ranges::generate(numbers, [&] { return anyNumber(random); });
    // Something must show the decimal mark, even as a percentage.
    numbers[random.below(numbers.size())] = decimal("0.0125");
    std::string csv = Dialect(random).saved(numbers, width);
    for (int edit = 0; edit < 3; ++edit) {
      const Project project = loadTable(csv);
      ASSERT_EQ(listed(project.diagnostics()), "") << "Seed " << seed << '\n' << csv;
      ASSERT_EQ(numbersOf(project), numbers) << "Seed " << seed << '\n' << csv;
      const std::size_t at = random.below(numbers.size());
      numbers[at] = anyNumber(random);
      csv = written(csv, at / width, 1 + at % width, numbers[at].toString());
    }
  }
}

}  // namespace
}  // namespace gaslab::test
