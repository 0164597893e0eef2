#include "language/measure_names.h"

#include "core/message.h"
#include "core/text.h"
#include "model/defs/scenario_teams.h"

namespace gaslab::impl {
namespace {

bool belongsToUnit(MeasureKind kind) { return kind >= MeasureKind::Dps; }

bool belongsToTeam(MeasureKind kind) { return kind == MeasureKind::WinRate || kind == MeasureKind::Lead; }

bool expectsAnything(const ScenarioDef& scenario) {
  return !scenario.expect.empty() ||
         std::ranges::any_of(scenario.script, [](const CommandDef& command) { return command.result.has_value(); });
}

}  // namespace

MeasureNames::MeasureNames(const Model& model, const ScenarioDef& scenario)
    : model_(model), scenario_(scenario), teams_(ScenarioTeams(model, scenario).all()) {}

std::vector<MeasureKey> MeasureNames::constant() const {
  std::vector<MeasureKey> keys;
  keys.reserve(scenario_.measures.size());
  for (std::uint32_t entry = 0; entry < scenario_.measures.size(); ++entry) keys.push_back({MeasureKind::Own, entry});
  if (teams_.size() > 1) {
    for (const TextId team : teams_) keys.push_back({MeasureKind::WinRate, 0, team});
    keys.push_back({MeasureKind::TimeToKill});
    keys.push_back({MeasureKind::Undecided});
  }
  if (expectsAnything(scenario_)) keys.push_back({MeasureKind::ExpectationsMet});
  if (teams_.size() > 1) {
    for (const TextId team : teams_) keys.push_back({MeasureKind::Lead, 0, team});
  }
  return keys;
}

bool MeasureNames::isValid(const MeasureKey& key) const {
  const std::size_t entries = key.kind == MeasureKind::Own ? scenario_.measures.size() : scenario_.units.size();
  const bool hasSubject = key.subject ? key.subject.index < model_.texts.size() : !belongsToTeam(key.kind);
  return key.kind <= MeasureKind::Misses && key.result <= Result::Refused && key.entry < entries && hasSubject &&
         (!key.resource || key.resource.index < model_.attributes.size());
}

MeasureSummary MeasureNames::describe(const MeasureKey& key) const {
  MeasureSummary measure{.kind = key.kind,
                         .isShare = isYesOrNo(key) || key.kind == MeasureKind::Uptime || key.kind == MeasureKind::Lead};
  if (key.kind == MeasureKind::Own) {
    measure.name = scenario_.measures[key.entry].key;
    return measure;
  }
  if (belongsToTeam(key.kind)) measure.owner = model_[key.subject];
  if (belongsToUnit(key.kind)) measure.owner = scenario_.units[key.entry].key;
  if (belongsToUnit(key.kind) && key.subject) measure.subject = model_[key.subject];
  if (key.resource) measure.subject = model_[key.resource].name;
  if (key.kind == MeasureKind::Failed) measure.reason = wordFor(key.result);
  const std::string word(kWordsOfMeasureKind[static_cast<std::size_t>(key.kind)]);
  for (const std::string& part : {measure.owner, word, measure.subject, measure.reason}) {
    if (!part.empty()) measure.name += (measure.name.empty() ? "" : ".") + part;
  }
  return measure;
}

bool MeasureNames::isYesOrNo(const MeasureKey& key) const {
  if (key.kind == MeasureKind::Own) return scenario_.measures[key.entry].value.type == ValueType::Condition;
  return key.kind == MeasureKind::WinRate || key.kind == MeasureKind::Undecided ||
         key.kind == MeasureKind::ExpectationsMet;
}

bool MeasureNames::isHidden(const MeasureKey& key) const {
  if (key.kind == MeasureKind::Own) return false;
  const std::string name = describe(key).name;
  return std::ranges::any_of(scenario_.measures, [&](const auto& own) { return own.key == name; });
}

void MeasureNames::addPossible(std::uint32_t entry, std::vector<MeasureKey>& keys) const {
  using enum MeasureKind;
  for (const MeasureKind kind : {Dps, Hps, TimeAlive, Absorbed, TimeDisabled, Misses}) keys.push_back({kind, entry});
  for (AttributeId id{0}; id.index < model_.attributes.size(); ++id.index) {
    for (const MeasureKind kind : {Spent, Starved}) keys.push_back({.kind = kind, .entry = entry, .resource = id});
  }
  for (const About* effect : model_.all(DefKind::Effect)) {
    for (const MeasureKind kind : {Dps, Hps, Uptime, Absorbed, Misses}) keys.push_back({kind, entry, effect->nameText});
  }
  for (const About* ability : model_.all(DefKind::Ability)) {
    for (const MeasureKind kind : {Dps, Hps, Casts, Cancels, Absorbed, Misses})
      keys.push_back({kind, entry, ability->nameText});
    for (const Result result : {Result::FailHasActivated, Result::FailTagRequirement, Result::FailCost,
                                Result::FailCooldown, Result::FailOtherReason}) {
      keys.push_back({Failed, entry, ability->nameText, result});
    }
  }
}

std::vector<MeasureKey> MeasureNames::candidatesFor(std::string_view name) const {
  std::vector<MeasureKey> keys = constant();
  for (std::uint32_t entry = 0; entry < scenario_.units.size(); ++entry) {
    if (name.starts_with(scenario_.units[entry].key + '.'))
      addPossible(entry, keys);
    else
      keys.push_back({MeasureKind::Dps, entry});
  }
  return keys;
}

std::optional<MeasureKey> MeasureNames::find(std::string_view name) const {
  for (const MeasureKey& key : candidatesFor(name)) {
    // Spelling each one out would cost far more than this test.
    if (key.subject && !containsText(name, model_[key.subject])) continue;
    if (key.resource && !name.ends_with(model_[key.resource].name)) continue;
    if (describe(key).name == name) return key;
  }
  return std::nullopt;
}

Message MeasureNames::whyUnknown(std::string_view name) const {
  std::vector<std::string> names;
  for (const MeasureKey& key : candidatesFor(name)) names.push_back(describe(key).name);
  return say(Msg::CallUnknownMeasure, name, suggestion(name, names));
}

}  // namespace gaslab::impl
