// A scenario's balance tests, and the run errors of a batch.
#pragma once

#include "gaslab/batch.h"
#include "loaded.h"

namespace gaslab::cli {

/// Plays as many runs as they ask for, which is none if the scenario has no such test.
BatchSummary runBalanceTests(const Project& project, const RunOptions& options);
bool isBalanced(const BatchSummary& summary);
void reportBalance(const Loaded& loaded, const BatchSummary& summary);

/// Prints the first faulty run's errors, and says whether there was none. `overrides` are those that it ran with.
bool reportFaults(const Loaded& loaded, const BatchSummary& summary, const RunOptions& options = {});

}  // namespace gaslab::cli
