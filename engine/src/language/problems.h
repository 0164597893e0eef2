#pragma once

#include <algorithm>
#include <vector>

#include "core/message.h"
#include "core/source.h"

namespace gaslab::impl {

struct Problem {
  Severity severity = Severity::Error;
  Source source;
  Message message;
};

/// What is wrong with a project.
struct Problems {
  /// Nobody reads more, and each may have cost a search for a suggestion.
  static constexpr std::size_t kMostErrors = 100;

  std::vector<Problem> items;
  std::size_t errors = 0;
  /// Nobody will read any of these.
  bool isHushed = false;

  void add(Source source, Message message) {
    if (errors++ < kMostErrors) items.push_back({Severity::Error, source, std::move(message)});
  }
  template <class... Arguments>
  void error(Source source, Msg code, const Arguments&... arguments) {
    add(source, say(code, arguments...));
  }
  template <class... Arguments>
  void warn(Source source, Msg code, const Arguments&... arguments) {
    if (items.size() < 2 * kMostErrors) items.push_back({Severity::Warning, source, say(code, arguments...)});
  }
  bool isFull() const { return isHushed || errors >= kMostErrors; }
};

/// Gives up on a file, an expression or a whole load.
struct Refusal : std::exception {
  Refusal(Source where, Message why) : source(where), message(std::move(why)) {}
  Source source;
  Message message;
};

}  // namespace gaslab::impl
