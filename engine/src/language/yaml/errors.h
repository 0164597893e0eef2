#pragma once

#include <string_view>

#include "language/problems.h"

namespace gaslab::impl {

/// Turns what the YAML parser says of a place into what someone did there, and its cure.
Refusal explainYamlError(const SourceText& file, std::size_t fileIndex, std::size_t position, std::string_view reason);

/// For text that starts with a `!`, which is a YAML tag, or was meant as "not". `hasContent` is whether YAML found
/// anything for the tag to stand on.
Message explainBang(std::string_view text, bool hasContent);

}  // namespace gaslab::impl
