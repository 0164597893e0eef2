#include "core/message.h"

#include <algorithm>

#include "core/text.h"
#include "gaslab/wording.h"

namespace gaslab::impl {
namespace {

struct BuiltInWording {
  const char* code;
  const char* text;
};

// NOLINTNEXTLINE(modernize-avoid-c-arrays): its size comes from the catalogue.
constexpr BuiltInWording kEnglish[] = {
#define GASLAB_MESSAGE(code, wording) {#code, wording},
#include "core/catalogue/english.inc"
#undef GASLAB_MESSAGE
};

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
  for (std::string_view rest = wording.text; !rest.empty(); rest.remove_prefix(1)) {
    const std::string_view slot = rest.substr(0, kSlotLength);
    if (startsWithSlot(slot) && std::string_view(kEnglish[index].text).find(slot) == std::string_view::npos)
      throw UsageError(say(Msg::CallUnknownSlot, wording.code, slot).text);
  }
  return index;
}

}  // namespace

Message compose(Msg code, std::vector<std::string> args) {
  const auto index = static_cast<std::size_t>(code);
  std::string_view pattern = kEnglish[index].text;
  if (!translation().empty() && !isEnglishForced()) pattern = translation()[index];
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
  return {kEnglish[index].code, std::move(args), std::move(text)};
}

std::string_view codeOf(Msg message) { return kEnglish[static_cast<std::size_t>(message)].code; }

std::optional<Msg> messageCoded(std::string_view code) {
  const auto* found = std::ranges::find(kEnglish, code, &BuiltInWording::code);
  return found == std::end(kEnglish) ? std::nullopt : std::optional(static_cast<Msg>(found - std::begin(kEnglish)));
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
  for (const auto& english : impl::kEnglish) patterns.emplace_back(english.text);
  for (const Wording& each : wording) patterns[impl::placeInCatalogue(each)] = each.text;
  impl::translation() = std::move(patterns);
}
