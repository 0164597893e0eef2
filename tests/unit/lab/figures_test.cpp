#include <sstream>

#include "lab/runs.h"

namespace gaslab::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// At 10 ticks a second, for 5 s. `a` has the abilities, and `b` has 100 health.
PlayedRun fought(const std::string& script) {
  return finished(R"(
Rules: {TickRate: 10}
Effects:
  Ward: {Duration: 2}
  Curse: {Duration: Infinite}
Abilities:
  Smite: {MainActions: [{Damage: 250}]}
  Mend: {MainActions: [{Damage: 30}, {Heal: 500}]}
  Rare: {Cooldown: 9, MainActions: [{Damage: 1}]}
Scenarios:
  S:
    Duration: 5
    Units: {a: {Abilities: [Smite, Mend, Rare]}, b: {Attributes: {MAX_HP: 100}}}
    Script: [)" + script +
                  "]");
}

/// Each as "name=value".
std::vector<std::string> figuresOf(PlayedRun& run, UnitIndex unit, FigureKind kind, std::string_view name = {}) {
  std::vector<std::string> texts;
  for (const RunFigure& figure : run.figures()) {
    if (figure.unit == unit && figure.kind == kind && (name.empty() || figure.name == name))
      texts.push_back(figure.name + '=' + figure.value.toString());
  }
  return texts;
}

TEST(Figures, LeaveOutOverkillAndCountEachDeath) {
  PlayedRun run = fought("{At: 1, Cast: Smite}, {At: 2, Target: b, Actions: [Revive]}, {At: 3, Cast: Smite}");
  EXPECT_THAT(figuresOf(run, 1, FigureKind::Death), ElementsAre("1=1", "2=3"));
  EXPECT_THAT(figuresOf(run, 0, FigureKind::Dealt), ElementsAre("=200"));
  EXPECT_THAT(figuresOf(run, 1, FigureKind::Taken), ElementsAre("=200"));
}

TEST(Figures, LeaveOutOverhealAndValuesWithinATick) {
  PlayedRun run = fought("{At: 1, Cast: Mend}");
  EXPECT_THAT(figuresOf(run, 0, FigureKind::Healed), ElementsAre("=30"));
  EXPECT_THAT(figuresOf(run, 1, FigureKind::Lowest, "HP"), ElementsAre("HP=100"));
  EXPECT_THAT(figuresOf(run, 0, FigureKind::Highest, "HP"), ElementsAre("HP=1000"));
}

TEST(Figures, CountCastsAndTimeUnderAnEffectOnce) {
  PlayedRun run = fought("{At: 0, Apply: Ward}, {At: 1, Apply: Ward}, {At: 1, Cast: Rare}, {At: 2, Cast: Rare}");
  EXPECT_THAT(figuresOf(run, 0, FigureKind::Uptime), ElementsAre("Ward=3"));
  EXPECT_THAT(figuresOf(run, 0, FigureKind::Casts), ElementsAre("Rare=1"));
  EXPECT_THAT(figuresOf(run, 0, FigureKind::Failures), ElementsAre("Rare=1"));
  EXPECT_THAT(figuresOf(run, 1, FigureKind::Final, "HP"), ElementsAre("HP=99"));
}

TEST(Events, WithNoEndHaveNoAmount) {
  PlayedRun run = fought("{At: 0, Apply: Curse}");
  const TraceEvent added = eventsOf(run, {EventKind::EffectAdded}).at(0);
  EXPECT_TRUE(added.isEndless);
  EXPECT_EQ(added.amount, Number{});
  std::ostringstream report;
  writeReport(report, run);
  EXPECT_THAT(report.str(), HasSubstr(R"("subject":"Curse","amount":null,)"));
}

}  // namespace
}  // namespace gaslab::test
