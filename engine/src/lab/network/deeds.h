// What a prediction did, and so what is taken back with it.
#pragma once

#include <span>

#include "lab/network/input.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// As many as anyone would read of one command.
inline constexpr std::size_t kMostDeeds = 12;

/// For each of these commands' events, the first things that have come of it in this world, by the causes in its trace.
std::vector<std::vector<Deed>> deedsOf(const Sim& sim, std::span<const EventRef> commands,
                                       std::size_t most = kMostDeeds);
Message wordsFor(const Model& model, const Deed& deed);

}  // namespace gaslab::impl
