// For what Layout.cs prints.
#pragma once

#include <gaslab/c.h>

#include <type_traits>

/// A C type as C# has it: with no const, with bytes for flags and letters, and with plain pointers to what it never
/// sees.
template <class Type>
struct Plain {
  using Is = std::conditional_t<std::is_same_v<Type, bool> || std::is_same_v<Type, char>, uint8_t, Type>;
};

template <class Type>
struct Plain<Type*> {
  static constexpr bool kIsOpaque = std::is_function_v<Type> || std::is_same_v<const Type, const gaslab_Context>;
  using Is = std::conditional_t<kIsOpaque, void, typename Plain<std::remove_const_t<Type>>::Is>*;
};

template <class Result, class... Parameters>
struct Plain<Result(Parameters...)> {
  using Is = typename Plain<Result>::Is(typename Plain<Parameters>::Is...);
};

template <class InC, class InCSharp>
constexpr bool kAlike = std::is_same_v<typename Plain<InC>::Is, InCSharp>;
