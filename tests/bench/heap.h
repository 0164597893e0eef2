// Counts the heap, by replacing the program's allocator. Include it in one file of a program.
#pragma once

#include <malloc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace gaslab::bench {

inline std::int64_t heapBytes = 0;
inline std::int64_t peakBytes = 0;
inline std::int64_t allocations = 0;

inline void* counted(void* block) {
  if (!block) throw std::bad_alloc();
  heapBytes += static_cast<std::int64_t>(malloc_usable_size(block));
  peakBytes = std::max(peakBytes, heapBytes);
  ++allocations;
  return block;
}

}  // namespace gaslab::bench

// NOLINTBEGIN(misc-definitions-in-headers): the standard forbids these to be inline.
void* operator new(std::size_t size) { return gaslab::bench::counted(std::malloc(size)); }

void* operator new(std::size_t size, std::align_val_t alignment) {
  return gaslab::bench::counted(memalign(static_cast<std::size_t>(alignment), size));
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  gaslab::bench::heapBytes -= static_cast<std::int64_t>(malloc_usable_size(block));
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { operator delete(block); }
void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  operator delete(block);
}
// NOLINTEND(misc-definitions-in-headers)
