#include "model/defs/table.h"

#include "core/text.h"

namespace gaslab::impl {

namespace {

std::optional<std::size_t> slotIn(const std::map<std::string, std::size_t, std::less<>>& slots, std::string_view name) {
  const auto found = slots.find(tableKeyOf(name));
  return found == slots.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::optional<std::size_t> TableDef::findColumn(std::string_view written) const { return slotIn(columnSlots, written); }

std::optional<std::size_t> TableDef::findRow(std::string_view written) const { return slotIn(rowSlots, written); }

const TableValue& TableDef::valueAt(std::size_t row, std::size_t column) const {
  const bool isStepped = isByLevel && interpolation.value_or(Interpolation::Stepped) == Interpolation::Stepped;
  const auto isGap = [&] { return isStepped && rows[row].cells[column].isEmpty; };
  while (isGap() && row > 0) --row;
  while (isGap() && row + 1 < rows.size()) ++row;
  return rows[row].cells[column];
}

std::string tableKeyOf(std::string_view name) {
  std::string key = lowerCase(name);
  std::erase_if(key, [](char c) { return c == '_' || c == ' '; });
  return key;
}

}  // namespace gaslab::impl
