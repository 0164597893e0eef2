#pragma once

#include <set>
#include <vector>

#include "core/message.h"
#include "core/source.h"
#include "core/text.h"

namespace gaslab::impl {

/// What a conversion could not carry over. Unlike a load's warnings these have no cap, as none may go unnamed.
struct Losses {
  Sources sources;
  std::vector<Diagnostic> diagnostics;

  template <class... Arguments>
  void warn(Source source, Msg code, const Arguments&... arguments) {
    diagnostics.push_back({Severity::Warning, say(code, arguments...), sources.place(source)});
  }
};

/// Like things, which one warning names at the place of the first.
class LossList {
 public:
  void add(Source source, std::string name) {
    if (names_.empty()) first_ = source;
    if (seen_.insert(name).second) names_.push_back(std::move(name));
  }
  void report(Losses& losses, Msg code) const {
    if (!names_.empty()) losses.warn(first_, code, joined(names_));
  }

 private:
  Source first_;
  std::vector<std::string> names_;
  std::set<std::string> seen_;
};

}  // namespace gaslab::impl
