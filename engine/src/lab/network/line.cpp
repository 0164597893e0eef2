#include "lab/network/line.h"

namespace gaslab::impl {
namespace {

/// Far from the streams that the world itself draws from.
Random diceOfMessage(const NetworkLine& line, Tick tick, bool isUpward) {
  constexpr std::uint64_t kFirstStream = std::uint64_t{1} << 40;
  return Random::seeded(line.seed, kFirstStream + 2 * static_cast<std::uint64_t>(tick) + (isUpward ? 1 : 0));
}

Tick timeOnTheWay(const NetworkLine& line, Random& dice) {
  return line.latency + static_cast<Tick>(dice.below(static_cast<std::uint64_t>(line.jitter) + 1));
}

}  // namespace

NetworkLine::Trip NetworkLine::upward(Tick given) const {
  Random dice = diceOfMessage(*this, given, true);
  Trip trip{.arrives = given + timeOnTheWay(*this, dice)};
  for (; dice.chance(loss); ++trip.losses) trip.arrives += timeout();
  return trip;
}

std::optional<Tick> NetworkLine::downward(Tick tick) const {
  Random dice = diceOfMessage(*this, tick, false);
  const Tick arrives = tick + timeOnTheWay(*this, dice);
  return dice.chance(loss) ? std::nullopt : std::optional(arrives);
}

Tick NetworkLine::learntAt(Tick tick) const {
  Tick soonest = kNever;
  for (; tick + latency < soonest; ++tick) soonest = std::min(soonest, downward(tick).value_or(kNever));
  return soonest;
}

Tick NetworkLine::learntBy(Tick now) const {
  Tick tick = std::max(now - latency, -1);
  while (tick >= 0 && downward(tick).value_or(kNever) > now) --tick;
  return tick;
}

}  // namespace gaslab::impl
