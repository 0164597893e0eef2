#pragma once

#include <string>
#include <vector>

#include "gaslab/project.h"

namespace gaslab::cli {

/// The value of a link's `#p=`, as docs/formats.md sets it out. Throws if the page would refuse it.
std::string packProject(std::string title, const std::vector<SourceFile>& files);

}  // namespace gaslab::cli
