// Any two presets can fight without a scenario. The fight's name says who they are: `Mage+Staff vs Ogre`.
#pragma once

#include "model/model.h"

namespace gaslab::impl {

struct Fighter {
  PresetId preset;
  std::vector<EffectId> items;
};

/// Blue, and then Red.
using Matchup = std::array<Fighter, 2>;

inline constexpr std::array<std::string_view, 2> kMatchupTeams{"Blue", "Red"};

std::string nameOf(const Model& model, const Fighter& fighter);
/// It has `vs.` where a scenario or an ability has taken the name with `vs`.
std::string nameOf(const Model& model, const Matchup& matchup);
std::optional<Matchup> matchupNamed(const Model& model, std::string_view name);

/// Its fields, indented for a `Scenarios` section.
std::string scenarioBodyOf(const Model& model, const Matchup& matchup);

}  // namespace gaslab::impl
