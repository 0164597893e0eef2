// Turns lists of actions into instructions, each of which knows the next.
#pragma once

#include "language/loader.h"

namespace gaslab::impl {

Routine loadRoutine(const Site& site, const Node& node);
/// Actions inside the site's instruction, which goes on at `stage` after them.
Cursor loadBlock(const Site& site, const Node& node, Stage stage);
/// The fields that only actions have: variables, labels and damage entries.
void loadActionWord(const Site& site, const Field& field, const Node& node, void* member);
/// The loops around the action that is being loaded, outermost first.
std::span<const InstructionId> openLoopsOf(const Site& site);

}  // namespace gaslab::impl
