#include "language/load/load.h"

#include "core/literal.h"
#include "core/text.h"
#include "language/check/checks.h"
#include "language/docs/field_advice.h"
#include "language/expr/look_alikes.h"

namespace gaslab::impl {

namespace {

void loadCost(const Site& site, const Given& cost, AbilityDef& def) {
  static constexpr std::array<std::string_view, 6> kEffectFields{
      "Modifiers", "AddAttributes", "BonusAttributes", "MultiplyAttributes", "OverrideAttributes", "Extends"};
  const Node& node = *cost.value;
  const bool hasModifiers = std::ranges::any_of(node.pairs, [](const Pair& pair) {
    const Field* field = recordOf<EffectDef>().find(pair.name());
    return field && contains(kEffectFields, field->name);
  });
  if (node.isScalar() && readLiteral(node.text))
    site.error(node.source, Msg::CostNeedsAttribute, node.text);
  else if (node.isScalar() || hasModifiers)
    loadAs(site, cost, def.costEffect);
  else
    loadAs(site, cost, def.cost, Quantity::Cost, RefUse::ChangesBase);
}

bool namesCooldownEffect(const Site& site, const Node& node) {
  if (node.isMap()) return !isMagnitude(node);
  if (!node.isScalar()) return false;
  if (site.model().find(DefKind::Effect, node.text, site.setting.ability).found()) return true;
  return node.text.find_first_of("$(") == std::string::npos && !firstLookAlike(node.text) &&
         !node.text.starts_with('-') && !readLiteral(node.text) && !isSameWord(node.text, "Infinite");
}

void loadCooldown(Site site, const Fields& fields, AbilityDef& def) {
  const Given& cooldown = *fields.find("Cooldown");
  const Given* time = fields.find("CooldownTime");
  if (!namesCooldownEffect(site, *cooldown.value)) {
    if (time) site.error(time->key->source, Msg::CooldownTimeWithoutEffect);
    return loadAs(site, cooldown, def.cooldown, Quantity::Time);
  }
  if (const Given* charges = fields.find("Charges")) site.error(charges->key->source, Msg::ChargesWithCooldownEffect);
  site.needsLasting = time != nullptr;
  loadAs(site, cooldown, def.cooldownEffect);
}

void loadProjectile(const Site& site, const Pair& written, ProjectileDef& def) {
  const Fields fields = readFields(site.problems(), recordOf<ProjectileDef>(), *written.value, written.key->source);
  loadFields(site, recordOf<ProjectileDef>(), fields, &def);
  checkFilter(site, fields);
  if (def.isDirectional() || fields.hasStrangers) return;
  for (const std::string_view name : kDirectionalFields) {
    if (const Given* given = fields.find(name))
      site.error(given->key->source, Msg::FieldNeeds, name, "ProjectileType: DIRECTIONAL");
  }
}

void loadLocal(Site site, const Declaration& local) {
  Loader& loader = *site.loader;
  const Pair& written = local.written;
  site.aim = local.kind == DefKind::Branch ? Aim::Starter : Aim::Other;
  if (local.kind == DefKind::Effect) return loadEffect(site, written, {local.index});
  if (local.kind == DefKind::Projectile)
    return loadProjectile(site, written, loader.edit(Id<ProjectileDef>{local.index}));
  if (local.kind == DefKind::Branch) {
    loader.edit(Id<BranchDef>{local.index}).actions = loadRoutine(site, *written.value);
    return;
  }
  const Fields fields = readFields(site.problems(), recordOf<AreaDef>(), *written.value, written.key->source);
  loadFields(site, recordOf<AreaDef>(), fields, &loader.edit(Id<AreaDef>{local.index}));
  checkAreaEnd(site, site.model()[Id<AreaDef>{local.index}]);
  if (fields["TimeScale"]) site.facts->hasTimedAreas = true;
  checkFilter(site, fields);
}

void checkAbility(const Site& site, const Fields& fields, const AbilityDef& def) {
  const bool lasts = def.staysActive() || def.timeline || site.home->leavesThings ||
                     site.loader->waitingRoutines.contains(def.mainActions.start);
  if (!def.triggers.empty() && !lasts && !fields.hasStrangers)
    site.error(fields.find("Triggers")->key->source, Msg::TriggersNeverListen);
  if (def.toggle && def.recastable)
    site.error(fields.find("Recastable")->key->source, Msg::FieldsConflict, "Toggle", "Recastable");
}

void checkInstancing(const Site& site, const Fields& fields, const AbilityDef& def) {
  if (!def.overlaps()) return;
  for (const auto& [name, isSet] :
       {std::pair("Passive", def.passive), {"Toggle", def.toggle}, {"Recastable", def.recastable}}) {
    if (isSet) site.error(fields.find(name)->key->source, Msg::NeedsOneCast, name);
  }
  if (def.commit == Commit::OnEnd) site.error(fields.find("Commit")->key->source, Msg::OverlapsBeforeCooldown);
}

void settleActivation(const Site& site, const Fields& fields, AbilityDef& def) {
  if (def.activatedBy.empty()) return;
  const Model& model = site.model();
  const Given& given = *fields.find("ActivatedBy");
  def.activatedAt = Pair{given.key, given.value}.source();
  site.facts->tallies.set(static_cast<std::size_t>(Tally::StartingEvents));
  if (def.passive) site.error(given.key->source, Msg::FieldsConflict, "Passive", "ActivatedBy");
  for (const TagId event : def.activatedBy) {
    if (!event) continue;
    if (event == model[Known::AbilityRecast] || model.meansRelease(event))
      site.error(given.value->source, Msg::EventOnlyForCast, model[event].name);
    if (event == model[Known::Death]) site.problems().warn(given.value->source, Msg::DeadCannotCast);
  }
}

void checkLevelCounts(const Site& site) {
  const std::map<Source, std::size_t>& levels = site.home->levels;
  const auto longest = std::ranges::max_element(levels, {}, [](const auto& each) { return each.second; });
  for (const auto& [source, count] : levels) {
    if (count < longest->second)
      site.problems().warn(source, Msg::FewerLevels, count, longest->second,
                           site.model().sources.label(longest->first));
  }
}

void finishAbility(const Site& site, AbilityDef& def) {
  checkLevelCounts(site);
  if (!def.timeline) return;
  def.timeline->flattenTracks();
  checkCatchers(site, def);
}

}  // namespace

void loadAbility(const Site& outer, const Declaration& declaration) {
  const AbilityId id{declaration.index};
  Loader& loader = *outer.loader;
  AbilityDef& def = loader.edit(id);
  const Fields fields = fieldsOf(loader.model, *outer.facts, DefKind::Ability, declaration.written, nullptr);
  checkFields(outer.problems(), recordOf<AbilityDef>(), fields);
  Site kept = outer;
  kept.setting.ability = outer.home->ability = id;
  kept = kept.inNewScope();
  Site site = kept.inNewScope();
  def.keptScope = site.lastingScope = kept.setting.scope;
  def.castScope = site.setting.scope;
  site.aim = Aim::Cast;
  loadVariables(site, def.keptScope, fields["Variables"]);
  loadDataTable(site, fields["DataTable"]);
  loadDamageTable(site, fields["DamageTable"]);
  loadFields(site, recordOf<AbilityDef>(), fields, &def);
  if (const Given* cost = fields.find("Cost")) loadCost(site, *cost, def);
  if (fields["Cooldown"]) loadCooldown(site, fields, def);
  for (const Declaration* local : declaration.locals) loadLocal(site, *local);
  def.insistsOnTargeting = fields["Targeting"] != nullptr;
  static constexpr std::array kOfCasts{
      "MainActions",           "Timeline",   "OnEnd", "Cost", "Cooldown", "Charges", "ActivationOwnedTags",
      "CancelAbilityWithTags", "ActivatedBy"};
  def.isOnlyHeld = def.whileOwned.given() && !def.staysActive() &&
                   std::ranges::none_of(kOfCasts, [&](const char* name) { return fields[name] != nullptr; });
  if (!fields["Targeting"] && (def.passive || def.toggle || def.isOnlyHeld)) def.targeting = Targeting::Self;
  checkAbility(site, fields, def);
  checkInstancing(site, fields, def);
  settleActivation(site, fields, def);
  noteDistances(site, fields["Condition"], id);
  site.afterwards([site, &def] { finishAbility(site, def); });
}

}  // namespace gaslab::impl
