// Every kind of handler, pulling every kind of rug from under the code that runs it. The sanitizers watch for the fall.
#include <array>

#include "support/matchers.h"

namespace gaslab::test {
namespace {

/// `Host` is the one whose handler meddles; it has company on both sides, and a cast that holds it.
constexpr const char* kMeddledProject = R"(
Rules: {TickRate: 10}
UnitVariables: {Turns: 0}
Actions:
  Meddle:
    Actions:
      - If:
          Condition: $SELF.Turns < 3
          Then: [{SetVariable: {Name: Turns, Unit: $SELF, Value: $SELF.Turns + 1}}, DEEDS]
Effects:
  Guest: {Duration: 0.5, AssetTags: Party, AddAttributes: {ATK: 1}, Period: 0.1, PeriodMode: Hold}
  Host:
    Duration: 0.5
    Period: 0.1
    PeriodMode: Accumulate
    AssetTags: Party
    GrantedTags: Hosting
    AddAttributes: {ATK: 10}
    OngoingBlockedTags: DryRun
    Stacking: {LimitCount: 2}
    GrantedAbilities: [{Ability: Lent, ActivationPolicy: SyncWithEffect, DeactivationPolicy: SyncWithEffect}]
    HANDLER
Abilities:
  Lent: {ManualEnd: true, OnEnd: [{RemoveEffect: {Effect: Guest, Target: $SELF}}]}
  Hold: {Targeting: Self, MainActions: [{ApplyEffect: {Effect: Host, UntilEnd: true}}, {Wait: 1}]}
Scenarios:
  S:
    Duration: 3
    Units: {a: {Abilities: [Hold], Effects: [Guest]}}
    Script:
      - {Cast: Hold}
      - {Apply: Guest}
      - {At: 0.1, Apply: Host}
      - {At: 0.2, Target: a, Actions: [{SendEvent: Ping}]}
      - {At: 0.2, AddTag: DryRun}
      - {At: 0.3, RemoveTag: DryRun}
    Measures: {Turns: $a.Turns, Attack: $a.ATK, Traces: $a.hasTag(Hosting) or $a.hasAbility(Lent)}
)";

constexpr std::array kMeddlingHandlers{
    "OnAdd: [Meddle]",    "OnStack: [Meddle]",  "OnActivate: [Meddle]", "OnDeactivate: [Meddle]",
    "OnPeriod: [Meddle]", "OnExpire: [Meddle]", "OnRemove: [Meddle]",   "Triggers: [{Event: Ping, Actions: [Meddle]}]"};

class Meddling : public testing::TestWithParam<const char*> {};

TEST_P(Meddling, FromAnyHandlerLeavesNothingBehind) {
  for (const char* handler : kMeddlingHandlers) {
    SCOPED_TRACE(handler);
    const RunSummary run = play(replaced(replaced(kMeddledProject, "HANDLER", handler), "DEEDS", GetParam()));
    EXPECT_THAT(errorsOf(run), testing::IsEmpty());
    EXPECT_GT(measureOf(run, "Turns"), decimal("0"));
    EXPECT_EQ(measureOf(run, "Attack"), decimal("100"));
    EXPECT_EQ(measureOf(run, "Traces"), decimal("0"));
  }
}

INSTANTIATE_TEST_SUITE_P(Effects, Meddling,
                         testing::Values("{RemoveEffect: Host}", "{RemoveEffect: {Tags: Party}}", "{ApplyEffect: Host}",
                                         "{RemoveEffect: Host}, {ApplyEffect: Host}",
                                         "{ApplyEffect: {Effect: Guest, Stacks: 40}}", "CancelAbility", "Kill",
                                         "Kill, Revive"));

}  // namespace
}  // namespace gaslab::test
