// What the tests of live play share.
#pragma once

#include "lab/runs.h"

namespace gaslab::test {

inline Spot spot(std::string_view x, std::string_view y) { return {decimal(x), decimal(y)}; }

inline const ArenaUnit& shown(const PlayView& view, std::string_view name) {
  const auto listed = std::ranges::find(view.units, name, [](const ListedUnit& each) { return each.info.name; });
  if (listed == view.units.end()) throw std::out_of_range("no such unit");
  return *std::ranges::find(view.frame.units, listed->index, &ArenaUnit::unit);
}

inline Number healthOf(Play& play, std::string_view name) { return shown(play.view(), name).bars.front().current; }

inline void tap(Play& play, const std::string& ability) {
  play.make(Gesture::Press, ability);
  play.make(Gesture::Release, ability);
}

/// The kept file loads cleanly beside these, and ends in the hash of the fight that was played.
inline void expectSameWhenKept(const Play& play, std::vector<SourceFile> files, RunOptions options = {}) {
  const PlayedFight played = play.played();
  files.push_back({"Played.yaml", played.text});
  const Project project = Workspace().load(files);
  ASSERT_TRUE(project.ok()) << listed(project.diagnostics()) << played.text;
  options.scenario = played.scenario;
  options.trace = false;
  EXPECT_EQ(test::play(project, options).hash, played.hash) << played.text;
}

}  // namespace gaslab::test
