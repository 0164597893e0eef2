// What a game passes in, as the C++ API takes it. A null definition gives the defaults.
#pragma once

#include "context.h"

namespace gaslab::c {

template <class Item>
std::span<const Item> arrayFrom(const Item* items, std::size_t count, const char* what) {
  if (!items && count > 0) refuseNull(what);
  return {items, count};
}

std::string_view textFrom(const char* text, const char* what);
/// Empty if it is null.
std::string optionalText(const char* text);

host::Point from(gaslab_Point point);
std::optional<host::Point> from(const gaslab_Point* point);
std::optional<Number> from(const gaslab_Number* number);
host::CastDef from(const gaslab_CastDef* def);
host::EffectDef from(const gaslab_EffectDef* def);
host::UnitDef from(const gaslab_UnitDef* def);
host::WorldDef from(const gaslab_WorldDef* def);
std::vector<host::UnitId> unitsFrom(const gaslab_UnitId* units, std::size_t count);

}  // namespace gaslab::c
