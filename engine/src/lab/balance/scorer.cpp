#include "lab/balance/scorer.h"

#include "core/text.h"

namespace gaslab::impl {
namespace {

/// The teams of the scenario's own units, in their order.
std::vector<TextId> teamsIn(const WorldState& world, bool livingOnly) {
  std::vector<TextId> teams;
  for (const UnitId id : world.roster.oldestFirst) {
    const Unit& unit = world[id];
    if (unit.origin.scenario && (unit.alive || !livingOnly) && !contains(teams, unit.team)) teams.push_back(unit.team);
  }
  return teams;
}

void addTo(Scores& scores, const MeasureKey& key, Number amount) {
  Number& total = scores[key];
  total = total + amount;
}

}  // namespace

std::uint32_t Scorer::entryOf(UnitId unit) const {
  while (sim_.world[unit].owner) unit = sim_.world[unit].owner;
  return sim_.world[unit].origin.entry;
}

/// An effect with a name of its own gets a line of its own; one written inside an ability counts as that ability.
TextId Scorer::creditFor(const EventInfo& info) const {
  const Model& model = sim_.model;
  if (!info.effect) return info.ability ? model[info.ability].nameText : TextId{};
  const EffectDef& effect = model[info.effect];
  return effect.owner ? model[effect.owner].nameText : effect.nameText;
}

void Scorer::credit(MeasureKind kind, std::uint32_t entry, TextId subject, Number amount) {
  addTo(totals_, {kind, entry}, amount);
  if (subject) addTo(totals_, {kind, entry, subject}, amount);
}

void Scorer::struck(UnitId source, const EventInfo& info, Number amount) {
  const MeasureKind kind = info.damageType ? MeasureKind::Dps : MeasureKind::Hps;
  credit(kind, entryOf(source), creditFor(info), amount);
}

void Scorer::tried(UnitId caster, AbilityId ability, Result result) {
  const MeasureKind kind = result == Result::Success ? MeasureKind::Casts : MeasureKind::Failed;
  const AbilityDef& def = sim_.model[ability];
  const std::uint32_t entry = entryOf(caster);
  addTo(totals_, {kind, entry, def.nameText, result}, kOne);
  // A skill that never lands is a finding, and must not pass for one that has nothing to report.
  if (def.damages) credit(MeasureKind::Dps, entry, def.nameText, kZero);
  if (def.heals) credit(MeasureKind::Hps, entry, def.nameText, kZero);
}

void Scorer::cancelled(UnitId caster, AbilityId ability) {
  const AbilityDef& def = sim_.model[ability];
  if (def.passive) return;
  addTo(totals_, {MeasureKind::Cancels, entryOf(caster), def.nameText}, kOne);
  if (def.delegates) credit(MeasureKind::Dps, entryOf(caster), def.nameText, kZero);
}

void Scorer::switched(UnitId holder, EffectId effect, bool active) {
  if (!sim_.world[holder].origin.scenario || sim_.model[effect].hidden) return;
  Count& count = uptimes_[{holder, sim_.model[effect].nameText}];
  if (count.times > 0) count.total += sim_.now() - count.since;
  count.since = sim_.now();
  count.times += active ? 1 : -1;
}

Scores Scorer::scoresNow() const {
  const WorldState& world = sim_.world;
  const Tick now = sim_.now();
  const Tick length = std::max(now, 1);
  const auto addMean = [&](Scores& scores, MeasureKind kind, const Unit& unit, TextId subject, Number value) {
    const int members = sim_.model[unit.origin.scenario].units[unit.origin.entry].value.count.value_or(1);
    addTo(scores, {kind, unit.origin.entry, subject}, scaled(value, 1, members));
  };
  Scores scores = totals_;
  for (auto& [key, total] : scores) {
    const bool isRate = key.kind == MeasureKind::Dps || key.kind == MeasureKind::Hps;
    if (isRate) total = scaled(total, sim_.settings.rate.perSecond, length);
  }
  for (const auto& [held, count] : uptimes_) {
    const Tick ticks = count.total + (count.times > 0 ? length - count.since : 0);
    addMean(scores, MeasureKind::Uptime, world[held.first], held.second, scaled(kOne, ticks, length));
  }
  for (const UnitId id : world.roster.oldestFirst) {
    const Unit& unit = world[id];
    const Tick ticks = unit.record.aliveBefore + (unit.alive ? now - unit.record.aliveSince : 0);
    if (unit.origin.scenario) addMean(scores, MeasureKind::TimeAlive, unit, {}, sim_.settings.rate.seconds(ticks));
  }
  return scores;
}

void Scorer::judge() {
  needsJudging_ = false;
  const std::vector<TextId> standing = teamsIn(sim_.world, true);
  if (standing.size() > 1) decided_.reset();
  if (decided_ || standing.size() > 1 || teamsIn(sim_.world, false).size() < 2) return;
  decided_ = scoresNow();
  addTo(*decided_, {MeasureKind::TimeToKill}, sim_.settings.rate.seconds(sim_.now()));
  if (!standing.empty()) addTo(*decided_, {MeasureKind::WinRate, 0, standing.front()}, kOne);
}

Scores Scorer::finish() {
  if (decided_) return std::move(*decided_);
  Scores scores = scoresNow();
  if (teamsIn(sim_.world, false).size() < 2) return scores;
  // Leaving such a run out would make a weaker skill look quicker.
  addTo(scores, {MeasureKind::TimeToKill}, sim_.settings.rate.seconds(sim_.now()));
  addTo(scores, {MeasureKind::Undecided}, kOne);
  return scores;
}

}  // namespace gaslab::impl
