#include "sim/attributes/damage_parts.h"

#include "sim/flow/events.h"

namespace gaslab::impl {
namespace {

Number totalOf(const std::vector<DamagePart>& parts) {
  Number total;
  for (const DamagePart& part : parts) total = total + part.amount;
  return total;
}

void convertFrom(std::vector<DamagePart>& parts, DamageTypeId from, const std::vector<Conversion>& conversions) {
  const Number whole = partOf(parts, from).amount;
  Number asked;
  for (const Conversion& each : conversions) asked = asked + (each.from == from && !each.isExtra ? each.share : kZero);
  for (const Conversion& each : conversions) {
    if (each.from != from) continue;
    const Number moved = scaled(whole, each.share.millionths, (each.isExtra ? kOne : std::max(kOne, asked)).millionths);
    partOf(parts, each.to).amount = partOf(parts, each.to).amount + moved;
    if (!each.isExtra) partOf(parts, from).amount = partOf(parts, from).amount - moved;
  }
  if (asked >= kOne) partOf(parts, from).amount = kZero;
}

/// Each type is converted once, in the order that they were first named, so one may pass on what it has gained.
std::vector<DamagePart> converted(const Strike& strike) {
  std::vector<DamagePart> parts = strike.parts;
  std::vector<DamageTypeId> done;
  for (const Conversion& each : strike.conversions) {
    if (contains(done, each.from)) continue;
    done.push_back(each.from);
    convertFrom(parts, each.from, strike.conversions);
  }
  return parts;
}

/// Lets `$EVENT.hasTag` see the types that it has now, and no others.
void relabel(Sim& sim, Strike& strike) {
  const std::vector<DamagePart> parts = converted(strike);
  TagList tags = strike.tags ? sim.world.tagLists[strike.tags].items : TagList();
  for (const DamagePart& part : parts) {
    std::erase(tags, sim.model[part.type].tag);
    if (part.amount > kZero) tags.push_back(sim.model[part.type].tag);
  }
  strike.tags = withTags(sim, {}, tags);
  strike.type = std::ranges::max_element(parts, {}, &DamagePart::amount)->type;
}

}  // namespace

DamagePart& partOf(std::vector<DamagePart>& parts, DamageTypeId type) {
  const auto found = std::ranges::find(parts, type, &DamagePart::type);
  return found == parts.end() ? parts.emplace_back(DamagePart{type}) : *found;
}

std::vector<DamagePart> partsOf(const Strike& strike) {
  if (strike.parts.empty()) return {{strike.type, strike.amount}};
  std::vector<DamagePart> parts = converted(strike);
  const Number total = totalOf(parts);
  for (DamagePart& part : parts)
    part.amount = total == kZero ? kZero : scaled(part.amount, strike.amount.millionths, total.millionths);
  // The largest takes up what rounding has left over.
  DamagePart& largest = *std::ranges::max_element(parts, {}, &DamagePart::amount);
  largest.amount = largest.amount + strike.amount - totalOf(parts);
  return parts;
}

void setParts(Sim& sim, Strike& strike, std::vector<DamagePart> parts) {
  for (DamagePart& part : parts) part.amount = std::max(part.amount, kZero);
  strike.amount = totalOf(parts);
  strike.parts = std::move(parts);
  strike.conversions.clear();
  relabel(sim, strike);
}

void convert(Sim& sim, Strike& strike, Conversion conversion) {
  if (strike.parts.empty()) strike.parts = {{strike.type, std::max(strike.amount, kZero)}};
  const std::vector<DamagePart> before = converted(strike);
  const DamageTypeId from = conversion.from;
  for (const DamagePart& part : from ? std::vector{DamagePart{from}} : before) {
    conversion.from = part.type;
    if (part.type != conversion.to || conversion.isExtra) strike.conversions.push_back(conversion);
  }
  if (conversion.isExtra && totalOf(before) != kZero)
    strike.amount = scaled(strike.amount, totalOf(converted(strike)).millionths, totalOf(before).millionths);
  relabel(sim, strike);
}

}  // namespace gaslab::impl
