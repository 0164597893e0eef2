// The figures of a card that can be read off a unit as it stands.
#pragma once

#include "lab/sheet/draft.h"
#include "lab/sheet/ground.h"

namespace gaslab::impl::sheet {

void putPrice(Draft& draft, Sim& sim, const Context& context);
void putEffect(Draft& draft, Sim& sim, const Context& context);
/// The numbers of its `DataTable` that its description does not give.
void putEntries(Draft& draft, Sim& sim, const Context& context, const About& def);
/// All of the caster's attributes. Those that a reader would look for are marked as notable.
void putStats(Draft& draft, Ground& ground);

}  // namespace gaslab::impl::sheet
