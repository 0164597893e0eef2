#include "results.h"

namespace gaslab::c {

void reserve(bool hasBuffer, std::size_t capacity, std::size_t* count, std::size_t size) {
  if (!hasBuffer && capacity > 0) refuseNull("the buffer");
  needed(count, "the count") = size;
  if (size > capacity) {
    throw Refusal(GASLAB_SHORT_BUFFER, "The buffer has room for " + std::to_string(capacity) + ", and needs room for " +
                                           std::to_string(size) + '.');
  }
}

void Lender::handOver(std::source_location function) {
  if (!loans_.empty()) context_.loans[function.function_name()] = std::move(loans_);
}

template <class Item>
Item* Lender::room(std::size_t count) {
  if (count == 0) return nullptr;
  const auto items = std::make_shared<std::vector<Item>>(count);
  loans_.push_back(items);
  return items->data();
}

const char* Lender::lend(const std::string& text) {
  char* copy = room<char>(text.size() + 1);
  text.copy(copy, text.size());
  return copy;
}

const char* const* Lender::lend(const std::vector<std::string>& texts) {
  const char** copies = room<const char*>(texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i) copies[i] = lend(texts[i]);
  return copies;
}

const gaslab_Value* Lender::lend(const host::Values& values) {
  auto* copies = room<gaslab_Value>(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) copies[i] = of(values[i]);
  return copies;
}

template <class Item>
bool Lender::fillIfListOf(gaslab_Value& out, const host::Value& value) {
  const auto* list = std::get_if<std::vector<Item>>(&value);
  if (!list) return false;
  auto* items = room<gaslab_Value>(list->size());
  for (std::size_t i = 0; i < list->size(); ++i) items[i] = valueOf("", Item((*list)[i]));
  out.kind = GASLAB_VALUE_LIST;
  out.items = items;
  out.itemCount = list->size();
  return true;
}

gaslab_Value Lender::valueOf(std::string_view name, const host::Value& value) {
  gaslab_Value out{.name = of(name), .kind = static_cast<gaslab_ValueKind>(value.index()), .text = of("")};
  if (fillIfListOf<Number>(out, value) || fillIfListOf<bool>(out, value) || fillIfListOf<std::string>(out, value) ||
      fillIfListOf<host::Point>(out, value))
    return out;
  if (const auto* number = std::get_if<Number>(&value)) out.number = of(*number);
  if (const auto* flag = std::get_if<bool>(&value)) out.flag = *flag;
  if (const auto* text = std::get_if<std::string>(&value)) out.text = of(*text);
  if (const auto* point = std::get_if<host::Point>(&value)) out.point = of(*point);
  if (const auto* effect = std::get_if<host::EffectId>(&value)) out.effect = of(*effect);
  if (const auto* units = std::get_if<std::vector<host::UnitId>>(&value)) {
    auto* ids = room<gaslab_UnitId>(units->size());
    for (std::size_t i = 0; i < units->size(); ++i) ids[i] = of((*units)[i]);
    out.units = ids;
    out.unitCount = units->size();
  }
  return out;
}

gaslab_Value Lender::of(const host::NamedValue& named) { return valueOf(named.name, named.value); }

gaslab_Message Lender::of(const Message& message) {
  return {.text = lend(message.text),
          .code = of(message.code),
          .args = lend(message.args),
          .argCount = message.args.size()};
}

gaslab_Diagnostic Lender::of(const Diagnostic& diagnostic) {
  const Place place = diagnostic.place.value_or(Place{});
  return {.severity = of(diagnostic.severity),
          .hasPlace = diagnostic.place.has_value(),
          .place = {of(place.file), place.line, place.column, place.endLine, place.endColumn},
          .hasTick = diagnostic.tick.has_value(),
          .tick = diagnostic.tick.value_or(0),
          .message = of(diagnostic.message)};
}

gaslab_SourceFile Lender::of(const SourceFile& file) { return {lend(file.name), lend(file.text), file.text.size()}; }

gaslab_Loss Lender::of(const host::Loss& loss) {
  return {.kind = of(loss.kind), .name = lend(loss.name), .unit = of(loss.unit), .message = of(loss.message)};
}

gaslab_UnitView Lender::of(const host::UnitView& view) {
  return {.team = of(view.team),
          .present = view.present,
          .alive = view.alive,
          .level = of(view.level),
          .position = of(view.position),
          .facing = of(view.facing),
          .owner = of(view.owner),
          .radius = of(view.radius),
          .timeScale = of(view.timeScale),
          .canMove = view.canMove,
          .busy = view.busy,
          .shield = of(view.shield)};
}

gaslab_EffectView Lender::of(const host::EffectView& view) {
  return {.instance = of(view.instance),
          .effect = of(view.effect),
          .name = of(view.name),
          .look = of(view.look),
          .source = of(view.source),
          .level = of(view.level),
          .stacks = view.stacks,
          .active = view.active,
          .hidden = view.hidden,
          .hasRemaining = view.remaining.has_value(),
          .remaining = of(view.remaining.value_or(Number{})),
          .hasDuration = view.duration.has_value(),
          .duration = of(view.duration.value_or(Number{})),
          .hasShield = view.shield.has_value(),
          .shield = of(view.shield.value_or(Number{}))};
}

gaslab_AbilityView Lender::of(const host::AbilityView& view) {
  return {.ability = of(view.ability),
          .name = of(view.name),
          .look = of(view.look),
          .targeting = of(view.targeting),
          .granted = view.granted,
          .active = view.active,
          .hasButton = view.hasButton,
          .hearsRelease = view.hearsRelease,
          .affordable = view.affordable,
          .ready = view.ready,
          .level = of(view.level),
          .cooldown = of(view.cooldown),
          .fullCooldown = of(view.fullCooldown),
          .hasCharges = view.charges.has_value(),
          .charges = view.charges.value_or(0),
          .hasMaxCharges = view.maxCharges.has_value(),
          .maxCharges = view.maxCharges.value_or(0),
          .hasRange = view.range.has_value(),
          .range = of(view.range.value_or(Number{}))};
}

gaslab_CostView Lender::of(const host::CostView& view) { return {of(view.attribute), of(view.name), of(view.amount)}; }

gaslab_CastView Lender::of(const host::CastView& view) {
  const ArenaTimer timer = view.timer.value_or(ArenaTimer{});
  return {.ability = of(view.ability),
          .name = of(view.name),
          .phase = of(view.phase),
          .hidden = view.hidden,
          .hasTimer = view.timer.has_value(),
          .timer = {.elapsed = of(timer.elapsed), .total = of(timer.total)},
          .target = of(view.target),
          .point = of(view.point)};
}

gaslab_Reason Lender::of(const host::Reason& reason) {
  return {of(reason.result), of(reason.message), lend(reason.causes), reason.causes.size()};
}

gaslab_ProjectileView Lender::of(const host::ProjectileView& view) {
  return {.serial = view.serial,
          .name = of(view.name),
          .look = of(view.look),
          .owner = of(view.owner),
          .position = of(view.position),
          .facing = of(view.facing),
          .radius = of(view.radius)};
}

gaslab_AreaView Lender::of(const host::AreaView& view) {
  const Shape& shape = view.shape;
  return {.serial = view.serial,
          .name = of(view.name),
          .owner = of(view.owner),
          .shape = {.kind = of(shape.kind),
                    .x = of(shape.x),
                    .y = of(shape.y),
                    .facing = of(shape.facing),
                    .radius = of(shape.radius),
                    .length = of(shape.length),
                    .width = of(shape.width),
                    .angle = of(shape.angle)}};
}

gaslab_WallView Lender::of(const host::WallView& view) {
  return {
      .wall = of(view.wall), .from = of(view.from), .to = of(view.to), .owner = of(view.owner), .name = of(view.name)};
}

gaslab_Event Lender::of(const host::Event& event) {
  return {.kind = of(event.kind),
          .tick = event.tick,
          .unit = of(event.unit),
          .other = of(event.other),
          .subject = of(event.subject),
          .amount = of(event.amount),
          .ability = of(event.ability),
          .effect = of(event.effect),
          .critical = event.critical};
}

gaslab_Cue Lender::of(const host::Cue& cue) {
  return {.phase = of(cue.phase),
          .tick = cue.tick,
          .name = of(cue.name),
          .unit = of(cue.unit),
          .source = of(cue.source),
          .serial = cue.serial,
          .parameters = lend(cue.parameters),
          .parameterCount = cue.parameters.size()};
}

gaslab_TagChange Lender::of(const host::TagChange& change) {
  return {of(change.unit), of(change.tag), of(change.name), change.added, change.count};
}

gaslab_AttributeChange Lender::of(const host::AttributeChange& change) {
  return {.unit = of(change.unit),
          .attribute = of(change.attribute),
          .name = of(change.name),
          .baseBefore = of(change.baseBefore),
          .base = of(change.base),
          .currentBefore = of(change.currentBefore),
          .current = of(change.current)};
}

gaslab_Call Lender::of(const host::Call& call) {
  return {.arguments = lend(call.arguments),
          .argumentCount = call.arguments.size(),
          .self = of(call.self),
          .target = of(call.target),
          .point = of(call.point),
          .level = of(call.level)};
}

gaslab_PendingChange Lender::of(const host::PendingChange& change) {
  return {.unit = of(change.unit), .attribute = of(change.attribute), .from = of(change.from), .to = of(change.to)};
}

gaslab_PendingMove Lender::of(const host::PendingMove& move) {
  return {.unit = of(move.unit),
          .kind = of(move.kind),
          .from = of(move.from),
          .to = of(move.to),
          .radius = of(move.radius),
          .source = of(move.source),
          .ability = of(move.ability),
          .throughWalls = move.throughWalls};
}

gaslab_PendingFlight Lender::of(const host::PendingFlight& flight) {
  return {.serial = flight.serial,
          .name = of(flight.name),
          .owner = of(flight.owner),
          .from = of(flight.from),
          .to = of(flight.to),
          .radius = of(flight.radius),
          .tracking = flight.tracking};
}

}  // namespace gaslab::c
