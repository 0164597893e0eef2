// What a prediction did, and so what is taken back with it.
#pragma once

#include <span>

#include "lab/network/input.h"
#include "sim/sim.h"

namespace gaslab::impl {

/// For each of these inputs, the first few things that came of it in this world, by the causes in its trace.
std::vector<std::vector<Deed>> deedsOf(const Sim& sim, std::span<const Input> inputs);
Message wordsFor(const Model& model, const Deed& deed);

}  // namespace gaslab::impl
