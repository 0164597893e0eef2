// What a compiler offers beyond standard C++. Code that uses an extension stands under `#ifdef GASLAB_GNU`, beside a
// standard way to the same result. MSVC takes that way, and GASLAB_PORTABLE makes any compiler take it, for tests.
#pragma once

#if defined(__GNUC__) && !defined(GASLAB_PORTABLE)
#define GASLAB_GNU
#endif
