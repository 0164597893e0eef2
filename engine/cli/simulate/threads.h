#pragma once

#include "gaslab/batch.h"
#include "simulate/progress.h"

namespace gaslab::cli {

/// Plays a batch's first runs on this many threads; 0 means one for each core. WebAssembly has only the one.
void playAll(Batch& batch, int runs, int jobs, Progress* progress = nullptr);

}  // namespace gaslab::cli
