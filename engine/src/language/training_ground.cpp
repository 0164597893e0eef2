#include "language/training_ground.h"

#include "core/text.h"
#include "language/load/load.h"
#include "language/matchups.h"

namespace gaslab::impl {

namespace {

constexpr std::string_view kDummyHealth = "100000";

/// The fields that give a dummy its health, whatever the project calls that and however it is capped.
std::string dummyHealth(const Model& model) {
  if (!model.rules.health) return "";
  const auto amountOf = [](const AttributeDef& def) { return yamlName(def.name) + ": " + std::string(kDummyHealth); };
  const AttributeDef& health = model[model.rules.health];
  const std::vector<Op>& cap = health.max.code;
  if (cap.size() != 1 || cap[0].code != OpCode::OwnAttribute) return ", Attributes: {" + amountOf(health) + '}';
  const AttributeDef& max = model[AttributeId{cap[0].index}];
  if (!max.formula.given()) return ", Attributes: {" + amountOf(max) + ", " + amountOf(health) + '}';
  return ", Effects: [{Duration: Infinite, OverrideAttributes: {" + amountOf(max) + "}}, {OverrideAttributes: {" +
         amountOf(health) + "}}]";
}

void compileGround(Build& build, const SourceFile& ground) {
  Model& model = build.model;
  const std::size_t index = model.sources.files.size();
  ParsedFiles files(index + 1);
  files[index] = parseFile(ground, index);
  model.sources.files.push_back(files[index]->text);
  std::vector<SharedFacts> facts(index + 1);
  facts[index] = {std::make_shared<Facts>(Facts{files[index]->problems})};
  Loader loader{model, files, facts, {index}};
  declare(loader, nullptr);
  compileFiles(loader);
  const Problems& problems = facts[index]->problems;
  // Its warnings are nobody's to mend.
  const auto error = std::ranges::find(problems.items, Severity::Error, &Problem::severity);
  if (error != problems.items.end()) throw UsageError(error->message.text);
}

/// Damage and healing are real, so that the ability can change them.
std::string commandRaising(const Model& model, TagId event) {
  using enum Known;
  const auto isFor = [&](Known before, Known after) {
    return model.rules.health && (model.isUnder(model[before], event) || model[after] == event);
  };
  if (isFor(DamageTaking, DamageTaken)) return "Unit: dummy1, Target: caster, Actions: [Damage: 100]";
  if (isFor(DamageDealing, DamageDealt)) return "Target: dummy1, Actions: [Damage: 100]";
  if (isFor(HealTaking, HealTaken)) return "Unit: ally, Target: caster, Actions: [Heal: 100]";
  if (isFor(HealDealing, HealDealt)) return "Target: ally, Actions: [Heal: 100]";
  return "Actions: [SendEvent: {Event: " + yamlName(model[event].name) +
         ", Target: $caster, Other: $dummy1, Amount: 100}]";
}

std::string trainingGroundOf(const Model& model, AbilityId ability) {
  const std::string name = yamlName(model[ability].name);
  std::string text = "Scenarios:\n  " + name + ":\n    Units:\n      caster: {Abilities: [" + name + "]}\n";
  text.append("      ally: {Team: Blue, Position: [-3, 0]}\n");
  for (const char* dummy : {"dummy1: {Position: [6, 0]", "dummy2: {Position: [9, 4]", "dummy3: {Position: [30, 0]"}) {
    text.append("      ").append(dummy).append(dummyHealth(model)).append("}\n");
  }
  const AbilityDef& def = model[ability];
  if (def.isAutomatic() && def.activatedBy.empty()) return text;
  const std::string command = def.isAutomatic() ? commandRaising(model, def.activatedBy.front()) : "Cast: " + name;
  text.append("    Script:\n      - {At: 0, ").append(command).append("}\n");
  return text;
}

}  // namespace

std::string yamlName(std::string_view name) {
  const auto isPlain = [](char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
  };
  if (std::ranges::all_of(name, isPlain) && !isSameWord(name, "null")) return std::string(name);
  std::string text = "\"";
  for (const char c : name) {
    constexpr std::string_view kHex = "0123456789abcdef";
    if (c == '"' || c == '\\') text += '\\';
    if (static_cast<unsigned char>(c) >= ' ')
      text += c;
    else
      text.append("\\x")
          .append(1, kHex[static_cast<std::size_t>(c / 16)])
          .append(1, kHex[static_cast<std::size_t>(c % 16)]);
  }
  return text + '"';
}

std::optional<SourceFile> madeUpScenario(const Model& model, std::string_view name) {
  if (const AbilityId ability{model.find(DefKind::Ability, name).index})
    return SourceFile{"<training ground>", trainingGroundOf(model, ability)};
  const std::optional<Matchup> matchup = matchupNamed(model, name);
  if (!matchup) return std::nullopt;
  return SourceFile{"<match-up>", "Scenarios:\n  " + yamlName(name) + ":\n" + scenarioBodyOf(model, *matchup)};
}

std::span<const About* const> ownAbilities(const Model& model) {
  const std::vector<const About*>& all = model.all(DefKind::Ability);
  return {all.begin(), std::ranges::partition_point(all, [](const About* def) { return !isBuiltIn(def->source); })};
}

std::vector<std::string> scenarioNames(const Build& build) {
  if (!build.ok || !build.model.all(DefKind::Scenario).empty()) return build.model.namesOf(DefKind::Scenario);
  std::vector<std::string> names;
  for (const About* ability : ownAbilities(build.model)) names.push_back(ability->name);
  return names;
}

std::shared_ptr<const Build> withScenario(std::shared_ptr<const Build> build, std::string_view name) {
  if (!build->ok) return build;
  const Model& model = build->model;
  const bool isWritten =
      name.empty() ? !model.all(DefKind::Scenario).empty() : model.find(DefKind::Scenario, name).found();
  if (isWritten || (name.empty() && ownAbilities(model).empty())) return build;
  const std::optional<SourceFile> ground =
      madeUpScenario(model, name.empty() ? std::string_view(ownAbilities(model)[0]->name) : name);
  if (!ground) return build;
  auto grounded = std::make_shared<Build>(*build);
  grounded->written = build;
  compileGround(*grounded, *ground);
  return grounded;
}

}  // namespace gaslab::impl
