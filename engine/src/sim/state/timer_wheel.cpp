#include "sim/state/timer_wheel.h"

#include <algorithm>

namespace gaslab::impl {
namespace {

/// Timers are set by things that themselves ran oldest first, so a bucket is usually a few sorted runs.
void sortByAge(std::vector<Timer>& timers, std::vector<Timer>& scratch) {
  constexpr int kMostMerges = 4;
  const auto older = [](const Timer& a, const Timer& b) { return a.age < b.age; };
  auto sortedEnd = std::is_sorted_until(timers.begin(), timers.end(), older);
  for (int merges = 0; sortedEnd != timers.end(); ++merges) {
    // Timers of one age and phase belong to one thing and mean the same, so their order cannot matter.
    if (merges == kMostMerges) return std::sort(timers.begin(), timers.end(), older);
    const auto runEnd = std::is_sorted_until(sortedEnd, timers.end(), older);
    scratch.resize(std::max(scratch.size(), timers.size()));
    const auto merged = std::merge(timers.begin(), sortedEnd, sortedEnd, runEnd, scratch.begin(), older);
    std::copy(scratch.begin(), merged, timers.begin());
    sortedEnd = runEnd;
  }
}

}  // namespace

void TimerWheel::extend(Bucket& bucket) {
  if (firstFree_ == kNoIndex) {
    firstFree_ = blocks_.size();
    blocks_.add();
  }
  const std::uint32_t block = std::exchange(firstFree_, blocks_[firstFree_].next);
  (bucket.count == 0 ? bucket.first : blocks_[bucket.last].next) = block;
  bucket.last = block;
}

std::vector<Timer> TimerWheel::all() const {
  std::vector<Timer> timers;
  timers.reserve(size_);
  for (const Bucket& each : buckets_) {
    for (std::uint32_t i = 0, block = each.first; i < each.count; ++i) {
      if (i > 0 && i % kBlockSize == 0) block = blocks_[block].next;
      timers.push_back(blocks_[block].timers[i % kBlockSize]);
    }
  }
  return timers;
}

void TimerWheel::take(Tick tick, Phase phase, std::vector<Timer>& due, std::vector<Timer>& scratch) {
  Bucket& timers = bucket(tick, phase);
  due.clear();
  due.reserve(timers.count);
  sift(timers, [&](const Timer& timer) {
    if (timer.tick != tick) return false;
    due.push_back(timer);
    return true;
  });
  sortByAge(due, scratch);
}

}  // namespace gaslab::impl
