#include "core/message.h"

#include <algorithm>

#include "core/catalogue/english.h"
#include "core/fixed.h"
#include "core/text.h"
#include "gaslab/wording.h"

namespace gaslab::impl {
namespace {

/// Its code will do for a wording that was left out.
std::string_view inEnglish(std::size_t index) {
  const BuiltInWording& wording = englishWording()[index];
  return wording.text ? wording.text : wording.code;
}

constexpr std::size_t kSlotLength = std::string_view("{0}").size();

/// By `Msg`. It is empty until a host sets another language.
std::vector<std::string>& translation() {
  static std::vector<std::string> patterns;
  return patterns;
}

bool& isEnglishForced() {
  thread_local bool forced = false;
  return forced;
}

bool startsWithSlot(std::string_view pattern) {
  return pattern.size() >= kSlotLength && pattern[0] == '{' && isDigit(pattern[1]) && pattern[2] == '}';
}

/// Where a translated message belongs, once it is known to ask for no argument that its callers may not give.
std::size_t placeInCatalogue(const Wording& wording) {
  const std::optional<Msg> message = messageCoded(wording.code);
  if (!message) throw UsageError(say(Msg::CallUnknownMessage, wording.code).text);
  const auto index = static_cast<std::size_t>(*message);
  if (!englishWording()[index].text) return index;
  for (std::string_view rest = wording.text; !rest.empty(); rest.remove_prefix(1)) {
    const std::string_view slot = rest.substr(0, kSlotLength);
    if (startsWithSlot(slot) && inEnglish(index).find(slot) == std::string_view::npos)
      throw UsageError(say(Msg::CallUnknownSlot, wording.code, slot).text);
  }
  return index;
}

std::string filled(std::string_view pattern, const std::vector<std::string>& args) {
  std::string text;
  while (!pattern.empty()) {
    if (startsWithSlot(pattern)) {
      text += args.at(static_cast<std::size_t>(pattern[1] - '0'));
      pattern.remove_prefix(kSlotLength);
    } else {
      text += pattern.front();
      pattern.remove_prefix(1);
    }
  }
  return text;
}

Number asShown(Readout amount) { return amount.isShare ? scaled(amount.value, 100, 1) : amount.value; }

}  // namespace

std::string roundedText(Number number) {
  constexpr std::int64_t kHundredth = Number::kScale / 100;
  constexpr std::int64_t kFourDigits = 1'000;
  std::int64_t unit = 1;
  while (unit < kHundredth && absolute(number).millionths / unit >= kFourDigits) unit *= 10;
  return scaled(scaled(number, 1, unit), unit, 1).toString();
}

std::string Argument::exact() const {
  if (const auto* text = std::get_if<std::string_view>(&held_)) return std::string(*text);
  if (const auto* amount = std::get_if<Readout>(&held_)) return amount->value.toString();
  if (const auto* message = std::get_if<const Message*>(&held_)) return (*message)->text;
  if (const auto* code = std::get_if<Msg>(&held_)) return say(*code).text;
  if (const auto* count = std::get_if<std::uint64_t>(&held_)) return std::to_string(*count);
  return std::to_string(std::get<std::int64_t>(held_));
}

std::string Argument::brief(std::initializer_list<Argument> all) const {
  if (const auto* message = std::get_if<const Message*>(&held_)) return briefOf(**message);
  const auto* amount = std::get_if<Readout>(&held_);
  if (!amount) return exact();
  const std::string rounded = roundedText(asShown(*amount));
  const bool misleads = std::ranges::any_of(all, [&](const Argument& each) {
    const auto* other = std::get_if<Readout>(&each.held_);
    return other && other->value != amount->value && roundedText(asShown(*other)) == rounded;
  });
  return (misleads ? asShown(*amount).toString() : rounded) + (amount->isShare ? "%" : "");
}

Message compose(Msg code, std::initializer_list<Argument> arguments) {
  const auto index = static_cast<std::size_t>(code);
  std::string_view pattern = inEnglish(index);
  if (!translation().empty() && !isEnglishForced()) pattern = translation()[index];
  Message message{.code = englishWording()[index].code};
  std::vector<std::string> briefs;
  for (const Argument& argument : arguments) {
    message.args.push_back(argument.exact());
    briefs.push_back(argument.brief(arguments));
  }
  message.text = filled(pattern, message.args);
  if (briefs != message.args) message.brief = filled(pattern, briefs);
  return message;
}

Message inOneLine(const std::vector<Message>& parts, std::string_view separator) {
  Message line;
  for (const Message& part : parts) {
    const std::string_view before = &part == parts.data() ? "" : separator;
    line.text.append(before).append(part.text);
    line.brief.append(before).append(briefOf(part));
  }
  return line;
}

std::string_view codeOf(Msg message) { return englishWording()[static_cast<std::size_t>(message)].code; }

std::optional<Msg> messageCoded(std::string_view code) {
  const std::span<const BuiltInWording> all = englishWording();
  const auto found = std::ranges::find(all, code, &BuiltInWording::code);
  return found == all.end() ? std::nullopt : std::optional(static_cast<Msg>(found - all.begin()));
}

Scoped<bool> composeInEnglish() { return {isEnglishForced(), true}; }

std::string suggestion(std::string_view name, const std::vector<std::string>& candidates) {
  constexpr std::size_t kMostListed = 12;
  const std::string closest = closestName(name, candidates);
  if (!closest.empty()) return say(Msg::DidYouMean, closest).text;
  if (candidates.empty() || candidates.size() > kMostListed) return "";
  return say(Msg::ChooseFrom, joined(candidates)).text;
}

}  // namespace gaslab::impl

void gaslab::setWording(const std::vector<Wording>& wording) {
  std::vector<std::string> patterns;
  for (std::size_t i = 0; i < impl::englishWording().size(); ++i) patterns.emplace_back(impl::inEnglish(i));
  for (const Wording& each : wording) patterns[impl::placeInCatalogue(each)] = each.text;
  impl::translation() = std::move(patterns);
}
