#pragma once

#include <span>

#include "model/defs/ability.h"
#include "sim/state/attribute.h"
#include "sim/state/context.h"

namespace gaslab::impl {

struct CueParameter;
struct CueRequest;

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
};

/// Hears the few things that a batch counts, at a fraction of a trace's cost. It must leave the world alone.
class BatchHooks {
 public:
  BatchHooks() = default;
  BatchHooks(const BatchHooks&) = delete;
  BatchHooks& operator=(const BatchHooks&) = delete;
  virtual ~BatchHooks() = default;

  /// Damage or healing, without its excess.
  virtual void struck(UnitId source, const EventInfo& info, Number amount) = 0;
  virtual void tried(UnitId caster, AbilityId ability, Result result) = 0;
  virtual void cancelled(UnitId caster, AbilityId ability) = 0;
  virtual void switched(UnitId holder, EffectId effect, bool active) = 0;
  virtual void diedOrRevived() = 0;
};

}  // namespace gaslab::impl
