#include "simulate/progress.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <string>
#include <utility>

namespace gaslab::cli {
namespace {

constexpr std::chrono::milliseconds kPause{250};
constexpr const char* kClearLine = "\r\x1b[K";

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal's handler can reach nothing else.
std::atomic<bool> cancelled = false;

bool showsErrorsInTerminal() {
#ifdef _WIN32
  return _isatty(_fileno(stderr)) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

void cancel(int signal) {
  cancelled = true;
  std::signal(signal, SIG_DFL);
}

}  // namespace

bool isCancelled() { return cancelled; }

Progress::Progress(bool isAskedFor)
    : isTerminal_(showsErrorsInTerminal()),
      isOn_(isAskedFor || isTerminal_),
      due_(isAskedFor ? Clock::now() : Clock::now() + kPause) {
  std::signal(SIGINT, cancel);
}

void Progress::add(int runs) {
  done_ += runs;
  if (!isOn_ || Clock::now() < due_) return;
  due_ = Clock::now() + kPause;
  // How long a search takes is only guessed.
  const std::int64_t percent = 100 * done_ / std::max(total_, done_ + 1);
  const std::string line = std::to_string(percent) + "%, " + std::to_string(done_) + " runs";
  // In one piece, as standard error has no buffer, and a program that reads it would get parts of a line.
  std::cerr << (isTerminal_ ? kClearLine + line : line + '\n');
  isShown_ = isTerminal_;
}

void Progress::finish() {
  if (std::exchange(isShown_, false)) std::cerr << kClearLine;
}

}  // namespace gaslab::cli
