// The API for a game: load a Project with a Workspace, and drive a host::World of it.
#pragma once

#include "gaslab/host/definitions.h"
#include "gaslab/host/extensions.h"
#include "gaslab/host/listeners.h"
#include "gaslab/host/stream.h"
#include "gaslab/host/values.h"
#include "gaslab/host/views.h"
#include "gaslab/host/world.h"
#include "gaslab/project.h"
