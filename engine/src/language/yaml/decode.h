#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/message.h"

namespace gaslab::impl {

struct Decoded {
  /// UTF-8 with `\n` line ends and no byte order mark. What could not be read has become U+FFFD.
  std::string text;
  /// The first such place.
  std::optional<std::size_t> faultAt;
  Msg fault = Msg::NotUtf8;
};

/// Takes UTF-8, or UTF-16 with a byte order mark, with any kind of line end.
Decoded decode(std::string_view bytes);

}  // namespace gaslab::impl
