// What the client shows at a tick, and what is on the wire then.
#pragma once

#include "lab/network/client.h"

namespace gaslab::impl {

class Recording;

/// Of one of the client's worlds, at the run's tick `now`.
ArenaFrame frameOf(const Client& client, Sim& sim, Tick now);
ClientView viewClient(const Client& client, Recording& server, Tick tick);

}  // namespace gaslab::impl
