#include "language/expr/value_syntax.h"

#include <map>

#include "core/literal.h"
#include "core/text.h"
#include "language/expr/parser.h"
#include "language/load/fields.h"
#include "model/defs/file_sections.h"

namespace gaslab::impl {

namespace {

/// Whether it is words with, at most, what only looks like operators between them: `Battle/Hit-2`.
bool isBareText(const Syntax& syntax) {
  if (syntax.kind == Syntax::Kind::Name) return !isSameWord(syntax.text, "Infinite");
  const bool joinsWords =
      syntax.kind == Syntax::Kind::Member || (syntax.kind == Syntax::Kind::Call && syntax.parts.size() == 2);
  return joinsWords && std::ranges::any_of(syntax.parts, isBareText);
}

bool isPlace(Expects expects) { return expects == Expects::Place || expects == Expects::Aim; }

Expects ofItems(Expects list) {
  if (list == Expects::Items) return Expects::Any;
  return isPlace(list) ? Expects::Number : list;
}

class ValueReader {
 public:
  ValueReader(Problems& problems, const Registry& registry, std::string_view what)
      : problems_(problems), registry_(registry), what_(what) {}

  Syntax read(const Node& node, Expects expects) {
    if (node.isMap()) return fromMap(node, expects);
    if (!node.isList()) return isText(problems_, node, what_) ? fromScalar(node, expects) : Syntax{};
    Syntax list{Kind::ByLevel, node.source};
    for (const Node* item : node.items) list.parts.push_back(read(*item, ofItems(expects)));
    return list;
  }

 private:
  using Kind = Syntax::Kind;

  Syntax fromScalar(const Node& node, Expects expects) {
    const std::string_view text = trimmed(node.text);
    const bool isBare = text.find_first_of("$(") == std::string_view::npos;
    const auto as = [&](Kind kind, std::string_view name) { return Syntax{kind, node.source, std::string(name)}; };
    if (expects == Expects::Name && !text.starts_with('$')) return as(Kind::Text, node.text);
    if (expects == Expects::Span && meansEndless(text)) return as(Kind::Name, "Infinite");
    if (const std::string lower = lowerCase(text); lower == "true" || lower == "false")
      return {Kind::Truth, node.source, lower, lower == "true" ? kOne : kZero};
    for (const std::string_view team : {"ENEMY", "ALLY", "ALL"}) {
      if (expects == Expects::Team && isSameWord(text, team)) return as(Kind::Variable, team);
    }
    const bool namesUnit = expects >= Expects::Place && expects <= Expects::UnitsOrFlag && !text.starts_with('[');
    if (namesUnit && isBare) return as(Kind::Name, text);
    return parsed(node, expects, isBare);
  }

  /// Where anything goes, what is no expression is text.
  Syntax parsed(const Node& node, Expects expects, bool isBare) {
    const std::string_view text = trimmed(node.text);
    const bool mayBeText = expects == Expects::Any && !containsText(text, "$");
    try {
      Syntax syntax =
          parseExpression(registry_, {node.verbatim ? node.unfolded : node.text, node.verbatim, node.source});
      if (mayBeText && isBare && isBareText(syntax)) return {Kind::Text, node.source, node.text};
      return syntax;
    } catch (const Refusal& refusal) {
      if (mayBeText && (text.empty() || !isDigit(text[0])) && (isBare || containsText(text, " (")))
        return {Kind::Text, node.source, node.text};
      const bool isPair = isPlace(expects) && text.rfind('(') == 0 && containsText(text, ",");
      problems_.add(isPair ? node.source : refusal.source, isPair ? say(Msg::PlaceNeedsTwo) : refusal.message);
      return {};
    }
  }

  Syntax fromMap(const Node& node, Expects expects) {
    const bool namesUnit = node.pairs.size() == 1 && isSameWord(node.pairs[0].name(), "Target");
    if (isPlace(expects)) {
      if (namesUnit) return read(*node.pairs[0].value, expects);
      problems_.error(node.source, Msg::ExpectedPlace, what_);
      return {};
    }
    const Fields form = readFields(problems_, recordOf<MagnitudeForms>(), node, node.source);
    if (const Node* points = form["Curve"]) return curve(*points, "Curve", "");
    if (const Node* points = form["SteppedCurve"]) return curve(*points, "SteppedCurve", "stepped");
    if (const Node* points = form["CubicCurve"]) return curve(*points, "CubicCurve", "cubic");
    if (const Node* scalable = form["ScalableFloat"]) {
      const Fields fields = readFields(problems_, recordOf<ScalableFloatForm>(), *scalable, node.source);
      return fields["Magnitude"] ? linear(read(*fields["Magnitude"], Expects::Number), fields) : Syntax{};
    }
    if (const Node* based = form["AttributeBased"]) return attributeBased(*based, node.source);
    const Node* key = form["SetByCaller"];
    if (!key || !isText(problems_, *key, "SetByCaller")) return {};
    return {Kind::Call, node.source, "setByCaller", {}, {{Kind::Text, key->source, key->text}}};
  }

  Syntax curve(const Node& node, std::string_view form, std::string_view interpolation) {
    std::map<Number, const Pair*> points;
    for (const Pair& pair : pairsOf(problems_, &node, form)) {
      const std::optional<Literal> level = readLiteral(pair.name());
      const bool isLevel = level && level->size == pair.name().size() && points.emplace(level->value, &pair).second;
      if (!isLevel) problems_.error(pair.key->source, Msg::BadCurveLevel, pair.name());
    }
    Syntax syntax{Kind::Curve, node.source, std::string(interpolation)};
    for (const auto& [level, pair] : points) {
      syntax.parts.push_back({Kind::Number, pair->key->source, "", level});
      syntax.parts.push_back(read(*pair->value, Expects::Number));
    }
    return syntax;
  }

  Syntax linear(Syntax value, const Fields& fields) {
    for (const auto& [field, sign] : {std::pair("K", "*"), {"B", "+"}}) {
      if (fields[field]) value = {Kind::Call, fields.source, sign, {}, {value, read(*fields[field], Expects::Number)}};
    }
    return value;
  }

  Syntax attributeBased(const Node& node, Source place) {
    const Fields fields = readFields(problems_, recordOf<AttributeBasedForm>(), node, place);
    const auto isSecond = [&](std::string_view field, std::span<const std::string_view> choices) {
      return fields[field] && choiceOf(problems_, *fields[field], field, choices) == 1U;
    };
    const Node* attribute = fields["Attribute"];
    if (!attribute || !isText(problems_, *attribute, "Attribute")) return {};
    const Syntax party{Kind::Variable, place, isSecond("From", kParties) ? "TARGET" : "SOURCE"};
    Syntax value = linear({Kind::Member, attribute->source, attribute->text, {}, {party}}, fields);
    return isSecond("Capture", kCaptures) ? Syntax{Kind::Call, place, "snapshot", {}, {value}} : value;
  }

  Problems& problems_;
  const Registry& registry_;
  std::string_view what_;
};

}  // namespace

bool meansEndless(std::string_view text) { return isSameWord(text, "Infinite") || parseNumber(trimmed(text)) == -kOne; }

Syntax syntaxOf(Problems& problems, const Registry& registry, const Node& node, Expects expects,
                std::string_view what) {
  return ValueReader(problems, registry, what).read(node, expects);
}

}  // namespace gaslab::impl
