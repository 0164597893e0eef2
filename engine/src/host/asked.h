#pragma once

#include "host/session.h"
#include "sim/attributes/attributes.h"

namespace gaslab::host {

/// A unit that is being asked about.
struct Asked {
  Asked(const Session& session, UnitId id)
      : ids(session.ids), sim(session.enter(Mode::Looking)), unit(knownUnit(sim.world, id)), body(sim.world[unit]) {}

  const impl::Attribute& attribute(AttributeId id) const {
    const impl::AttributeRef ref{unit, ids[id]};
    insistOnAttribute(sim, ref);
    return freshState(sim, ref);
  }

  const Ids& ids;
  impl::Sim& sim;
  impl::UnitId unit;
  const impl::Unit& body;
};

}  // namespace gaslab::host
