// Runs a project's first scenario untraced. Prints, as JSON, the time of its ticks, the heap that its world holds, and
// how often it allocates in the second half of the run. Usage: footprint FILE
#include "heap.h"
#include "measuring.h"

using gaslab::bench::allocations;
using gaslab::bench::heapBytes;

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const gaslab::Project project = gaslab::bench::loadFile(argv[1]);
  const std::int64_t bytesBefore = heapBytes;
  gaslab::Run run(project, {.trace = false});
  const gaslab::Tick half = run.summary().lastTick / 2;

  double ms = gaslab::bench::millisecondsFor([&] { run.advance(half); });
  const std::int64_t allocationsBefore = allocations;
  // The last tick tests the expectations, which allocates.
  ms += gaslab::bench::millisecondsFor([&] { run.advance(half - 1); });
  const std::int64_t warmAllocations = allocations - allocationsBefore;
  const std::int64_t bytes = heapBytes - bytesBefore;
  ms += gaslab::bench::millisecondsFor([&] { run.advance(); });

  gaslab::bench::print({{"runMs", ms}, {"bytes", bytes}, {"warmAllocations", warmAllocations}});
  return run.summary().passed ? 0 : 1;
}
