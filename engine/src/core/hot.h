// Hints for the paths that every effect and action takes. None of them changes a result.
#pragma once

#include <cstddef>

#include "core/compiler.h"

// A folder is one large unit, in which compilers soon stop inlining even the smallest functions.
#if defined(GASLAB_GNU) && defined(__OPTIMIZE__)
#define GASLAB_INLINE [[gnu::always_inline]] inline
#define GASLAB_INLINE_LAMBDA __attribute__((always_inline))
#else
#define GASLAB_INLINE inline
#define GASLAB_INLINE_LAMBDA
#endif

#ifdef GASLAB_GNU
#define GASLAB_NOINLINE [[gnu::noinline]]
#define GASLAB_RARE [[gnu::noinline, gnu::cold]]
#else
#define GASLAB_NOINLINE
#define GASLAB_RARE
#endif

namespace gaslab::impl {

inline constexpr std::size_t kCacheLine = 64;

/// Starts fetching memory that will soon be needed.
GASLAB_INLINE void warm(const void* start, std::size_t bytes, std::size_t alignment = 1) {
  const auto fetch = [start](std::size_t offset) {
#if defined(GASLAB_GNU) && !defined(__wasm__)
    __builtin_prefetch(static_cast<const char*>(start) + offset);
    // GCC takes a function that only prefetches for one that does nothing, and drops the calls to it.
    asm volatile("");
#elif defined(__wasm__)
    // WebAssembly has no prefetch, but the processor under it overlaps loads that nothing waits for.
    static_cast<void>(static_cast<const volatile char*>(start)[offset]);
#else
    // Standard C++ has none either, and a load would fault where a prefetch does not.
    static_cast<void>(start);
    static_cast<void>(offset);
#endif
  };
#ifdef GASLAB_GNU
#pragma GCC unroll 8
#endif
  for (std::size_t offset = 0; offset < bytes; offset += kCacheLine) fetch(offset);
  if (bytes > 1 && alignment < kCacheLine) fetch(bytes - 1);
}

}  // namespace gaslab::impl
