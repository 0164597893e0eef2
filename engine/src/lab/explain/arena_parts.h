// The parts that a frame of the arena is made of.
#pragma once

#include <vector>

#include "lab/explain/arena_view.h"
#include "sim/abilities/progress.h"

namespace gaslab::impl {

/// Its own look, with what that lacks taken from the ability that it is written in.
inline Look lookWithin(const Model& model, const About& about) {
  Look look = about.look();
  if (look.color.empty() && about.owner) look.color = model[about.owner].color;
  if (look.icon.empty() && about.owner) look.icon = model[about.owner].icon.name;
  return look;
}

ArenaCast drawCast(Sim& sim, CastId id);
/// Those of a unit's casts, and of its move.
void addTethersAndTelegraphs(Sim& sim, UnitId unit, ArenaFrame& frame);

/// Tells a unit's conditions, and its height, from the usual names of tags and attributes.
class ConditionReader {
 public:
  explicit ConditionReader(Sim& sim);
  void addTo(ArenaUnit& drawn, UnitId unit) const;

 private:
  Number changeIn(UnitId unit, AttributeId attribute) const;
  Number heightOf(UnitId unit) const;

  Sim& sim_;
  /// By kind.
  std::vector<TagId> tags_;
  AttributeId moveBonus_, attackSpeed_;
};

/// Nothing for an event that has no flash.
std::optional<ArenaFlash> flashOf(const Model& model, const Trace& trace, EventRef event);
ArenaFlash lastingFlashOf(const Model& model, const Trace& trace, EventRef start);
/// More than anyone can read; a frame keeps the latest of each sort, so that its cost has a bound.
inline constexpr std::size_t kMostFlashes = 400;
/// Oldest first.
std::vector<ArenaFlash> flashesAt(const Sim& sim, const Trace& trace, const LastingCues& cues, Tick tick);
/// Sets what is behind a flash, and its link, from the causes of its event.
void addOrigin(ArenaFlash& flash, const Model& model, const Trace& trace, EventRef event);

}  // namespace gaslab::impl
