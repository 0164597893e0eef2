#pragma once

#include <optional>
#include <span>

#include "core/geometry.h"
#include "model/defs/ability.h"
#include "sim/state/attribute.h"
#include "sim/state/context.h"

namespace gaslab::impl {

struct CueParameter;
struct CueRequest;

/// A straight stretch that a unit or a projectile is about to go.
struct Crossing {
  Point from;
  Point to;
  /// Nobody, for a projectile.
  UnitId unit;
  /// Nothing for a unit that walks.
  MoveId move;
  bool isInstant = false;
  ProjectileId projectile;
};

/// Where a game's own wall leaves what was crossing.
struct Obstacle {
  Point place;
  /// A unit goes on from there.
  bool slides = false;
};

/// How a game hears of what happens in its world. These are called in the middle of the work, so they only take notes.
class HostHooks {
 public:
  virtual ~HostHooks() = default;

  /// Called only while events are numbered.
  virtual void noted(const Note& note) = 0;
  virtual void cuePlayed(const Context& context, const CueRequest& request, std::span<const CueParameter> parameters,
                         EventRef event) = 0;
  virtual void attributeChanged(AttributeRef ref, const Reading& before, const Reading& after) = 0;
  /// Returns the base that the attribute is to get in place of `base`.
  virtual Number adjustedBase(AttributeRef ref, Number base, Source source) = 0;
  virtual std::optional<Obstacle> obstacleTo(const Crossing& /*crossing*/) { return std::nullopt; }
};

/// Hears the few things that a batch, a recap or live play counts, at a fraction of a trace's cost. It must leave the
/// world alone. What has an event is told right after that is noted.
class BatchHooks {
 public:
  BatchHooks() = default;
  BatchHooks(const BatchHooks&) = delete;
  BatchHooks& operator=(const BatchHooks&) = delete;
  virtual ~BatchHooks() = default;

  /// Whether `lacked` and `choosing` are wanted, which cost an idle rotation something on every tick.
  bool hearsWants = false;

  /// Damage or healing, without its excess.
  virtual void struck(UnitId /*source*/, UnitId /*target*/, const EventInfo& /*info*/, Number /*amount*/) {}
  /// Just before its event.
  virtual void absorbed(const Effect& /*shield*/, const EventInfo& /*taking*/, Number /*amount*/) {}
  virtual void tried(UnitId /*caster*/, AbilityId /*ability*/, Result /*result*/) {}
  virtual void cancelled(UnitId /*caster*/, AbilityId /*ability*/) {}
  /// A shot, a search or an area has reached somebody, or has come to its end.
  virtual void sought(const Context& /*context*/, bool /*hasFound*/) {}
  virtual void sent(UnitId /*sender*/, const EventInfo& /*info*/) {}
  virtual void switched(const Effect& /*effect*/) {}

  virtual void paid(AttributeRef /*resource*/, Number /*amount*/) {}
  /// A cast would have succeeded, had the resource's base been `needed`.
  virtual void lacked(AttributeRef /*resource*/, Number /*needed*/, bool /*byRotation*/) {}
  /// The unit's rotation is about to choose.
  virtual void choosing(UnitId /*unit*/) {}
  /// Its fixed tags, or the rate of its clock.
  virtual void changed(UnitId /*unit*/) {}
  virtual void diedOrRevived(UnitId /*unit*/) {}
  virtual void searched(const Context& /*context*/, const Figure& /*figure*/) {}
};

}  // namespace gaslab::impl
