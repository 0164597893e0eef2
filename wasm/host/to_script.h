// The host API's answers as plain JavaScript values, with the field names that they have in C++.
#pragma once

#include <emscripten/val.h>

#include "gaslab/host.h"

namespace gaslab::host::script {

using emscripten::val;

inline val written(bool flag) { return val(flag); }
inline val written(int count) { return val(count); }
/// For a serial, which fits a double.
inline val written(std::uint64_t serial) { return val(static_cast<double>(serial)); }
inline val written(Number number) { return val(number.toDouble()); }
inline val written(std::string_view text) { return val(std::string(text)); }
inline val written(const std::string& text) { return val(text); }

val written(CastResult result);
val written(const Point& point);
val written(const Values& values);
val written(const Applied& applied);
val written(const UnitView& unit);
val written(const EffectView& effect);
val written(const AbilityView& ability);
val written(const ProjectileView& projectile);
val written(const Shape& shape);
val written(const AreaView& area);
val written(const Event& event);
val written(const Cue& cue);
val written(const TagChange& change);
val written(const AttributeChange& change);
val written(const PendingChange& change);
val written(const Call& call);
val written(const Place& place);
val written(const Message& message);
val written(const Diagnostic& diagnostic);
val written(const Snapshot& snapshot);

/// Null for the id of nothing.
template <class Subject>
val written(Id<Subject> id) {
  return id ? written(id.value) : val::null();
}

template <class Item>
val written(const std::optional<Item>& item) {
  return item ? written(*item) : val::null();
}

template <class Item>
val written(const std::vector<Item>& items) {
  val array = val::array();
  for (const Item& item : items) array.call<void>("push", written(item));
  return array;
}

/// A world's `userData` points at a JavaScript value.
inline val userDataAt(const void* userData) { return userData ? *static_cast<const val*>(userData) : val::undefined(); }

}  // namespace gaslab::host::script
