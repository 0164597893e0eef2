// The API for a game in C99, or in any language that can call C. Link with libgaslab, which CMake has as gaslab::c.
//
// - A context owns every project, world, snapshot and stream that is made with it, and nothing is global. Use one from
//   one thread at a time. Contexts share nothing, so each may have a thread.
// - A call whose status is not GASLAB_OK has changed nothing, unless it stopped its world, and gaslab_error says why.
//   No C++ exception comes out.
// - Ids are plain numbers, and zero means nothing. One that is stale, made up or of another kind is an error.
// - A pointer may be NULL only for an empty array, for a `...Def` or a text in one, for a command's result, and where a
//   comment says so. Nothing that is passed is kept after the call, except functions and `userData`.
// - In a `...Def`, zero means the default, so an initialiser names only the fields that matter. There, a `hasX` is
//   needed only to give an `x` that is zero.
// - A list, a text or bytes come out through `buffer, capacity, count`. `*count` is set to how many there are, with a
//   text's final zero. If that is more than `capacity`, nothing else is written, and the status is GASLAB_SHORT_BUFFER.
//   So NULL and 0 ask for the size.
// - A gaslab_Name lasts as long as the context. Whatever else a result points to lasts until the same function is next
//   called with that context.
// - Texts are UTF-8, times are in seconds, and angles are degrees anticlockwise from +x.
#pragma once

#include "gaslab/c/base.h"
#include "gaslab/c/commands.h"
#include "gaslab/c/news.h"
#include "gaslab/c/project.h"
#include "gaslab/c/queries.h"
#include "gaslab/c/rules.h"
#include "gaslab/c/saves.h"
#include "gaslab/c/values.h"
#include "gaslab/c/views.h"
#include "gaslab/c/world.h"
