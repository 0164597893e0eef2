// What the engine's JavaScript handles hold, for the bindings in tools/ and host/.
#pragma once

#include "arguments.h"
#include "gaslab/editor.h"

namespace gaslab::bindings {

Workspace& workspaceIn(const val& handle);
Editor& editorIn(const val& handle);
const Project& projectIn(const val& handle);
val handleOf(Project project);
/// A new handle, as a run's.
val handleOf(const Recorder& recorder);

}  // namespace gaslab::bindings
