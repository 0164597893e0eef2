// What the C++ API answers, as a game in C gets it.
#pragma once

#include <source_location>

#include "context.h"

namespace gaslab::c {

/// Converts results, and owns what they point to until that is handed to the context.
class Lender {
 public:
  explicit Lender(gaslab_Context& context) : context_(context) {}

  /// Has the context keep the loans, in place of that function's last.
  void handOver(std::source_location function);

  template <class Plain>
    requires std::is_arithmetic_v<Plain> || std::is_enum_v<Plain>
  static auto of(Plain value) {
    return static_cast<std::conditional_t<std::is_enum_v<Plain>, std::int32_t, Plain>>(value);
  }
  static gaslab_Number of(Number number) { return number.millionths; }
  static gaslab_Point of(host::Point point) { return {of(point.x), of(point.y)}; }
  static gaslab_AbilityId of(host::AbilityId id) { return {id.value}; }
  static gaslab_AttributeId of(host::AttributeId id) { return {id.value}; }
  static gaslab_AttributeSetId of(host::AttributeSetId id) { return {id.value}; }
  static gaslab_EffectId of(host::EffectId id) { return {id.value}; }
  static gaslab_PresetId of(host::PresetId id) { return {id.value}; }
  static gaslab_TagId of(host::TagId id) { return {id.value}; }
  static gaslab_UnitId of(host::UnitId id) { return {id.value}; }
  static gaslab_InstanceId of(host::InstanceId id) { return {id.value}; }
  static gaslab_PreparedId of(host::PreparedId id) { return {id.value}; }
  static gaslab_WallId of(host::WallId id) { return {id.value}; }
  static gaslab_Applied of(host::Applied applied) { return {applied.landed, of(applied.instance)}; }
  gaslab_Name of(std::string_view name) { return context_.nameOf(name); }

  gaslab_Value of(const host::NamedValue& named);
  gaslab_Message of(const Message& message);
  gaslab_Diagnostic of(const Diagnostic& diagnostic);
  gaslab_SourceFile of(const SourceFile& file);
  gaslab_Loss of(const host::Loss& loss);

  gaslab_Look of(const Look& look) { return {of(look.color), of(look.icon)}; }
  gaslab_UnitView of(const host::UnitView& view);
  gaslab_EffectView of(const host::EffectView& view);
  gaslab_AbilityView of(const host::AbilityView& view);
  gaslab_CostView of(const host::CostView& view);
  gaslab_CastView of(const host::CastView& view);
  gaslab_Reason of(const host::Reason& reason);
  gaslab_ProjectileView of(const host::ProjectileView& view);
  gaslab_AreaView of(const host::AreaView& view);
  gaslab_WallView of(const host::WallView& view);

  gaslab_Event of(const host::Event& event);
  gaslab_Cue of(const host::Cue& cue);
  gaslab_TagChange of(const host::TagChange& change);
  gaslab_AttributeChange of(const host::AttributeChange& change);

  gaslab_Call of(const host::Call& call);
  static gaslab_PendingChange of(const host::PendingChange& change);
  gaslab_PendingMove of(const host::PendingMove& move);
  gaslab_PendingFlight of(const host::PendingFlight& flight);

  const gaslab_Value* lend(const host::Values& values);

 private:
  template <class Item>
  Item* room(std::size_t count);
  const char* lend(const std::string& text);
  const char* const* lend(const std::vector<std::string>& texts);
  gaslab_Value valueOf(std::string_view name, const host::Value& value);
  template <class Item>
  bool fillIfListOf(gaslab_Value& out, const host::Value& value);

  gaslab_Context& context_;
  Loans loans_;
};

/// Throws unless there is room. Either way, the caller learns the size.
void reserve(bool hasBuffer, std::size_t capacity, std::size_t* count, std::size_t size);

/// A caller's buffer.
template <class Item>
struct Buffer {
  Buffer(Item* first, std::size_t room, std::size_t* size,
         std::source_location caller = std::source_location::current())
      : items(first), capacity(room), count(size), function(caller) {}

  Item* items;
  std::size_t capacity;
  std::size_t* count;
  /// That of the API whose buffer it is.
  std::source_location function;

  template <class Source>
  void fill(gaslab_Context& context, const std::vector<Source>& sources) const {
    reserve(items != nullptr, capacity, count, sources.size());
    Lender lender(context);
    for (std::size_t i = 0; i < sources.size(); ++i) items[i] = lender.of(sources[i]);
    lender.handOver(function);
  }
  void fill(gaslab_Context& /*context*/, const std::string& text) const {
    reserve(items != nullptr, capacity, count, text.size() + 1);
    std::copy_n(text.c_str(), text.size() + 1, items);
  }
  void fill(gaslab_Context& /*context*/, const std::vector<std::uint8_t>& bytes) const {
    reserve(items != nullptr, capacity, count, bytes.size());
    std::copy_n(bytes.data(), bytes.size(), items);
  }
};

/// A command's result, which the caller may not want.
template <class Out, class Result>
void store(Out* out, Result result) {
  if (out) *out = Lender::of(result);
}

}  // namespace gaslab::c
