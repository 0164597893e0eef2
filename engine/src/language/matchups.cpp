#include "language/matchups.h"

#include "core/text.h"
#include "language/training_ground.h"

namespace gaslab::impl {
namespace {

constexpr std::array<std::string_view, 2> kVersus{" vs ", " vs. "};

/// Takes the longest name that ends at a `+` or at the end, as `Sword+1` may be one item.
std::uint32_t takeName(const Model& model, DefKind kind, std::string_view& text) {
  for (std::size_t end = text.size(); end > 0 && end != std::string_view::npos; end = text.rfind('+', end - 1)) {
    const Lookup lookup = model.find(kind, trimmed(text.substr(0, end)));
    if (!lookup.found()) continue;
    text.remove_prefix(std::min(end + 1, text.size()));
    return lookup.index;
  }
  return kNoIndex;
}

std::optional<Fighter> fighterNamed(const Model& model, std::string_view name) {
  Fighter fighter{{takeName(model, DefKind::Preset, name)}};
  if (!fighter.preset) return std::nullopt;
  while (!name.empty()) {
    const EffectId item{takeName(model, DefKind::Effect, name)};
    if (!item || model[item].isInstant()) return std::nullopt;
    fighter.items.push_back(item);
  }
  return fighter;
}

/// Those that have a cooldown come first, or one that has none would leave them no turn.
std::vector<std::string> usualRotation(const Model& model, const PresetDef& preset) {
  std::vector<const Loadout*> loadouts{&preset};
  for (const auto& common : model.everyUnit) loadouts.push_back(common.get());
  std::vector<std::string> names;
  for (const bool wantsCooldown : {true, false}) {
    for (const Loadout* loadout : loadouts) {
      for (const auto& entry : loadout->abilities) {
        const AbilityDef& def = model[entry.key.id()];
        const bool hasCooldown = def.cooldown.given() || def.cooldownEffect.given();
        if (def.hasButton() && hasCooldown == wantsCooldown && !contains(names, yamlName(def.name)))
          names.push_back(yamlName(def.name));
      }
    }
  }
  return names;
}

/// Never its preset's own, or `Mage.ATK` would be the name of two numbers.
std::string unitNameOf(const Model& model, const Matchup& matchup, std::size_t side) {
  const std::string name = lowerCase(model[matchup.at(side).preset].name);
  const bool isTaken =
      model.find(DefKind::Preset, name).found() || name == lowerCase(model[matchup.at(1 - side).preset].name);
  return yamlName(isTaken ? name + std::to_string(side + 1) : name);
}

std::string unitOf(const Model& model, const Matchup& matchup, std::size_t side) {
  const Fighter& fighter = matchup.at(side);
  const PresetDef& preset = model[fighter.preset];
  std::string text = "      " + unitNameOf(model, matchup, side) + ":\n";
  const auto add = [&](std::string_view field, std::string_view value) {
    text.append("        ").append(field).append(": ").append(value).append("\n");
  };
  std::vector<std::string> items;
  items.reserve(fighter.items.size());
  for (const EffectId item : fighter.items) items.push_back(yamlName(model[item].name));
  add("Preset", yamlName(preset.name));
  add("Team", kMatchupTeams.at(side));
  add("Position", side == 0 ? "[0, 0]" : "[8, 0]");
  add("Facing", side == 0 ? "0" : "180");
  if (!items.empty()) add("Items", '[' + joined(items) + ']');
  if (!preset.hasRotation) add("Rotation", '[' + joined(usualRotation(model, preset)) + ']');
  return text;
}

}  // namespace

std::string nameOf(const Model& model, const Fighter& fighter) {
  std::string name = model[fighter.preset].name;
  for (const EffectId item : fighter.items) name += '+' + model[item].name;
  return name;
}

std::string nameOf(const Model& model, const Matchup& matchup) {
  const auto with = [&](std::string_view word) {
    return nameOf(model, matchup[0]).append(word) + nameOf(model, matchup[1]);
  };
  const std::string plain = with(kVersus[0]);
  const bool isTaken = model.find(DefKind::Scenario, plain).found() || model.find(DefKind::Ability, plain).found();
  return isTaken ? with(kVersus[1]) : plain;
}

std::optional<Matchup> matchupNamed(const Model& model, std::string_view name) {
  // Each way of cutting a name up is tried, and a link may give any text.
  if (name.size() > 8 * kLongestName) return std::nullopt;
  for (const std::string_view word : kVersus) {
    for (std::size_t at = name.find(word); at != std::string_view::npos; at = name.find(word, at + 1)) {
      const std::optional<Fighter> blue = fighterNamed(model, name.substr(0, at));
      const std::optional<Fighter> red = fighterNamed(model, name.substr(at + word.size()));
      if (blue && red) return Matchup{*blue, *red};
    }
  }
  return std::nullopt;
}

std::string scenarioBodyOf(const Model& model, const Matchup& matchup) {
  return "    Duration: 60\n    Units:\n" + unitOf(model, matchup, 0) + unitOf(model, matchup, 1);
}

}  // namespace gaslab::impl
