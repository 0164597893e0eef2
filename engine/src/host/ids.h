#pragma once

#include "core/message.h"
#include "gaslab/host/values.h"
#include "sim/sim.h"

namespace gaslab::host {

using impl::Msg;

template <class... Arguments>
[[noreturn]] void refuse(Msg code, const Arguments&... arguments) {
  throw UsageError(impl::say(code, arguments...).text);
}

// A game's id is an index with a stamp, which tells what it indexes and in which project or timeline.

enum class IdKind : std::uint8_t { Unit, Ability, Attribute, AttributeSet, Effect, Preset, Tag };

inline constexpr int kIndexBits = 28;

/// Throws, with a suggestion, unless exactly one thing of that kind has the name. Not for units.
std::uint32_t indexNamed(const impl::Model& model, IdKind kind, std::string_view name);
const std::string& nameAt(const impl::Model& model, IdKind kind, std::uint32_t index);

UnitId unitId(const impl::WorldState& world, impl::UnitId unit);
/// Nothing for an id that is none of this world's.
impl::UnitId unitIfKnown(const impl::WorldState& world, UnitId id);
/// Throws for such an id.
impl::UnitId knownUnit(const impl::WorldState& world, UnitId id);
impl::UnitId knownUnitOrNobody(const impl::WorldState& world, UnitId id);

/// The ids of a project's definitions.
class Ids {
 public:
  explicit Ids(const impl::Model& model) : model_(model) {}

  std::uint64_t valueOf(IdKind kind, std::uint32_t index) const;
  /// Throws for an id of another kind or project, or one whose name has gone.
  std::uint32_t indexOf(IdKind kind, std::uint64_t value) const;
  /// From now on, each name that those knew has the id that it had there.
  void inherit(const Ids& earlier);

  impl::AbilityId operator[](AbilityId id) const { return {indexOf(IdKind::Ability, id.value)}; }
  impl::AttributeId operator[](AttributeId id) const { return {indexOf(IdKind::Attribute, id.value)}; }
  impl::SetId operator[](AttributeSetId id) const { return {indexOf(IdKind::AttributeSet, id.value)}; }
  impl::EffectId operator[](EffectId id) const { return {indexOf(IdKind::Effect, id.value)}; }
  impl::PresetId operator[](PresetId id) const { return {indexOf(IdKind::Preset, id.value)}; }
  impl::TagId operator[](TagId id) const { return {indexOf(IdKind::Tag, id.value)}; }

 private:
  struct Named {
    IdKind kind = IdKind::Ability;
    std::string name;
    /// An attribute keeps its id even when it moves to another set.
    std::string set;
    /// Nothing while the project lacks it.
    std::uint32_t index = impl::kNoIndex;
  };

  std::uint64_t ownValueOf(IdKind kind, std::uint32_t index) const;
  /// Every id that it has or has had.
  std::map<std::uint64_t, Named> everyId() const;

  const impl::Model& model_;
  /// A hash of every name in the order of its id, so projects with equal stamps mean the same by each id.
  mutable std::optional<std::uint64_t> stamp_;
  /// These two are empty until a reload. The second is by kind and index.
  std::map<std::uint64_t, Named> inherited_;
  std::vector<std::vector<std::uint64_t>> values_;
};

}  // namespace gaslab::host
