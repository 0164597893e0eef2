#include "lab/numbers/written_numbers.h"

#include <set>

#include "core/text.h"
#include "lab/numbers/knobs.h"
#include "language/check/readings.h"
#include "language/declarations.h"
#include "language/expr/value_syntax.h"

namespace gaslab::impl {
namespace {

constexpr std::array<std::string_view, 8> kSectionsWithNumbers{
    "Abilities", "Effects", "Presets", "AttributeSets", "UnitVariables", "DamageTypes", "Calculations", "Actions"};
/// Keys that add nothing to a name.
constexpr std::array<std::string_view, 4> kSilentKeys{"DataTable", "DamageTable", "Levels", "Attributes"};
/// Keys whose digits are no quantity.
constexpr std::array<std::string_view, 6> kTextKeys{"Description", "Color", "Icon", "Text", "Script", "File"};
constexpr std::array<std::string_view, 3> kCurveKeys{"Curve", "SteppedCurve", "CubicCurve"};

bool isOneOf(std::span<const std::string_view> words, std::string_view key) {
  return std::ranges::any_of(words, [&](std::string_view word) { return isSameWord(word, key); });
}

struct Found {
  const Syntax* number = nullptr;
  const Syntax* parent = nullptr;

  bool isList() const { return number->kind == Syntax::Kind::ByLevel; }
};

bool isSigned(const Syntax& syntax) { return syntax.isCall("negate") && syntax.parts[0].isLiteral(); }

/// Numbers by level, such as `80/120/160`, are found as one.
void findNumbers(const Syntax& syntax, const Syntax* parent, std::vector<Found>& found) {
  const bool isList =
      syntax.kind == Syntax::Kind::ByLevel && !syntax.parts.empty() &&
      std::ranges::all_of(syntax.parts, [](const Syntax& part) { return part.isLiteral() || isSigned(part); });
  const bool keepsSign = isSigned(syntax) && (!parent || parent->source.begin() == syntax.source.begin());
  if (syntax.isLiteral() || isList || keepsSign) return found.push_back({&syntax, parent});
  for (const Syntax& part : syntax.parts) findNumbers(part, &syntax, found);
}

WrittenNumber numberOf(const Syntax& syntax) {
  const Syntax& literal = syntax.isLiteral() ? syntax : syntax.parts[0];
  const std::size_t unit = literal.kind == Syntax::Kind::Ticks && literal.hasUnit ? 1 : 0;
  return {.value = syntax.isLiteral() ? literal.number : -literal.number,
          .source = {syntax.source.file(), syntax.source.begin(), literal.source.end() - unit},
          .isPercentage = literal.isPercentage,
          .inTicks = literal.kind == Syntax::Kind::Ticks};
}

bool multipliesAmount(const Model& model, const Syntax* parent) {
  return parent && parent->isCall("*") && std::ranges::any_of(parent->parts, [&](const Syntax& part) {
           return declaredKindOf(model, Readings(model, {}).attributeOf(part, {})) == AttributeKind::Amount;
         });
}

/// What a value is called: `stem + item`.
struct Address {
  std::string stem;
  /// Such as `[2]`, for an item of a list or a curve.
  std::string item;
  std::optional<Number> level;
  Source brackets;
};

Address itemOf(const std::string& list, std::size_t index, Source brackets) {
  return {list, '[' + std::to_string(index + 1) + ']', Number::whole(static_cast<std::int64_t>(index) + 1), brackets};
}

class NumberFinder {
 public:
  explicit NumberFinder(const Model& model) : model_(model) {}

  std::vector<WrittenNumber> numbers;

  void addFile(const ParsedFile& file) {
    Problems none;
    if (file.skill) addDefinition("Abilities", *file.skill);
    for (const std::string_view section : kSectionsWithNumbers) {
      for (const Pair& entry : file.entriesOf(none, section)) addDefinition(section, entry);
    }
  }

  void addTable(const TableDef& table) {
    section_ = "Tables";
    owner_ = table.name;
    for (std::size_t column = 0; column < table.columns.size(); ++column) addColumn(table, column);
  }

  /// Only what its units are, where they stand, what they are told, and how late.
  void addScenario(const ScenarioDef& scenario) {
    isInScenario_ = true;
    for (const Pair& field : scenario.declared->written.value->pairs) {
      if (scenario.network && isSameWord(field.name(), "Network"))
        addNetwork(*field.value, *scenario.network, {scenario.rules.tickRate.value_or(model_.rules.tickRate)});
      if (isSameWord(field.name(), "Script") || isSameWord(field.name(), "Walls")) addDefinition("Scenario", field);
      if (!isSameWord(field.name(), "Units")) continue;
      for (const Pair& unit : field.value->pairs) addDefinition("Units", unit);
    }
  }

 private:
  void addDefinition(std::string_view section, const Pair& written) {
    section_ = section;
    owner_ = written.name();
    visit(*written.value, {owner_});
  }

  /// Each is one number, in seconds, however it is written, so that the page's slider can set it.
  void addNetwork(const Node& written, const NetworkDef& network, TickRate rate) {
    const std::map<std::string_view, const Expr*> values{
        {"Latency", &network.latency}, {"Jitter", &network.jitter}, {"Loss", &network.loss}};
    for (const Pair& pair : written.pairs) {
      const Field* field = recordOf<NetworkDef>().find(pair.name());
      if (!field || !values.contains(field->name) || !pair.value->verbatim) continue;
      const Expr& value = *values.at(field->name);
      const bool isTicks = value.code.size() == 1 && value.code[0].code == OpCode::Ticks;
      if (!value.isConstant() && !isTicks) continue;
      numbers.push_back(
          {.name = "Network." + std::string(field->name),
           .owner = "Network",
           .value = isTicks ? value.code[0].value.number() / Number::whole(rate.perSecond) : value.constant.number(),
           .source = pair.value->verbatim,
           .whole = pair.value->verbatim,
           .isPercentage = pair.value->text.ends_with('%')});
    }
  }

  void addColumn(const TableDef& table, std::size_t column) {
    const std::string suffix = '.' + table.columns[column].name;
    // A preset may have its table's name, and a number of its own for that attribute.
    const bool isTaken = names_.contains(owner_ + suffix) || names_.contains(owner_ + suffix + "[1]");
    const std::string prefix = isTaken ? "Tables." + owner_ : owner_;
    const std::size_t first = numbers.size();
    for (const TableRowDef& row : table.rows) {
      const TableValue& cell = row.cells[column];
      if (cell.isEmpty || cell.fault) continue;
      addValue(cell.syntax, cell.syntax.source,
               table.isByLevel ? Address{prefix + suffix, '[' + row.name + ']', row.level}
                               : Address{(prefix + '.').append(row.name).append(suffix)});
    }
    for (WrittenNumber& number : std::span(numbers).subspan(first)) {
      number.isCell = true;
      if (!table.isByLevel) number.column = prefix + suffix;
    }
  }

  void visit(const Node& node, const Address& address, bool isCurve = false) {
    // What an alias repeats is written once, so it has one name.
    if (!seen_.insert(&node).second) return;
    if (node.isScalar()) return addScalar(node, address);
    const std::string name = address.stem + address.item;
    // In `Attributes: [$Mage, {ATK: 70}]`, a place in the list would read as a level.
    const bool isOfSources = name == owner_ && (section_ == "Presets" || section_ == "Units");
    for (std::size_t i = 0; i < node.items.size(); ++i)
      visit(*node.items[i], isOfSources ? address : itemOf(name, i, node.source));
    for (const Pair& pair : node.pairs) {
      if (isOneOf(kTextKeys, pair.name())) continue;
      visit(*pair.value, isCurve ? Address{name, '.' + pair.name(), parseNumber(pair.name())} : fieldOf(name, pair),
            isOneOf(kCurveKeys, pair.name()));
    }
  }

  Address fieldOf(const std::string& name, const Pair& pair) const {
    if (isOneOf(kSilentKeys, pair.name())) return {name};
    const bool isUnitLevel = isInScenario_ && name == owner_ && isSameWord(pair.name(), kLevelKnob);
    return {name + '.' + (isUnitLevel ? std::string(kLevelKnob) : pair.name())};
  }

  void addScalar(const Node& node, const Address& address) {
    if (!node.verbatim || std::ranges::none_of(node.text, isDigit)) return;
    Problems faults;
    addValue(syntaxOf(faults, *model_.registry, node, Expects::Any, ""), node.verbatim, address);
  }

  void addValue(const Syntax& value, Source whole, const Address& address) {
    std::vector<Found> found;
    findNumbers(value, nullptr, found);
    for (std::size_t i = 0; i < found.size(); ++i) {
      // A unit's plain name for an attribute means all of its value, and so cannot mean a part.
      const bool isPart = found.size() > 1 || (isInScenario_ && found[i].parent);
      Address own = address;
      if (isPart) own.stem += '#' + std::to_string(i + 1);
      const std::size_t first = numbers.size();
      addFound(found[i], own);
      for (WrittenNumber& number : std::span(numbers).subspan(first)) {
        number.whole = whole;
        if (isPart) number.among = address.stem;
        settleName(number);
      }
    }
  }

  void addFound(const Found& found, const Address& address) {
    if (!found.isList()) return add(*found.number, found, address);
    const std::vector<Syntax>& parts = found.number->parts;
    // The last level's unit speaks for the others, and a value in seconds would change it.
    if (model_.sources.excerpt(found.number->source).ends_with('s')) return;
    const bool isSlashed = found.number->text == "/";
    for (std::size_t i = 0; i < parts.size(); ++i) {
      add(parts[i], found, itemOf(address.stem + address.item, i, isSlashed ? Source{} : found.number->source));
      numbers.back().isSlashed = isSlashed;
    }
  }

  void add(const Syntax& syntax, const Found& found, const Address& address) {
    WrittenNumber& number = numbers.emplace_back(numberOf(syntax));
    number.name = address.stem + address.item;
    if (!address.item.empty()) number.list = address.stem;
    number.owner = owner_;
    number.level = address.level;
    number.brackets = address.brackets;
    number.isFactor = multipliesAmount(model_, found.parent);
  }

  /// An effect may have an ability's name, and a table entry a field's.
  void settleName(WrittenNumber& number) {
    while (!names_.insert(number.name).second) {
      for (std::string* name : {&number.name, &number.list, &number.among}) {
        if (!name->empty()) name->insert(0, std::string(section_) + '.');
      }
    }
  }

  const Model& model_;
  std::string_view section_;
  std::string owner_;
  bool isInScenario_ = false;
  std::set<const Node*> seen_;
  std::set<std::string> names_;
};

}  // namespace

std::vector<WrittenNumber> writtenNumbersIn(const Build& build, const ParsedFiles& files, Id<ScenarioDef> scenario) {
  NumberFinder finder(build.model);
  for (const auto& file : files) {
    if (!file->isBuiltIn()) finder.addFile(*file);
  }
  for (const auto& table : build.model.tables) finder.addTable(*table);
  // One that was made up is written nowhere.
  if (scenario && !build.written) finder.addScenario(build.model[scenario]);
  return std::move(finder.numbers);
}

}  // namespace gaslab::impl
