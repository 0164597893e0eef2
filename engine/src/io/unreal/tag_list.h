// `DefaultGameplayTags.ini`, and the files of `Config/Tags`.
#pragma once

#include "io/unreal/losses.h"

namespace gaslab::impl {

struct ListedTag {
  std::string name;
  std::string comment;
  Source source;
};

/// In the file's order. Throws Refusal if the file is about something else.
std::vector<ListedTag> readTagList(const SourceText& file, Losses& losses);
std::string writeTagList(const std::vector<ListedTag>& tags);

}  // namespace gaslab::impl
