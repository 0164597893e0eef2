// New values for written numbers. Tables are folded into the code that reads them, so the text is loaded again.
#pragma once

#include "gaslab/run.h"
#include "lab/numbers/written_numbers.h"

namespace gaslab::impl {

struct NumberSetting {
  const WrittenNumber* number = nullptr;
  /// A factor, if `isFactor` says so.
  Override given;
};

struct Rewritten {
  /// In order. No line moves, and a number that keeps its value has none.
  std::vector<Edit> edits;
  /// Without a scenario that was made up.
  std::shared_ptr<const Build> build;
};

inline bool isFactor(const Override& given) { return given.name.ends_with('*'); }

/// Throws UsageError for a value that a file could not have.
Rewritten rewritten(const std::shared_ptr<const Build>& build, std::span<const NumberSetting> settings);

}  // namespace gaslab::impl
