// Lua's build includes this before each of its sources, which need no patch. It takes out what differs between
// platforms, and lets the budget see work that no instruction count would.
#pragma once

#include <string.h>  // NOLINT(modernize-deprecated-headers): Lua's own include of it must come before the macros below.
#include <cctype>
#include <cstdio>
#include <cstring>

// Reading a number from a string takes time with its length, so the library does it, and charges for it.
#define LUA_NOCVTS2N

#include <llimits.h>

struct GCObject;

namespace gaslab::impl::lua {

double power(double base, double exponent);
int compareText(const char* a, const char* b);
int compareBytes(const void* a, const void* b, std::size_t size);
void beforeError(lua_State* state);
double readFloat(const char* text, char** end);

int print(char* buffer, std::size_t size, const char* format, double value);
template <class Value>
int print(char* buffer, std::size_t size, const char* format, Value value) {
  return std::snprintf(buffer, size, format, value);
}

/// Where a key lands in a table decides what `#` makes of a list with holes, so no key is hashed by its address.
unsigned hashOf(const GCObject* object);
inline unsigned hashOf(lua_CFunction /*function*/) { return 0; }
/// A unit, which is a number; or a C string, for a cache.
inline unsigned hashOf(const void* pointer) { return static_cast<unsigned>(reinterpret_cast<std::size_t>(pointer)); }

}  // namespace gaslab::impl::lua

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses): the names and forms are Lua's.
#undef LUAI_MAXSTACK
#define LUAI_MAXSTACK 20000
#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 256
#define l_likely(x) luai_likely(x)
#define l_unlikely(x) luai_unlikely(x)

#define luai_makeseed(L) 0U
#define l_randomizePivot() 0U
#undef point2uint
#define point2uint(p) gaslab::impl::lua::hashOf(p)
#undef luai_numpow
#define luai_numpow(L, a, b) ((void)L, gaslab::impl::lua::power(a, b))

#undef l_sprintf
#define l_sprintf(buffer, size, format, value) gaslab::impl::lua::print(buffer, size, format, value)
#undef lua_str2number
#define lua_str2number(text, end) gaslab::impl::lua::readFloat(text, end)
// On Windows, Lua would read and write hexadecimal fractions in a way of its own.
#undef lua_strx2number
#define lua_strx2number(text, end) lua_str2number(text, end)
#undef lua_number2strx
#define lua_number2strx(L, buffer, size, format, value) ((void)L, l_sprintf(buffer, size, format, value))
#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'

// Lua would catch everything. This way the engine's exceptions pass through it, and through `pcall`.
#define LUAI_THROW(L, jump) (gaslab::impl::lua::beforeError(L), throw(jump))
#define LUAI_TRY(L, jump, work)   \
  try {                           \
    work                          \
  } catch (struct lua_longjmp*) { \
  }
#define luai_jmpbuf int

#ifndef GASLAB_LUA_HOST
#define strcoll(a, b) gaslab::impl::lua::compareText(a, b)
#define memcmp(a, b, size) gaslab::impl::lua::compareBytes(a, b, size)
#undef toupper
#define toupper(c) ((c) >= 'a' && (c) <= 'z' ? (c) - 'a' + 'A' : (c))
#undef tolower
#define tolower(c) ((c) >= 'A' && (c) <= 'Z' ? (c) - 'A' + 'a' : (c))
#endif
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)
