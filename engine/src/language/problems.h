#pragma once

#include <algorithm>
#include <vector>

#include "core/message.h"
#include "core/source.h"

namespace gaslab::impl {

struct Edit {
  Source source;
  std::string text;
};

/// One way to cure a problem, by edits of one file. With none, it cannot be offered.
struct Remedy {
  /// What it writes, in a few words of YAML.
  std::string summary;
  std::vector<Edit> edits;
  /// It spells out what the text says as it stands, where the others write what was more likely meant.
  bool keepsMeaning = false;
};

using Remedies = std::vector<Remedy>;

inline Remedy keeping(Remedy remedy) {
  remedy.keepsMeaning = true;
  return remedy;
}

/// Both, summed up as the first is.
inline Remedy operator+(Remedy first, const Remedy& second) {
  if (first.edits.empty()) return second;
  first.edits.insert(first.edits.end(), second.edits.begin(), second.edits.end());
  return first;
}

struct Problem {
  Severity severity = Severity::Error;
  Source source;
  Message message;
  Remedies remedies;
};

/// What is wrong with a project.
struct Problems {
  /// Nobody reads more, and each may have cost a search for a suggestion.
  static constexpr std::size_t kMostErrors = 100;

  std::vector<Problem> items;
  std::size_t errors = 0;
  /// Those of the errors that leave the model sound.
  std::size_t slips = 0;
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
  /// For what can run, but is almost surely not what was meant. One of its remedies must keep its meaning, as that is
  /// how projects that were stored before it was an error still open.
  template <class FindRemedies>
  void slip(Source source, Message message, FindRemedies findRemedies) {
    ++slips;
    if (errors++ < kMostErrors) items.push_back({Severity::Error, source, std::move(message), findRemedies()});
  }
  bool isBroken() const { return errors > slips; }
  bool isFull() const { return isHushed || errors >= kMostErrors; }
};

/// Gives up on a file, an expression or a whole load.
struct Refusal : std::exception {
  Refusal(Source where, Message why) : source(where), message(std::move(why)) {}
  Source source;
  Message message;
};

}  // namespace gaslab::impl
