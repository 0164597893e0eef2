// A release may refuse what an earlier one ran, where that almost surely did not do what was meant. Each such error
// has a fix that spells out what the text meant then.
#pragma once

#include <string>
#include <vector>

#include "gaslab/fields.h"
#include "gaslab/project.h"

namespace gaslab {

struct Upgrade {
  struct Change {
    /// Its place is in the text as it was when this change was made.
    Diagnostic error;
    /// What was written for it, in a few words of YAML.
    std::string summary;

    GASLAB_FIELDS(error, summary)
  };

  /// Those that changed, each with the encoding and the line ends that it had.
  std::vector<SourceFile> files;
  std::vector<Change> changes;

  GASLAB_FIELDS(files, changes)
};

/// Applies every fix that keeps a project's meaning. Errors that have none are left.
Upgrade upgrade(const std::vector<SourceFile>& files);

}  // namespace gaslab
