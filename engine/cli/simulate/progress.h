// A study's progress on standard error, and Ctrl+C.
#pragma once

#include <chrono>
#include <cstdint>

namespace gaslab::cli {

/// Whether Ctrl+C has been pressed while there was a Progress. A second one ends the program at once.
bool isCancelled();

class Progress {
 public:
  /// Unless it is asked for, it shows only on a terminal, and only once there has been some wait.
  explicit Progress(bool isAskedFor);

  void expect(std::int64_t runs) { total_ = runs; }
  void add(int runs);
  /// Leaves the line free for other output.
  void finish();

 private:
  using Clock = std::chrono::steady_clock;

  bool isTerminal_;
  bool isOn_;
  bool isShown_ = false;
  std::int64_t total_ = 0;
  std::int64_t done_ = 0;
  Clock::time_point due_;
};

}  // namespace gaslab::cli
