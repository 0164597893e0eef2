#include "lab/keyframes.h"

#include <algorithm>

#include "lab/scenarios/player.h"

namespace gaslab::impl {
namespace {

/// A world's size, in units' worth of memory.
std::int64_t weightOf(const WorldState& world) {
  constexpr std::size_t kThingsPerUnit = 8;
  const std::size_t things = std::size_t{world.effects.capacity()} + world.sequences.capacity() +
                             world.projectiles.capacity() + world.zones.capacity() + world.casts.capacity() +
                             world.frames.capacity();
  return 1 + world.units.size() + static_cast<std::int64_t>(things / kThingsPerUnit);
}

}  // namespace

void Keyframes::offer(const host::Session& session) {
  const WorldState& world = session.sim->world;
  constexpr std::int64_t kMostWeight = 50'000;
  constexpr std::int64_t kMostKeyframes = 256;
  // Keeps copying a small share of a run's time.
  constexpr std::int64_t kStepsPerWeight = 50;

  const std::int64_t work = world.steps - (worlds_.empty() ? 0 : worlds_.back()->world.steps);
  if (work < spacing_) return;
  const std::int64_t weight = weightOf(world);
  if (work < weight * kStepsPerWeight) return;

  spacing_ = std::max(spacing_, weight * kStepsPerWeight);
  worlds_.push_back(std::make_unique<host::Saved>(session.save()));
  while (std::ssize(worlds_) > std::clamp<std::int64_t>(kMostWeight / weight, 2, kMostKeyframes)) thin();
}

void Keyframes::thin() {
  // The start of the run counts as the keyframe before the first.
  const std::size_t kept = worlds_.size() / 2;
  for (std::size_t i = 0; i < kept; ++i) worlds_[i] = std::move(worlds_[2 * i + 1]);
  worlds_.resize(kept);
  spacing_ *= 2;
}

void Keyframes::dropAfter(Tick ticks) {
  while (!worlds_.empty() && ticksOver(worlds_.back()->world) > ticks) worlds_.pop_back();
}

const host::Saved* Keyframes::latestWithin(Tick ticks) const {
  const auto later =
      std::ranges::upper_bound(worlds_, ticks, {}, [](const auto& saved) { return ticksOver(saved->world); });
  return later == worlds_.begin() ? nullptr : std::prev(later)->get();
}

}  // namespace gaslab::impl
