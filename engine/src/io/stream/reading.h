#pragma once

#include "io/json.h"
#include "io/stream/format.h"

namespace gaslab::host::stream {

template <class Type, class Key>
Type valueAt(const impl::Json& json, Key key) {
  return json.at(key).template get<Type>();
}

/// What `read` makes of the JSON. Any that is malformed, or lacks what it looks for, is damage.
template <class Read>
auto fromJson(std::string_view text, Read read) {
  try {
    return read(impl::Json::parse(text));
  } catch (const impl::Json::exception&) {
    refuseDamaged();
  }
}

}  // namespace gaslab::host::stream
