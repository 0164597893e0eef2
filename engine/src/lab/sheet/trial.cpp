#include "lab/sheet/trial.h"

#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/price.h"
#include "sim/flow/events.h"

namespace gaslab::impl::sheet {

namespace {

/// Setting a world up takes about as long as so many steps.
constexpr std::int64_t kWorkOfAWorld = 200;
/// A longer cooldown is not waited out.
constexpr Number kLongestWait = Number::whole(600);

Staging lacking(Staging staging, AbilityId ability) {
  if (ability) staging.without = ability;
  return staging;
}

std::size_t thingsIn(const WorldState& world) {
  return world.sequences.live() + world.projectiles.live() + world.zones.live() + world.moves.live();
}

}  // namespace

Trial::Trial(const Staging& staging, AbilityId credited, std::int64_t& work)
    : ground_(staging), twin_(lacking(staging, credited)), seed_(staging.seed), work_(work) {}

Trial::~Trial() { work_ += sim_.world.steps + twin_.sim.world.steps + 2 * kWorkOfAWorld; }

bool Trial::hasRolled() const { return sim_.world.dice.state != Random::seeded(seed_, 0).state; }

Yield Trial::gained() const { return {ground_.damage() - twin_.damage(), ground_.healing() - twin_.healing()}; }

void Trial::open() {
  ground_.openTick();
  twin_.openTick();
}

void Trial::close() {
  ground_.closeTick();
  twin_.closeTick();
}

bool Trial::castIfReady(const CastRequest& request) {
  const SlotId slot = grantedSlot(sim_.world, request.unit, request.ability);
  if (!slot || soleCast(sim_, slot) || isBusy(sim_.world, request.unit) || chargesReady(sim_, slot) == 0) return false;
  if (sim_.world.moves.live() == 0) ground_.regroup();
  Result result = Result::Refused;
  thenDeliver(sim_, [&] { result = castAbility(sim_, request); });
  return result == Result::Success;
}

Message Trial::whyNot(const CastRequest& request) {
  std::vector<Check> checks;
  Verdict verdict(sim_, &checks);
  const Attempt attempt = aim(sim_, request);
  checkCast(verdict, sim_, attempt);
  checkRange(verdict, sim_, attempt);
  const auto failed = std::ranges::find(checks, false, &Check::passed);
  return failed == checks.end() ? say(Msg::CheckUnready) : failed->message;
}

bool Trial::isQuiet(Age since) const {
  const WorldState& world = sim_.world;
  const auto isStirred = [&](UnitId id) {
    const Unit& unit = world[id];
    return unit.alive && (unit.age >= since || (!unit.casts.empty() && world.casts[unit.casts.back()].age >= since) ||
                          (!unit.effects.empty() && world.effects[(unit.effects.end() - 1)->id].age >= since));
  };
  return thingsIn(world) == thingsIn(twin_.sim.world) && !isStirred(ground_.caster) && !isStirred(ground_.dummy) &&
         std::ranges::none_of(world.summons, isStirred);
}

OneCast Trial::castOnce(AbilityId ability) {
  ground_.shelter(ability);
  twin_.shelter(ability);
  open();
  const Age since = sim_.world.nextAge;
  const CastRequest request{ground_.caster, ability};
  if (ability && !castIfReady(request)) throw Unmeasured(say(Msg::CardRefused, whyNot(request)));
  OneCast cast{.busyFor = kLargest};
  Yield half;
  for (close();; open(), close()) {
    const Number now = sim_.settings.rate.seconds(sim_.now());
    if (!isBusy(sim_.world, ground_.caster)) cast.busyFor = std::min(cast.busyFor, now);
    if (std::exchange(cast.yield, gained()).damage < cast.yield.damage) {
      cast.lastHitAt = now;
      ++cast.hits;
    }
    if (ability && isQuiet(since)) return cast;
    if (sim_.now() == minute_) half = cast.yield;
    if (sim_.now() == 2 * minute_) break;
  }
  cast.yield.dps = scaled(cast.yield.damage - half.damage, 1, 60);
  cast.isEndless = cast.yield.damage > half.damage || cast.yield.healing > half.healing;
  const SlotId slot = grantedSlot(sim_.world, ground_.caster, ability);
  cast.staysActive = slot && sim_.world[slot].active;
  return cast;
}

std::optional<Number> Trial::keepCasting(AbilityId ability, Tick leastGap) {
  ground_.shelter(ability);
  twin_.shelter(ability);
  const CastRequest request{ground_.caster, ability};
  const bool coolsDown = fullCooldownOf(sim_, contextOf(sim_, slotOf(sim_.world[request.unit], ability))) > kZero;
  std::optional<Tick> latest;
  Tick start = 0;
  Number damageAtStart;
  for (open();; close(), open()) {
    const Tick now = sim_.now();
    const Number damage = gained().damage;
    if ((latest && now - *latest < leastGap) || !castIfReady(request)) {
      if (now - latest.value_or(0) <= 2 * minute_) continue;
      const Number wait = cooldownLeft(sim_, request.unit, ability);
      if (wait == kZero || wait > kLongestWait) throw Unmeasured(say(Msg::CardNotAgain, whyNot(request)));
      continue;
    }
    if (std::exchange(latest, now) == now - 1 && !coolsDown) return std::nullopt;
    if (now - start < minute_) continue;
    if (start > 0) return scaled(damage - damageAtStart, sim_.settings.rate.perSecond, now - start);
    start = now;
    damageAtStart = damage;
  }
}

}  // namespace gaslab::impl::sheet
