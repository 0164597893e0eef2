// Everything that the engine says is a code with arguments. The English wording in catalogue/ is built in;
// any other arrives as data, through gaslab::setWording.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scoped.h"
#include "gaslab/diagnostic.h"

namespace gaslab::impl {

enum class Msg {
#define GASLAB_MESSAGE(code, wording) code,
#include "core/catalogue/english.inc"
#undef GASLAB_MESSAGE
};

Message compose(Msg code, std::vector<std::string> args);

std::string_view codeOf(Msg message);
std::optional<Msg> messageCoded(std::string_view code);

/// While it lives, this thread composes in English: for text that a script can read, and so could reach a result.
[[nodiscard]] Scoped<bool> composeInEnglish();

inline std::string argumentOf(std::string_view text) { return std::string(text); }
inline std::string argumentOf(Number number) { return number.toString(); }
inline std::string argumentOf(const Message& message) { return message.text; }
inline std::string argumentOf(Msg code) { return compose(code, {}).text; }
template <std::integral Integer>
std::string argumentOf(Integer value) {
  return std::to_string(value);
}

template <class... Arguments>
Message say(Msg code, const Arguments&... arguments) {
  return compose(code, {argumentOf(arguments)...});
}

/// " Did you mean …?", or a list of the candidates if there are few and none is close, or nothing.
std::string suggestion(std::string_view name, const std::vector<std::string>& candidates);

}  // namespace gaslab::impl
