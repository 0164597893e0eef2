#include "lab/balance/written_numbers.h"

#include <set>

#include "core/text.h"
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

bool isOneOf(std::span<const std::string_view> words, std::string_view key) {
  return std::ranges::any_of(words, [&](std::string_view word) { return isSameWord(word, key); });
}

struct Found {
  const Syntax* number = nullptr;
  const Syntax* parent = nullptr;
};

/// Levels between slashes are found as one.
void findNumbers(const Syntax& syntax, const Syntax* parent, std::vector<Found>& found) {
  const bool isSlashed = syntax.kind == Syntax::Kind::ByLevel && syntax.text == "/";
  const bool isSigned = syntax.isCall("negate") && syntax.parts[0].isLiteral() &&
                        (!parent || parent->source.begin() == syntax.source.begin());
  if (syntax.isLiteral() || isSlashed || isSigned) return found.push_back({&syntax, parent});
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

/// A number by itself, or the only one in an expression such as `140% * $ATK`; or each of its levels.
std::vector<WrittenNumber> onlyNumberIn(const Model& model, const Node& node) {
  if (!node.verbatim || std::ranges::none_of(node.text, isDigit) || containsText(node.text, "'")) return {};
  Problems faults;
  const Syntax whole = syntaxOf(faults, *model.registry, node, Expects::Any, "");
  std::vector<Found> found;
  findNumbers(whole, nullptr, found);
  if (found.size() != 1) return {};
  const Syntax& number = *found[0].number;
  const bool isSlashed = number.kind == Syntax::Kind::ByLevel;
  // The last level's unit speaks for the others, and a value in seconds would change it.
  if (isSlashed && model.sources.excerpt(number.source).ends_with('s')) return {};
  std::vector<WrittenNumber> numbers;
  for (const Syntax& each : isSlashed ? std::span(number.parts) : std::span(&number, 1)) {
    WrittenNumber& added = numbers.emplace_back(numberOf(each));
    added.isFactor = multipliesAmount(model, found[0].parent);
    added.isSlashed = isSlashed;
    added.whole = node.verbatim;
  }
  return numbers;
}

class NumberFinder {
 public:
  explicit NumberFinder(const Model& model) : model_(model) {}

  std::vector<WrittenNumber> numbers;

  void addDefinition(std::string_view section, const Pair& written) {
    section_ = section;
    definition_ = written.name();
    visit(*written.value, definition_);
  }

  /// Nodes are known by their addresses, which the next file may use again.
  void endFile() { seen_.clear(); }

 private:
  void visit(const Node& node, const std::string& name) {
    // What an alias repeats is written once, so it has one name.
    if (!seen_.insert(&node).second) return;
    if (node.isScalar()) addScalar(node, name);
    for (std::size_t i = 0; i < node.items.size(); ++i) visit(*node.items[i], name + '[' + std::to_string(i + 1) + ']');
    for (const Pair& pair : node.pairs) {
      if (isOneOf(kTextKeys, pair.name())) continue;
      visit(*pair.value, isOneOf(kSilentKeys, pair.name()) ? name : name + '.' + pair.name());
    }
  }

  void addScalar(const Node& node, const std::string& name) {
    int level = 0;
    for (WrittenNumber& number : onlyNumberIn(model_, node)) {
      number.name = number.isSlashed ? name + '[' + std::to_string(++level) + ']' : name;
      // An effect may have an ability's name, and a table entry a field's.
      while (!names_.insert(number.name).second) number.name.insert(0, std::string(section_) + '.');
      number.definition = definition_;
      numbers.push_back(std::move(number));
    }
  }

  const Model& model_;
  std::string_view section_;
  std::string definition_;
  std::set<const Node*> seen_;
  std::set<std::string> names_;
};

}  // namespace

std::vector<WrittenNumber> writtenNumbersIn(const Model& model, const ParsedFiles& files) {
  NumberFinder finder(model);
  Problems none;
  for (const auto& file : files) {
    if (file->isBuiltIn()) continue;
    if (file->skill) finder.addDefinition("Abilities", *file->skill);
    for (const std::string_view section : kSectionsWithNumbers) {
      for (const Pair& entry : file->entriesOf(none, section)) finder.addDefinition(section, entry);
    }
    finder.endFile();
  }
  return std::move(finder.numbers);
}

}  // namespace gaslab::impl
