#include "sim/effects/application.h"

#include "sim/expr/verdict.h"

namespace gaslab::impl {
namespace {

void checkImmunities(Verdict& verdict, Sim& sim, UnitId target, const EffectDef& def) {
  if (sim.world[target].immunities == 0) return;
  for (const InstanceId id : sim.world[target].effects) {
    const EffectDef& ward = sim.model[sim.world[id].def];
    const bool keepsOff = sim.world[id].active && sim.model.matches(ward.grantsImmunityTo, def);
    verdict.insist(!keepsOff, ward.grantsImmunityTo.source, [&] {
      return say(Msg::CheckImmune, sim.nameOf(target), ward.name, sim.nameOf(sim.world[id].source));
    });
  }
}

void checkApplication(Verdict& verdict, Sim& sim, const Context& context, const EffectDef& def) {
  const UnitId target = context.holder;
  verdict.insist(sim.world[target].alive || target == sim.refitted, {},
                 [&] { return say(Msg::CheckDead, sim.nameOf(target)); });
  verdict.require("SourceRequiredTags", context.self, def.sourceRequiredTags);
  verdict.forbid("SourceBlockedTags", context.self, def.sourceBlockedTags);
  verdict.require("ApplicationRequiredTags", target, def.applicationRequiredTags);
  verdict.forbid("ApplicationImmunityTags", target, def.applicationImmunityTags);
  verdict.forbid("RemovalTags", target, def.removalTags);
  checkImmunities(verdict, sim, target, def);
  verdict.condition("Condition", context, def.condition);
  // One that is refused already rolls nothing, so there is no roll to report.
  if (!def.chance.given() || !verdict.passed()) return;
  const Number chance = numberOf(sim, context, def.chance);
  const Number roll = sim.dice->between(kZero, kOne);
  verdict.record(roll < chance, def.chance.source, [&] { return say(Msg::CheckChance, chance, roll); });
}

}  // namespace

GASLAB_NOINLINE bool passesChecks(Sim& sim, const Application& application, const Context& context,
                                  const EffectDef& def) {
  std::vector<Check> reasons;
  if (judge(sim, reasons, [&](Verdict& verdict) { checkApplication(verdict, sim, context, def); }) == Result::Success)
    return true;
  refuse(sim, application, std::move(reasons));
  return false;
}

}  // namespace gaslab::impl
