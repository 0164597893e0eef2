// Unreal's own `[{"Name": "Damage", "1": 10}]`, and the `Rows` with `Keys` that tools write out of an asset.
#include "gaslab/json.h"
#include "io/json.h"
#include "io/unreal/curve_table.h"
#include "language/yaml/reader.h"

namespace gaslab::impl {
namespace {

const Node* memberOf(const Node& object, std::string_view name) {
  const auto found =
      std::ranges::find_if(object.pairs, [&](const Pair& pair) { return isSameWord(pair.name(), name); });
  return found == object.pairs.end() ? nullptr : found->value;
}

/// Of `ERichCurveInterpMode::RCIM_Cubic`, `Cubic`.
std::string_view enumeratorOf(const Node& node) { return std::string_view(node.text).substr(node.text.rfind('_') + 1); }

/// The JSON library words the faults, and the YAML reader keeps what that does not: places, and each number's digits.
Tree treeOfJson(const SourceText& file) {
  try {
    std::ignore = Json::parse(file.text());
  } catch (const Json::parse_error& error) {
    const std::size_t at = std::min(error.byte - 1, file.text().size());
    throw Refusal({0, at, at}, say(Msg::ImportNotJson));
  } catch (const Json::out_of_range&) {
    throw Refusal({0, 0, 0}, say(Msg::NumberTooLarge, kLargest));
  }
  std::string spaced = file.text();
  std::ranges::replace(spaced, '\t', ' ');
  Problems problems;
  Tree tree = readYaml(SourceText(file.name(), std::move(spaced)), 0, problems);
  for (const Problem& problem : problems.items) {
    if (problem.severity == Severity::Error) throw Refusal(problem.source, problem.message);
  }
  return tree;
}

class CurveJsonReader {
 public:
  explicit CurveJsonReader(Losses& losses) : losses_(losses) {}

  CurveTable read(const Tree& tree) {
    for (const Node* root : tree.roots) {
      for (const Node* item : root->flattened()) readItem(*item);
    }
    numbers_.report(losses_);
    unused_.report(losses_, Msg::ImportLeftOut);
    return std::move(curves_);
  }

 private:
  void readItem(const Node& item) {
    const Node* name = memberOf(item, "Name");
    if (const Node* rows = memberOf(item, "Rows")) {
      for (const Pair& row : rows->pairs) readCurve(*row.key, *row.value);
    } else if (name && !name->text.empty()) {
      readCurve(*name, item);
    } else {
      throw Refusal(item.source, say(Msg::ImportBadCurve));
    }
  }

  void readCurve(const Node& name, const Node& body) {
    NamedCurve& curve = curves_.emplace_back(NamedCurve{name.text, name.source});
    std::set<std::string> lost;
    for (const Pair& pair : body.pairs) {
      if (parseNumber(trimmed(pair.name())))
        addKey(curve, *pair.key, *pair.value);
      else if (isSameWord(pair.name(), "Keys"))
        for (const Node* key : pair.value->items) readKey(curve, *key, lost);
      else if (pair.value != &name)
        readSetting(curve, pair, lost);
    }
    if (!lost.empty())
      losses_.warn(curve.source, Msg::ImportCurveSetting, curve.name, joined({lost.begin(), lost.end()}));
  }

  void readKey(NamedCurve& curve, const Node& key, std::set<std::string>& lost) {
    const Node* level = memberOf(key, "Time");
    const Node* value = memberOf(key, "Value");
    if (!level || !value) throw Refusal(key.source, say(Msg::ImportBadCurve));
    addKey(curve, *level, *value);
    for (const Pair& pair : key.pairs) {
      // The tangents themselves follow from their mode.
      const bool isTangent = pair.name().starts_with("ArriveTangent") || pair.name().starts_with("LeaveTangent");
      if (pair.value != level && pair.value != value && !isTangent) readSetting(curve, pair, lost);
    }
  }

  void readSetting(NamedCurve& curve, const Pair& pair, std::set<std::string>& lost) {
    const std::string& name = pair.name();
    const std::string_view choice = enumeratorOf(*pair.value);
    const std::optional<Interpolation> interpolation = interpolationNamed(choice);
    if (interpolation && (isSameWord(name, "InterpMode") || isSameWord(name, "Interpolation")))
      curve.interpolations.insert(*interpolation);
    else if (!name.starts_with("Tangent") && !name.ends_with("InfinityExtrap"))
      unused_.add(pair.key->source, name);
    else if (!contains(std::array{"Auto", "WeightedNone", "Constant", "None"}, choice))
      lost.insert(name + ' ' + std::string(choice));
  }

  void addKey(NamedCurve& curve, const Node& level, const Node& value) {
    const auto numberIn = [&](const Node& node) {
      return numbers_.take(losses_.sources.excerpt(node.source), parseNumber(trimmed(node.text)), node.source);
    };
    const Number at = numberIn(level);
    if (!curve.values.emplace(at, numberIn(value)).second) throw Refusal(level.source, say(Msg::ImportLevelTwice, at));
  }

  Losses& losses_;
  CurveNumbers numbers_;
  LossList unused_;
  CurveTable curves_;
};

}  // namespace

bool looksLikeCurveJson(const SourceText& file) {
  const std::string_view text = file.text();
  const std::size_t first = std::min(text.find_first_not_of("[ \t\n"), text.size());
  const bool isList = contains(text.substr(0, first), '[');
  return text.substr(first).starts_with('{') &&
         (isList || (containsText(text, "\"Keys\"") && containsText(text, "\"Time\"")));
}

CurveTable readCurveJson(const SourceText& file, Losses& losses) {
  return CurveJsonReader(losses).read(treeOfJson(file));
}

std::string writeCurveJson(const CurveTable& curves) {
  std::vector<std::string> objects;
  for (const NamedCurve& curve : curves) {
    std::string& text = objects.emplace_back("\n\t{\n\t\t\"Name\": " + jsonString(curve.name));
    for (const auto& [level, value] : curve.values) text += ",\n\t\t\"" + level.toString() + "\": " + value.toString();
    text += "\n\t}";
  }
  return '[' + joined(objects, ",") + "\n]\n";
}

}  // namespace gaslab::impl
