// The opening of a trace that begins in the middle of a world's life.
#pragma once

#include <map>

#include "host/session.h"

namespace gaslab::impl {

/// Starts an empty trace: what is there is noted as if it had just come. So are the starts of these cues, which are
/// given by their old events; it returns their new ones.
std::map<EventRef, EventRef> retell(Sim& sim, const std::map<EventRef, Note>& cues);
/// The same, with the cues that a game's listener has been told of.
void retell(host::Session& session);

}  // namespace gaslab::impl
