#include "language/aim_checks.h"

#include "language/load_values.h"

namespace gaslab::impl {

namespace {

bool hasNoTarget(const Site& site) {
  const bool mayBeRetargeted = site.home->retargetsBranches || site.home->runsOtherCode;
  if (site.aim == Aim::Other || (site.aim == Aim::Starter && mayBeRetargeted)) return false;
  return site.model()[site.setting.ability].targeting == Targeting::Point;
}

void checkLaunch(const Site& site, const Instruction& instruction, Source place) {
  const auto& projectile = argumentCalled<Ref<ProjectileDef>>(instruction, "ProjectileName");
  // Another file's may change without this one being compiled again.
  if (!projectile.id() || site.model()[projectile.id()].owner != site.home->ability) return;
  const ProjectileDef& def = site.model()[projectile.id()];
  const Expr& target = argumentCalled<Expr>(instruction, "Target");
  const bool isAtPlace = target.given() ? target.type == ValueType::Point : hasNoTarget(site);
  if (isAtPlace && !def.isDirectional() && def.onHit.given()) site.problems().warn(place, Msg::TracksNobody, def.name);
}

/// As its `Target`, or as the place where it goes.
bool aimsAtTarget(const Instruction& instruction) {
  return instruction.target.is("TARGET") ||
         std::ranges::any_of(instruction.spec->fields.fields, [&](const Field& field) {
           return field.expects == Expects::Aim && argumentCalled<Expr>(instruction, field.name).is("TARGET");
         });
}

}  // namespace

void checkAim(const Site& site, const Instruction& instruction, const Fields& fields) {
  const ActionSpec& spec = *instruction.spec;
  const std::string_view action = spec.name();
  Home& home = *site.home;
  if (spec.extension || &spec == &site.model().registry->projectAction) home.runsOtherCode = true;
  if (action == "StartSubActions" && (fields["Target"] || site.aim == Aim::Other)) home.retargetsBranches = true;
  const bool isSearch = action == "FindSkillTarget" && !fields["As"];
  const bool isLaunch = action == "CreateProjectile";
  if (!isSearch && !isLaunch && site.aim == Aim::Other) return;
  site.afterwards([site, &instruction, isSearch, isLaunch, place = fields.source] {
    if (isLaunch) checkLaunch(site, instruction, place);
    if (isSearch && !site.home->readsSearch && !site.home->runsOtherCode)
      site.problems().warn(place, Msg::SearchUnread);
    if (hasNoTarget(site) && aimsAtTarget(instruction))
      site.problems().warn(place, Msg::AimedAtNobody, instruction.spec->name());
  });
}

void checkCatchers(const Site& site, const AbilityDef& ability) {
  for (const ClipDef& clip : ability.timeline->clips) {
    if (ability.targeting == Targeting::Point && clip.catcher.aim == CatcherAim::Target)
      site.problems().warn(clip.source, Msg::CatchesNobody);
  }
}

}  // namespace gaslab::impl
