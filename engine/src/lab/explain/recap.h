#pragma once

#include "lab/recording.h"

namespace gaslab::impl {

/// Plays a life again before the witness that a batch has, so that the two cannot disagree.
Recap recapOf(const Recording& recording, ListedId unit, Tick tick);

}  // namespace gaslab::impl
