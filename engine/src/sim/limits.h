// Bounds on what a project can make a run do. Those that a caller may choose are in `Limits`.
#pragma once

#include <cstddef>
#include <cstdint>

#include "gaslab/number.h"

namespace gaslab::impl {

/// Triggers set off by triggers, as the rules have it.
inline constexpr int kMaxChain = 64;
/// Handlers inside handlers, which live on the machine's stack: room for a full chain of four levels a link.
inline constexpr std::size_t kMaxNesting = 256;
/// Attributes that wait on one another while they are worked out, which also live on the machine's stack.
inline constexpr int kMaxAttributeDepth = 200;
/// Steps that one command, beat or wake-up may lead to, and more for each unit, as it may visit them all.
inline constexpr std::int64_t kMaxStepsAtOnce = 200'000;
inline constexpr std::int64_t kStepsAtOncePerUnit = 100;
/// Looking over a crowd is quick, and is no sign of a loop: it takes this much of it to count as one of those steps.
inline constexpr std::size_t kBulkPerStep = 32;
/// And more for each unit that hears a death, as a whole crowd may hear each of its own die.
inline constexpr std::int64_t kStepsOfAReply = 16;
/// A run that keeps being cut off ends, once this many steps have gone into what was cut.
inline constexpr std::int64_t kMaxWastedSteps = 2'000'000;
/// Each application looks through its target's instances, so very many would make it crawl.
inline constexpr std::size_t kMaxEffectsOnUnit = 5'000;
/// Effects, sequences, projectiles and areas alive at once, and more for each unit.
inline constexpr std::int64_t kMaxLiveThings = 100'000;
inline constexpr std::int64_t kLiveThingsPerUnit = 100;
/// Summons alive at once, and summoners behind any one of them.
inline constexpr std::size_t kMaxSummons = 1'000;
inline constexpr int kMaxSummonGenerations = 64;
/// A unit that has gone can be asked about for this long, and for as long as anything in the world refers to it.
inline constexpr Number kSecondsRemembered = Number::whole(10);
/// A `PeriodExecution` may have one of its own; snapshots are taken ahead for this many.
inline constexpr int kMaxPayloadDepth = 4;

/// Modified numbers of abilities whose magnitudes read one another. Past it, they are read as they are written.
inline constexpr std::size_t kMaxStatDepth = 3;

/// Casts of one `PerExecution` ability that a unit may have running, as each new one looks through them all.
inline constexpr int kMaxOverlappingCasts = 256;

/// The casts that a trigger with `OncePerCast` remembers.
inline constexpr std::size_t kMaxAnsweredCasts = 64;

inline constexpr std::size_t kMaxListItems = 1'000;

/// A clock that ran faster could reach `kNever` within a run.
inline constexpr Number kFastestClock = Number::whole(100);

}  // namespace gaslab::impl
