#pragma once

#include <span>

namespace gaslab::impl {

struct BuiltInWording {
  const char* code;
  /// Null if this build has left it out.
  const char* text;
};

/// By `Msg`.
std::span<const BuiltInWording> englishWording();

}  // namespace gaslab::impl
