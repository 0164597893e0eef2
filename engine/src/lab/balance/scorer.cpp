#include "lab/balance/scorer.h"

#include "lab/fight/standing.h"
#include "sim/attributes/attributes.h"

namespace gaslab::impl {
namespace {

void addTo(Scores& scores, const MeasureKey& key, Number amount) {
  Number& total = scores[key];
  total = total + amount;
}

}  // namespace

void Scorer::credit(MeasureKind kind, std::uint32_t entry, TextId subject, Number amount) {
  addTo(totals_, {kind, entry}, amount);
  if (subject) addTo(totals_, {kind, entry, subject}, amount);
}

void Scorer::landed(UnitId source, UnitId /*target*/, const EventInfo& info, Number amount) {
  const MeasureKind kind = info.damageType ? MeasureKind::Dps : MeasureKind::Hps;
  credit(kind, entryOf(source), creditFor(info.effect, info.ability), amount);
}

void Scorer::absorbed(const Effect& shield, const EventInfo& /*taking*/, Number amount) {
  if (!isSummon(shield.holder)) credit(MeasureKind::Absorbed, entryOf(shield.holder), creditFor(shield.def), amount);
}

void Scorer::missed(UnitId unit, TextId subject, EventRef /*event*/, int change) {
  credit(MeasureKind::Misses, entryOf(unit), subject, Number::whole(change));
}

void Scorer::tried(UnitId caster, AbilityId ability, Result result) {
  const MeasureKind kind = result == Result::Success ? MeasureKind::Casts : MeasureKind::Failed;
  const AbilityDef& def = sim().model[ability];
  const std::uint32_t entry = entryOf(caster);
  addTo(totals_, {kind, entry, def.nameText, result}, kOne);
  // A skill that never lands is a finding, and must not pass for one that has nothing to report.
  if (def.damages) credit(MeasureKind::Dps, entry, def.nameText, kZero);
  if (def.heals) credit(MeasureKind::Hps, entry, def.nameText, kZero);
}

void Scorer::cancelled(UnitId caster, AbilityId ability) {
  const AbilityDef& def = sim().model[ability];
  if (def.passive) return;
  addTo(totals_, {MeasureKind::Cancels, entryOf(caster), def.nameText}, kOne);
  if (def.delegates) credit(MeasureKind::Dps, entryOf(caster), def.nameText, kZero);
}

void Scorer::count(Count& uptime, int change) const {
  if (uptime.times > 0) uptime.total += sim().now() - uptime.since;
  uptime.since = sim().now();
  uptime.times += change;
}

void Scorer::switched(const Effect& effect) {
  Witness::switched(effect);
  const EffectDef& def = sim().model[effect.def];
  if (!def.grantedTags.empty() || !def.rotation.empty()) changed(effect.holder);
  if (!isSummon(effect.holder) && !def.hidden) count(uptimes_[{effect.holder, def.nameText}], effect.active ? 1 : -1);
}

void Scorer::changed(UnitId unit) {
  if (!isSummon(unit) && (changed_.empty() || changed_.back() != unit)) changed_.push_back(unit);
}

void Scorer::diedOrRevived(UnitId unit) {
  needsJudging_ = true;
  changed(unit);
}

void Scorer::followDisables() {
  for (const UnitId unit : changed_) {
    const int times = disablersOf(sim(), unit).empty() ? 0 : 1;
    if (times == 0 && !uptimes_.contains({unit, {}})) continue;
    Count& disabled = uptimes_[{unit, {}}];
    count(disabled, times - disabled.times);
  }
  changed_.clear();
}

void Scorer::paid(AttributeRef resource, Number amount) {
  if (amount <= kZero || isSummon(resource.unit)) return;
  addTo(totals_, {.kind = MeasureKind::Spent, .entry = entryOf(resource.unit), .resource = resource.attribute}, amount);
}

void Scorer::lacked(AttributeRef resource, Number needed, bool byRotation) {
  if (isSummon(resource.unit)) return;
  Want& want = wants_.try_emplace(resource, Want{sim().now()}).first->second;
  std::optional<Number>& level = byRotation ? want.ofRotation : want.ofCommands;
  level = std::max(level.value_or(needed), needed);
}

void Scorer::choosing(UnitId unit) {
  if (wants_.empty()) return;
  for (auto want = wants_.lower_bound({unit, {0}}); want != wants_.end() && want->first.unit == unit; ++want)
    want->second.ofRotation.reset();
}

void Scorer::followWants() {
  for (auto each = wants_.begin(); each != wants_.end();) {
    auto& [resource, want] = *each;
    for (std::optional<Number>* needed : {&want.ofCommands, &want.ofRotation}) {
      if (*needed && (stateOf(sim(), resource).base >= **needed || !sim().world[resource.unit].alive)) needed->reset();
    }
    const bool isOver = !want.ofCommands && !want.ofRotation;
    if (isOver) addWant(totals_, resource, want);
    each = isOver ? wants_.erase(each) : std::next(each);
  }
}

void Scorer::addMean(Scores& scores, UnitId unit, MeasureKey key, Number value) const {
  const Origin& origin = sim().world[unit].origin;
  key.entry = origin.entry;
  addTo(scores, key, scaled(value, 1, sim().model[origin.scenario].units[origin.entry].value.count.value_or(1)));
}

void Scorer::addWant(Scores& scores, AttributeRef resource, const Want& want) const {
  addMean(scores, resource.unit, {.kind = MeasureKind::Starved, .resource = resource.attribute},
          Number::whole(sim().now() - want.since));
}

void Scorer::afterSetUp() {
  hearsWants = true;
  for (const UnitId unit : sim().world.roster.oldestFirst) {
    if (!isSummon(unit)) startingHealth_.push_back(currentOr(sim(), {unit, sim().model.rules.health}, kZero));
  }
}

Number Scorer::healthShareOf(TextId team) const {
  Number left;
  Number full;
  for (UnitId id{0}; id.index < startingHealth_.size(); ++id.index) {
    const AttributeRef ref{id, sim().model.rules.health};
    if (sim().world[id].team != team || !hasAttribute(sim(), ref)) continue;
    const Attribute& health = stateOf(sim(), ref);
    full = full + (sim().model[ref.attribute].max.given() ? health.max : startingHealth_[id.index]);
    if (sim().world[id].alive) left = left + health.current;
  }
  return full > kZero ? std::clamp(scaled(left, Number::kScale, full.millionths), kZero, kOne) : kZero;
}

void Scorer::addLeads(Scores& scores) const {
  const std::vector<TextId> teams = teamsIn(sim().world, false);
  if (teams.size() < 2) return;
  std::vector<Number> shares;
  shares.reserve(teams.size());
  for (const TextId team : teams) shares.push_back(healthShareOf(team));
  std::vector<Number> ranked = shares;
  std::ranges::sort(ranked);
  for (std::size_t i = 0; i < teams.size(); ++i) {
    const Number rival = shares[i] == ranked.back() ? ranked[ranked.size() - 2] : ranked.back();
    addTo(scores, {MeasureKind::Lead, 0, teams[i]}, shares[i] - rival);
  }
}

Scores Scorer::scoresNow() const {
  const TickRate rate = sim().settings.rate;
  const Tick now = sim().now();
  const Tick length = std::max(now, 1);
  Scores scores = totals_;
  for (const auto& [resource, want] : wants_) addWant(scores, resource, want);
  // A miss that was taken back must leave no row.
  std::erase_if(scores,
                [](const auto& each) { return each.first.kind == MeasureKind::Misses && each.second == kZero; });
  for (auto& [key, total] : scores) {
    if (key.kind == MeasureKind::Dps || key.kind == MeasureKind::Hps) total = scaled(total, rate.perSecond, length);
    if (key.kind == MeasureKind::Starved) total = scaled(total, 1, rate.perSecond);
  }
  for (const auto& [held, uptime] : uptimes_) {
    const auto& [unit, effect] = held;
    const Tick ticks = uptime.total + (uptime.times > 0 ? (effect ? length : now) - uptime.since : 0);
    if (effect)
      addMean(scores, unit, {.kind = MeasureKind::Uptime, .subject = effect}, scaled(kOne, ticks, length));
    else
      addMean(scores, unit, {MeasureKind::TimeDisabled}, rate.seconds(ticks));
  }
  for (const UnitId id : sim().world.roster.oldestFirst) {
    const Unit& unit = sim().world[id];
    const Tick ticks = unit.record.aliveBefore + (unit.alive ? now - unit.record.aliveSince : 0);
    if (!isSummon(id)) addMean(scores, id, {MeasureKind::TimeAlive}, rate.seconds(ticks));
  }
  addLeads(scores);
  return scores;
}

void Scorer::judge() {
  needsJudging_ = false;
  // Nobody wants anything while there is nobody to fight.
  hearsWants = !isDecided(sim().world);
  if (hearsWants) return decided_.reset();
  if (decided_) return;
  for (const auto& [resource, want] : std::exchange(wants_, {})) addWant(totals_, resource, want);
  decided_ = scoresNow();
  addTo(*decided_, {MeasureKind::TimeToKill}, sim().settings.rate.seconds(sim().now()));
  for (const TextId winner : teamsIn(sim().world, true)) addTo(*decided_, {MeasureKind::WinRate, 0, winner}, kOne);
}

Scores Scorer::finish() {
  if (decided_) return std::move(*decided_);
  Scores scores = scoresNow();
  if (teamsIn(sim().world, false).size() < 2) return scores;
  // Leaving such a run out would make a weaker skill look quicker.
  addTo(scores, {MeasureKind::TimeToKill}, sim().settings.rate.seconds(sim().now()));
  addTo(scores, {MeasureKind::Undecided}, kOne);
  return scores;
}

}  // namespace gaslab::impl
