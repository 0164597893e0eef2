#include "lab/sheet/meter.h"

#include "sim/abilities/grants.h"
#include "sim/expr/descriptions.h"

namespace gaslab::impl::sheet {

namespace {

/// In steps: for a whole card, and for the seeds of one figure.
constexpr std::int64_t kMostWork = 10'000'000;
constexpr std::int64_t kWorkForLuck = 200'000;
constexpr std::int64_t kFewestSeeds = 4;
constexpr std::int64_t kMostSeeds = 100;

/// Where the dummy is tried, in tenths of a metre, until it is hurt.
constexpr std::array kDistances{10, 1, 25, 40, 60, 90, 120, 200};

/// The least seed whose first roll falls in one of so many equal parts, so that a lone chance comes out exactly.
std::uint64_t seedForPart(std::uint64_t part, std::uint64_t parts) {
  std::uint64_t seed = 1;
  while (Random::seeded(seed, 0).below(parts) != part) ++seed;
  return seed;
}

}  // namespace

Meter::Meter(const Staging& staging, Draft& draft)
    : staging_(staging), draft_(draft), ability_(staging.with), def_((*staging.model)[ability_]) {
  staging_.distance = kOne;
}

Trial Meter::newTrial(AbilityId credited) {
  if (work_ > kMostWork) throw Unmeasured(say(Msg::CardTooMuchWork));
  return {staging_, credited, work_};
}

OneCast Meter::castOnce(AbilityId ability, AbilityId credited) {
  Trial trial = newTrial(credited);
  const OneCast cast = trial.castOnce(ability);
  hasRolled_ = hasRolled_ || trial.hasRolled();
  return cast;
}

std::optional<Number> Meter::keepCasting(AbilityId ability, Tick leastGap) {
  Trial trial = newTrial();
  const std::optional<Number> dps = trial.keepCasting(ability, leastGap);
  hasRolled_ = hasRolled_ || trial.hasRolled();
  return dps;
}

Meter::Mean Meter::meanOf(const std::function<Yield()>& play) {
  const std::int64_t before = work_;
  hasRolled_ = false;
  const Yield first = play();
  if (!hasRolled_) return {first};
  const std::int64_t seeds = std::clamp(kWorkForLuck / (work_ - before), kFewestSeeds, kMostSeeds);
  Yield sum;
  bool varies = false;
  for (std::int64_t part = 0; part < seeds; ++part) {
    const Scoped seeded(staging_.seed,
                        seedForPart(static_cast<std::uint64_t>(part), static_cast<std::uint64_t>(seeds)));
    const Yield each = play();
    varies = varies || each.damage != first.damage || each.healing != first.healing || each.dps != first.dps;
    sum = {sum.damage + each.damage, sum.healing + each.healing, sum.dps + each.dps};
  }
  return {{scaled(sum.damage, 1, seeds), scaled(sum.healing, 1, seeds), scaled(sum.dps, 1, seeds)}, varies};
}

/// Where the dummy last stood comes first. `cast` is the play in which it was hurt for longest.
Meter::Mean Meter::findDistance(AbilityId ability, OneCast& cast) {
  std::vector<Number> distances{staging_.distance};
  for (const int tenths : hasSearched_ ? std::span<const int>() : kDistances) {
    if (const Number each = scaled(kOne, tenths, 10); each != distances[0]) distances.push_back(each);
  }
  std::optional<Message> refusal;
  std::optional<Mean> harmless;
  Number nearest = distances[0];
  for (const Number distance : distances) {
    staging_.distance = distance;
    try {
      std::optional<OneCast> longest;
      const Mean mean = meanOf([&] {
        const OneCast each = castOnce(ability);
        if (!longest || each.lastHitAt > longest->lastHitAt) longest = each;
        return each.yield;
      });
      if (mean.yield.damage > kZero || !harmless) cast = longest.value_or(cast);
      if (mean.yield.damage > kZero) return mean;
      if (!harmless) nearest = distance;
      harmless = harmless.value_or(mean);
    } catch (const Unmeasured& failure) {
      if (failure.reason.code != codeOf(Msg::CardRefused)) throw;
      refusal = refusal.value_or(failure.reason);
    }
  }
  hasSearched_ = true;
  staging_.distance = nearest;
  if (!harmless) throw Unmeasured(refusal.value_or(Message{}));
  return *harmless;
}

void Meter::put(Msg label, Number value, bool varies) {
  CardFigure figure = figureOf(value);
  if (varies && value != kZero) {
    figure.text = "≈" + readable(absolute(value) < Number::whole(10) ? value : Arithmetic{}.round(value));
    draft_.note(say(Msg::CardLuck));
  }
  draft_.put(say(label), std::move(figure));
}

void Meter::measureActive() {
  OneCast cast;
  const Mean once = findDistance(ability_, cast);
  if (!def_.recastable) draft_.put(say(Msg::CardCastTime), figureOf(cast.busyFor, Msg::CardSeconds));
  hasDamage_ = true;
  for (const auto& [label, total] :
       {std::pair(Msg::CardHealing, once.yield.healing), {Msg::CardDamage, once.yield.damage}}) {
    if (cast.isEndless && total > kZero)
      draft_.put(say(label));
    else
      put(label, std::max(total, kZero), once.varies);
  }
  if (cast.isEndless) draft_.note(say(Msg::CardEndless));
  if (once.yield.damage <= kZero) return put(Msg::CardDps, kZero, false);
  if (def_.recastable) draft_.note(say(Msg::CardNoRecast));
  if (staging_.distance != kOne) draft_.note(say(Msg::CardDistance, staging_.distance));
  measureRate(cast, once);
}

void Meter::measureRate(const OneCast& cast, const Mean& once) {
  if (!(cast.isEndless && cast.staysActive) && keepCasting(ability_)) {
    const Mean mean = meanOf([&] { return Yield{.dps = keepCasting(ability_).value_or(kZero)}; });
    put(Msg::CardDps, mean.yield.dps, mean.varies);
  } else if (cast.isEndless) {
    put(Msg::CardDps, once.yield.dps, once.varies);
    draft_.note(say(Msg::CardLeftOn));
  } else if (cast.hits > 1) {
    put(Msg::CardDps, once.yield.damage / cast.lastHitAt, once.varies);
    draft_.note(say(Msg::CardOverTime));
  } else {
    throw Unmeasured(say(Msg::CardUnpaced));
  }
}

/// What it does while its owner stands by, and what it adds to any attacks.
void Meter::measurePassive() {
  const Model& model = *staging_.model;
  AbilityId attack{model.find(DefKind::Ability, "Attack").index};
  if (const Ground ground(staging_); attack == ability_ || !grantedSlot(ground.sim.world, ground.caster, attack))
    attack = {};
  OneCast cast;
  if (attack) findDistance(attack, cast);
  const Tick gap = attack && !keepCasting(attack) ? model.rules.tickRate : 0;
  const Mean mean = meanOf([&] {
    const Number idly = castOnce({}, ability_).yield.dps;
    if (!attack) return Yield{.dps = idly};
    const Number with = keepCasting(attack, gap).value_or(kZero);
    const Scoped lacking(staging_.without, ability_);
    return Yield{.dps = idly + with - keepCasting(attack, gap).value_or(kZero)};
  });
  put(Msg::CardDps, mean.yield.dps, mean.varies);
  if (mean.yield.dps == kZero) return;
  const Msg whileAttacking = gap > 0 ? Msg::CardAddedSlowly : Msg::CardAdded;
  draft_.note(say(attack ? whileAttacking : Msg::CardAddedIdly));
}

void Meter::measure() {
  const bool isPassive = def_.isAutomatic();
  staging_.level = draft_.card.levels[draft_.column];
  hasDamage_ = isPassive;
  try {
    staging_.bareness = barenessOf(staging_);
    return isPassive ? measurePassive() : measureActive();
  } catch (const Unmeasured& failure) {
    draft_.note(failure.reason);
  } catch (const Halt&) {
    work_ = kMostWork + 1;
    draft_.note(say(Msg::CardTooMuchWork));
  }
  if (!hasDamage_) draft_.put(say(Msg::CardDamage));
  draft_.put(say(Msg::CardDps));
}

void Meter::finish() {
  for (const Msg label : {Msg::CardCastTime, Msg::CardHealing, Msg::CardDamage, Msg::CardDps}) draft_.dropIfZero(label);
  const auto isDps = [](const CardRow& row) { return row.label.code == codeOf(Msg::CardDps); };
  if (std::ranges::any_of(draft_.card.rows, isDps))
    draft_.card.method = say(Msg::CardMethod).text;
  else if (def_.damages && !def_.activatedBy.empty())
    draft_.note(say(Msg::CardAwaitsEvent, (*staging_.model)[def_.activatedBy.front()].name));
  else if (def_.damages && !def_.passive)
    draft_.note(say(Msg::CardHarmless));
}

}  // namespace gaslab::impl::sheet
