// Everything that the engine says is a code with arguments. The English wording in catalogue/ is built in;
// any other arrives as data, through gaslab::setWording.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/scoped.h"
#include "gaslab/diagnostic.h"

namespace gaslab::impl {

enum class Msg {
#define GASLAB_MESSAGE(code, wording) code,
#include "core/catalogue/english.inc"
// In this order, as in catalogue/english.cpp.
#include "core/catalogue/english-tools.inc"
#undef GASLAB_MESSAGE
};

/// A number that reads best as a percentage, if it `isShare`.
struct Readout {
  Number value;
  bool isShare = false;
};

/// To two places; below 1, to three significant digits.
std::string roundedText(Number number);
inline const std::string& briefOf(const Message& message) {
  return message.brief.empty() ? message.text : message.brief;
}

/// What fills a slot. Only what comes as a number is ever rounded, so a user's own text never is.
class Argument {
 public:
  explicit Argument(std::string_view text) : held_(text) {}
  explicit Argument(Readout amount) : held_(amount) {}
  explicit Argument(Number number) : held_(Readout{number}) {}
  explicit Argument(const Message& message) : held_(&message) {}
  explicit Argument(Msg code) : held_(code) {}
  template <std::signed_integral Integer>
  explicit Argument(Integer value) : held_(std::int64_t{value}) {}
  template <std::unsigned_integral Integer>
  explicit Argument(Integer value) : held_(std::uint64_t{value}) {}

  std::string exact() const;
  /// Two numbers that differ must not read alike, so one that would read as another of `all` stays exact.
  std::string brief(std::initializer_list<Argument> all) const;

 private:
  std::variant<std::string_view, Readout, const Message*, Msg, std::int64_t, std::uint64_t> held_;
};

Message compose(Msg code, std::initializer_list<Argument> arguments);
Message inOneLine(const std::vector<Message>& parts, std::string_view separator);

std::string_view codeOf(Msg message);
std::optional<Msg> messageCoded(std::string_view code);

/// While it lives, this thread composes in English: for text that a script can read, and so could reach a result.
[[nodiscard]] Scoped<bool> composeInEnglish();

template <class... Arguments>
Message say(Msg code, const Arguments&... arguments) {
  return compose(code, {Argument(arguments)...});
}

/// " Did you mean …?", or a list of the candidates if there are few and none is close, or nothing.
std::string suggestion(std::string_view name, const std::vector<std::string>& candidates);

}  // namespace gaslab::impl
