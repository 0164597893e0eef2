// What the engine takes for granted. The tests and the fuzzers check it; a release build does not.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace gaslab::impl {

[[noreturn]] inline void failAssertion(const char* condition, const char* file, int line) {
  static_cast<void>(std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition));
  std::abort();
}

#ifdef GASLAB_ASSERTIONS
#define GASLAB_ASSERT(condition) ((condition) ? void() : ::gaslab::impl::failAssertion(#condition, __FILE__, __LINE__))
#else
#define GASLAB_ASSERT(condition) static_cast<void>(sizeof((condition) ? 1 : 0))
#endif

}  // namespace gaslab::impl
