#include "io/identifiers.h"

#include "core/text.h"
#include "core/unicode.h"

namespace gaslab::impl {
namespace {

/// With the macros that any program may have.
constexpr std::string_view kReservedInCpp =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class "
    "co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline "
    "int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template "
    "this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile "
    "wchar_t while xor xor_eq NULL EOF INFINITY NAN assert errno linux unix ";

/// With the members that every class inherits.
constexpr std::string_view kReservedInCSharp =
    " abstract as base bool break byte case catch char checked class const continue decimal default delegate do "
    "double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface "
    "internal is lock long namespace new null object operator out override params private protected public readonly "
    "ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint "
    "ulong unchecked unsafe ushort using virtual void volatile while Equals GetHashCode GetType MemberwiseClone "
    "ReferenceEquals ToString ";

}  // namespace

std::string identifierFor(std::string_view name, CodeLanguage language) {
  std::string identifier;
  // A run of anything else becomes one `_`, as two together are reserved in C++.
  bool afterGap = false;
  for (std::size_t position = 0; position < name.size();) {
    const char32_t point = readCodePoint(name, position);
    // C# takes nothing beyond the basic plane.
    const CharacterClass kind = point > 0xffff ? CharacterClass::Other : classOf(point);
    if (kind != CharacterClass::Other) {
      if (identifier.empty() ? kind == CharacterClass::DigitOrMark : afterGap) identifier += '_';
      appendCodePoint(identifier, point);
    }
    afterGap = kind == CharacterClass::Other;
  }
  const std::string_view reserved = language == CodeLanguage::Cpp ? kReservedInCpp : kReservedInCSharp;
  const bool isReserved = language != CodeLanguage::TypeScript && containsText(reserved, ' ' + identifier + ' ');
  return isReserved ? identifier + '_' : identifier;
}

}  // namespace gaslab::impl
