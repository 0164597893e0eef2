#include "language/check/checks.h"

#include "core/text.h"
#include "language/load/load.h"

namespace gaslab::impl {
namespace {

bool isAtPoint(const Site& site) {
  const bool mayBeRetargeted = site.home->retargetsBranches || site.home->runsOtherCode;
  if (site.aim == Aim::Other || (site.aim == Aim::Starter && mayBeRetargeted)) return false;
  return site.model()[site.setting.ability].targeting == Targeting::Point;
}

/// A default has the place of the action that left it out.
bool isDefault(const Expr& field, const Instruction& instruction) {
  return field.source.begin() == instruction.source.begin();
}

void checkLaunch(const Site& site, const Instruction& instruction, Source place) {
  const auto& projectile = argumentCalled<Ref<ProjectileDef>>(instruction, "ProjectileName");
  // Another file's may change without this one being compiled again.
  if (!projectile.id() || site.model()[projectile.id()].owner != site.home->ability) return;
  const ProjectileDef& def = site.model()[projectile.id()];
  const Expr& target = argumentCalled<Expr>(instruction, "Target");
  const bool isAtPlace = target.given() ? target.type == ValueType::Point && !target.isBracketed : isAtPoint(site);
  if (!isAtPlace || def.isDirectional() || !def.onHit.given() || site.problems().isFull()) return;
  const Reviser reviser = site.reviser();
  const Entered written = reviser.entry(def.source, recordOf<ProjectileDef>());
  Remedy kept;
  if (target.given())
    kept = reviser.bracket(target.source);
  else if (!Reviser::fieldOf(written, "ProjectileType"))
    kept = reviser.set(written, "ProjectileType", "TRACKING");
  // It says that it tracks, and whoever casts it may yet give it a unit.
  if (kept.edits.empty()) return site.problems().warn(place, Msg::TracksNobody, def.name);
  site.problems().slip(place, say(Msg::TracksNobody, def.name),
                       [&] { return Remedies{reviser.set(written, "ProjectileType", "DIRECTIONAL"), keeping(kept)}; });
}

/// The field that is plain `$TARGET`: its `Target`, or the place where it goes.
std::pair<std::string_view, const Expr*> fieldAtTarget(const Instruction& instruction) {
  if (instruction.target.is("TARGET") && !instruction.target.isBracketed) return {"Target", &instruction.target};
  for (const Field& field : instruction.spec->fields.fields) {
    if (field.expects != Expects::Aim || field.type != FieldType::Expression) continue;
    const Expr& place = argumentCalled<Expr>(instruction, field.name);
    if (place.is("TARGET") && !place.isBracketed) return {field.name, &place};
    if (instruction.spec->name() == "Move" && !instruction.target.given() && place.isSelf()) return {"Target", nullptr};
  }
  return {};
}

void checkAtPoint(const Site& site, const Instruction& instruction, Source place, bool followsSearch) {
  const auto [field, value] = fieldAtTarget(instruction);
  if (field.empty() || instruction.when.mentions("TARGET")) return;
  const ActionSpec& spec = *instruction.spec;
  if (spec.isPresentation) return site.problems().warn(place, Msg::AimedAtNobody, spec.name());
  const bool isPlace = value && value != &instruction.target;
  site.problems().slip(place, say(Msg::AimedAtNobody, spec.name()), [&, name = field, written = value] {
    const Reviser reviser = site.reviser();
    const auto write = [&](const char* who) { return reviser.set(reviser.action(instruction), name, who); };
    const char* unit = followsSearch ? "$SKILL_TARGET" : "$SELF";
    return Remedies{write(isPlace ? "$POINT" : unit), keeping(write(written ? "($TARGET)" : "$SELF"))};
  });
}

/// If an action after it goes to `$TARGET` without saying so, that was meant for what it found.
void checkSearchIsRead(const Site& site, const Instruction& search, Source place) {
  constexpr int kMostFollowers = 64;
  const Model& model = site.model();
  std::vector<const Instruction*> followers;
  Cursor next = search.next;
  for (int left = kMostFollowers; left > 0 && next.at && next.stage == Stage::Begin; --left) {
    const Instruction& each = model[next.at];
    const bool isLaunch = each.spec->name() == "CreateProjectile" && !argumentCalled<Expr>(each, "Target").given();
    if (isLaunch || (each.target.is("TARGET") && isDefault(each.target, each) && !each.spec->isPresentation))
      followers.push_back(&each);
    next = each.next;
  }
  if (followers.empty()) return site.problems().warn(place, Msg::SearchUnread);
  site.problems().slip(place, say(Msg::SearchUnread), [&] {
    const Reviser reviser = site.reviser();
    Remedy meant;
    for (const Instruction* each : followers)
      meant = meant + reviser.set(reviser.action(*each), "Target", "$SKILL_TARGET");
    return Remedies{meant, keeping(reviser.set(reviser.action(search), "As", "Unread"))};
  });
}

/// Whether the first thing that is done with a search's finds is to revive them.
bool revivesNext(const Model& model, Cursor next, std::string_view who) {
  constexpr int kMostPassed = 16;
  for (int left = kMostPassed; left > 0 && next.at && next.stage == Stage::Begin; --left) {
    const Instruction& each = model[next.at];
    const std::string_view action = each.spec->name();
    if (action == "ForEach" && who != "IT" && argumentCalled<Expr>(each, "In").is(who))
      return revivesNext(model, argumentCalled<LoopBlock>(each, "Actions").entry, "IT");
    if (action != "Wait" && action != "WaitCastPoint" && !each.spec->isPresentation)
      return action == "Revive" && each.target.is(who);
    next = each.next;
  }
  return false;
}

/// The living need no reviving.
void settleRevival(const Site& site, const Instruction& search, bool isWritten) {
  if (!isWritten && revivesNext(site.model(), search.next, "SKILL_TARGET"))
    *static_cast<bool*>(search.spec->fields.find("Dead")->in(search.arguments.get())) = true;
}

/// A `Move` with no `Target` pushes the caster where `$TARGET` is the caster too, or where it flees its own blast.
void checkMover(const Site& site, const Instruction& move, Source place, const char* likely) {
  const auto field = [&](std::string_view name) -> const Expr& { return argumentCalled<Expr>(move, name); };
  const bool isFromItself = site.aim == Aim::Cast && site.model()[site.home->ability].targeting == Targeting::Self &&
                            (field("Away").isSelf() || field("Toward").isSelf());
  const bool isFromBlast = site.aim == Aim::Other && !site.trigger && field("Away").is("POINT");
  if (!isFromItself && !isFromBlast) return;
  site.problems().slip(place, say(Msg::MovesTheCaster, likely), [&] {
    const Reviser reviser = site.reviser();
    return Remedies{reviser.set(reviser.action(move), "Target", likely),
                    keeping(reviser.set(reviser.action(move), "Target", "$SELF"))};
  });
}

const char* likelyVictim(const Site& site) {
  const auto isForEach = [&](InstructionId loop) { return site.model()[loop].spec->name() == "ForEach"; };
  if (std::ranges::any_of(openLoopsOf(site), isForEach)) return "$IT";
  if (site.trigger) return "$OTHER";
  return site.home->searches || site.aim != Aim::Other ? "$SKILL_TARGET" : "$TARGET";
}

void refuseUnusedPoint(const Site& site, Source place, const std::function<Entered(const Reviser&)>& record,
                       std::string_view field) {
  site.problems().slip(place, say(Msg::PointUnused, field), [&] {
    const Reviser reviser = site.reviser();
    return Remedies{reviser.set(record(reviser), field, "$POINT"),
                    keeping(reviser.set(record(reviser), field, "$SELF"))};
  });
}

void noteAction(Home& home, const Site& site, const ActionSpec& spec, const Fields& fields) {
  const std::string_view action = spec.name();
  if (spec.extension || &spec == &site.model().registry->projectAction) home.runsOtherCode = true;
  if (action == "StartSubActions" && (fields["Target"] || site.aim == Aim::Other)) home.retargetsBranches = true;
  if (action == "CreateArea" && site.aim != Aim::Cast) home.retargetsAreas = true;
  if (action == "CreateProjectile" || action == "CreateArea" || action == "CreateWall" || action == "CopyProjectile" ||
      action == "Move")
    home.placesThings = true;
  home.leavesThings = home.leavesThings || home.placesThings || home.runsOtherCode || action == "ApplyEffect";
}

}  // namespace

void checkAim(const Site& site, const Instruction& instruction, const Fields& fields) {
  const std::string_view action = instruction.spec->name();
  noteAction(*site.home, site, *instruction.spec, fields);
  const bool isSearch = action == "FindSkillTarget" && !fields["As"];
  const bool isLaunch = action == "CreateProjectile";
  const bool isUnplacedSummon = action == "Summon" && !fields["At"];
  const bool followsSearch = std::exchange(site.home->searches, site.home->searches || isSearch);
  if (action == "Move" && !fields["Target"] && site.home->ability) {
    site.afterwards([site, &instruction, place = fields.source, likely = likelyVictim(site)] {
      checkMover(site, instruction, place, likely);
    });
  }
  if (!isSearch && !isLaunch && site.aim == Aim::Other) return;
  site.afterwards([=, &instruction, place = fields.source, saysWho = fields["Dead"] != nullptr] {
    const Home& home = *site.home;
    if (isLaunch) checkLaunch(site, instruction, place);
    if (isSearch) settleRevival(site, instruction, saysWho);
    if (isSearch && !home.readsSearch && !home.runsOtherCode) checkSearchIsRead(site, instruction, place);
    if (!isAtPoint(site)) return;
    checkAtPoint(site, instruction, place, followsSearch);
    if (isUnplacedSummon && !home.readsPoint && !home.placesThings && !home.runsOtherCode)
      refuseUnusedPoint(site, place, [&](const Reviser& reviser) { return reviser.action(instruction); }, "At");
  });
}

void checkCentre(const Site& site, const Pair& written, const Fields& fields) {
  if (fields["Center"] || site.aim == Aim::Other) return;
  site.afterwards([site, written] {
    if (!isAtPoint(site) || site.home->placesThings || site.home->runsOtherCode) return;
    refuseUnusedPoint(site, written.key->source, [&](const Reviser&) { return Entered{written, "Radius"}; }, "Center");
  });
}

void checkAreaEnd(const Site& site, const AreaDef& area) {
  if (!area.onEnd.given()) return;
  site.afterwards([site, &area] {
    const Instruction& first = site.model()[area.onEnd.start];
    const bool hasNobody = site.model()[site.home->ability].targeting == Targeting::Point &&
                           !site.home->retargetsAreas && !site.home->runsOtherCode;
    if (!hasNobody || !first.target.is("TARGET") || !isDefault(first.target, first) || first.spec->isPresentation)
      return;
    site.problems().slip(first.source, say(Msg::AreaEndHasNobody, first.spec->name()), [&] {
      const Reviser reviser = site.reviser();
      return Remedies{Remedy{}, keeping(reviser.set(reviser.action(first), "Target", "($TARGET)"))};
    });
  });
}

void checkCatchers(const Site& site, const AbilityDef& ability) {
  if (ability.targeting != Targeting::Point) return;
  const Reviser reviser = site.reviser();
  for (const ClipDef& clip : ability.timeline->clips) {
    if (clip.catcher.aim != CatcherAim::Target || site.problems().isFull()) continue;
    const Entered written = reviser.item(clip.source, recordOf<TrackDef>());
    // Its long form says that it is meant.
    if (const Pair* catcher = Reviser::fieldOf(written, "Catcher"); catcher && catcher->value->isMap()) continue;
    site.problems().slip(clip.source, say(Msg::CatchesNobody), [&] {
      return Remedies{reviser.set(written, "Catcher", "{Circle: {Radius: 3, Center: $POINT}}"),
                      reviser.set(written, "Catcher", "Self"),
                      keeping(reviser.set(written, "Catcher", "{Unit: Target}"))};
    });
  }
}

}  // namespace gaslab::impl
