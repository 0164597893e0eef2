// The API for a tool: load files with a Workspace, start a Run from the Project, and read what happened.
// A game's is in host.h.
#pragma once

#include "gaslab/arena.h"
#include "gaslab/batch.h"
#include "gaslab/constants.h"
#include "gaslab/diagnostic.h"
#include "gaslab/editor.h"
#include "gaslab/event.h"
#include "gaslab/explain.h"
#include "gaslab/json.h"
#include "gaslab/lanes.h"
#include "gaslab/names.h"
#include "gaslab/number.h"
#include "gaslab/project.h"
#include "gaslab/run.h"
#include "gaslab/schema.h"
#include "gaslab/sheet.h"
#include "gaslab/state.h"
#include "gaslab/studies.h"
#include "gaslab/table.h"
#include "gaslab/upgrade.h"
#include "gaslab/wording.h"
