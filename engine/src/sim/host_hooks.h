#pragma once

#include "sim/components/attribute.h"

namespace gaslab::impl {

struct CueRequest;

/// How a game hears of what happens in its world. These are called in the middle of the work, so they only take notes.
class HostHooks {
 public:
  virtual ~HostHooks() = default;

  /// Called only while events are numbered.
  virtual void noted(const TraceRecord& record) = 0;
  virtual void cuePlayed(const Context& context, const CueRequest& request, EventRef event) = 0;
  virtual void attributeChanged(AttributeRef ref, const Reading& before, const Reading& after) = 0;
  /// Returns the base that the attribute is to get in place of `base`.
  virtual Number adjustedBase(AttributeRef ref, Number base, Source source) = 0;
};

}  // namespace gaslab::impl
