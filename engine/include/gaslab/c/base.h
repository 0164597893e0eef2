// Contexts, what they own, and how a call fails.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef _WIN32
#define GASLAB_API __attribute__((visibility("default")))
#elif defined(GASLAB_EXPORTS)
#define GASLAB_API __declspec(dllexport)
#else
#define GASLAB_API __declspec(dllimport)
#endif

#ifdef __cplusplus
#define GASLAB_BEGIN_C extern "C" {
#define GASLAB_END_C }
#else
#define GASLAB_BEGIN_C
#define GASLAB_END_C
#endif

/// It goes up whenever a struct or a function of these headers changes its shape.
enum { GASLAB_ABI = 1 };

GASLAB_BEGIN_C

/// How a call went.
typedef int32_t gaslab_Status;
enum {
  GASLAB_OK,
  /// A pointer that is needed is null.
  GASLAB_NULL_POINTER,
  /// A project, world, snapshot or stream was destroyed, or never was this context's.
  GASLAB_STALE_HANDLE,
  /// The count says how much room is needed.
  GASLAB_SHORT_BUFFER,
  /// Such as an unknown name, a stale unit, damaged bytes, a step from a callback, or a world that has stopped.
  GASLAB_WRONG_CALL,
  /// The library is not the one that the caller was compiled for.
  GASLAB_WRONG_ABI,
  /// A world that was at work has stopped.
  GASLAB_OUT_OF_MEMORY,
  /// A fault in the engine. A world that was at work has stopped.
  GASLAB_INTERNAL_ERROR,
};

typedef struct gaslab_Context gaslab_Context;

// Handles. A context never gives the same one twice.
typedef struct gaslab_Project {
  uint64_t value;
} gaslab_Project;
typedef struct gaslab_World {
  uint64_t value;
} gaslab_World;
typedef struct gaslab_Snapshot {
  uint64_t value;
} gaslab_Snapshot;
typedef struct gaslab_Stream {
  uint64_t value;
} gaslab_Stream;

/// Pass GASLAB_ABI.
GASLAB_API gaslab_Status gaslab_createContext(int32_t abi, gaslab_Context** context);
/// With all that it owns. Like any freed pointer, it must not be used again.
GASLAB_API gaslab_Status gaslab_destroyContext(gaslab_Context* context);
/// Why the last call that failed did so, in English. It lasts until another fails, and is never NULL.
GASLAB_API const char* gaslab_error(const gaslab_Context* context);

GASLAB_END_C
