#include "simulate/threads.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace gaslab::cli {

void playAll(Batch& batch, int runs, [[maybe_unused]] int jobs, Progress* progress) {
  // Few enough that the threads finish together.
  const int runsAtOnce = std::clamp(runs / 256, 1, 64);
  std::atomic<int> next = 0;
  std::mutex adding;
  const auto work = [&] {
    for (int first = next.fetch_add(runsAtOnce); first < runs && !isCancelled(); first = next.fetch_add(runsAtOnce)) {
      const int count = std::min(runsAtOnce, runs - first);
      const BatchPart part = batch.play(first, count);
      const std::scoped_lock lock(adding);
      batch.add(part);
      if (progress) progress->add(count);
    }
  };
#ifdef __EMSCRIPTEN__
  work();
#else
  const int threads = std::min(runs, jobs > 0 ? jobs : static_cast<int>(std::thread::hardware_concurrency()));
  std::vector<std::future<void>> others;
  for (int started = 1; started < threads; ++started) others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
#endif
}

}  // namespace gaslab::cli
