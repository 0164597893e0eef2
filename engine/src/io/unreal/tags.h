// Between Unreal's list of tags and a project's `Tags`.
#pragma once

#include "io/unreal/tag_list.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// The text of a new file called `name`, with which the project loads as well as it did. Empty if no tag is new.
std::string importTags(const std::vector<ListedTag>& listed, const std::string& name, std::vector<SourceFile> project,
                       Losses& losses);

/// Those that the project's own files declare or use, by name.
std::vector<ListedTag> exportTags(const Build& build, Losses& losses);

}  // namespace gaslab::impl
