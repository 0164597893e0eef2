#include "methods.h"

#include <array>
#include <tuple>

#include "handles.h"
#include "to_script.h"

namespace gaslab::host::script {
namespace {

template <class Class>
Class& partOf(const Receiver& receiver) {
  Class* part = std::get<Class*>(std::tuple(receiver.queries, receiver.commands, receiver.world));
  if (!part) throw UsageError("An action is lent Commands, and a search Queries, only while it runs.");
  return *part;
}

/// What holds an argument during a call.
template <class Parameter>
using Stored = std::conditional_t<std::is_same_v<Parameter, std::string_view>, std::string,
                                  std::conditional_t<std::is_same_v<Parameter, std::span<const std::uint8_t>>, Bytes,
                                                     std::remove_cvref_t<Parameter>>>;

template <class... Parameters, class Work, std::size_t... Indices>
val withArguments(const val& arguments, Work work, std::index_sequence<Indices...> /*indices*/) {
  [[maybe_unused]] constexpr std::array kOrdinals{"The first argument", "The second argument", "The third argument",
                                                  "The fourth argument", "The fifth argument"};
  std::tuple<Stored<Parameters>...> stored;
  (read(arguments[Indices], kOrdinals.at(Indices), std::get<Indices>(stored)), ...);
  if constexpr (std::is_void_v<decltype(std::apply(work, stored))>) {
    std::apply(work, stored);
    return val::undefined();
  } else {
    return written(std::apply(work, stored));
  }
}

template <class Class, class Result, class... Parameters>
val callOn(const Receiver& receiver, const val& arguments, Result (Class::*method)(Parameters...)) {
  auto& self = partOf<Class>(receiver);
  const auto work = [&](auto&... stored) { return (self.*method)(stored...); };
  return withArguments<Parameters...>(arguments, work, std::index_sequence_for<Parameters...>());
}

template <class Class, class Result, class... Parameters>
val callOn(const Receiver& receiver, const val& arguments, Result (Class::*method)(Parameters...) const) {
  const auto& self = partOf<std::conditional_t<std::is_same_v<Class, Queries>, const Queries, Class>>(receiver);
  const auto work = [&](auto&... stored) { return (self.*method)(stored...); };
  return withArguments<Parameters...>(arguments, work, std::index_sequence_for<Parameters...>());
}

template <auto Member>
val called(const Receiver& receiver, const val& arguments) {
  return callOn(receiver, arguments, Member);
}

val hashAsBigInt(const Receiver& receiver, const val& /*arguments*/) {
  return val::global("BigInt")(std::to_string(partOf<World>(receiver).hash()));
}

/// The wrapper passes a live handle.
val reloadWith(const Receiver& receiver, const val& arguments) {
  return written(partOf<World>(receiver).reload(bindings::projectIn(arguments[0])));
}

#define GASLAB_METHOD(name) \
  Method { #name, called<&World::name> }
constexpr std::array kMethods{
    GASLAB_METHOD(findAbility),
    GASLAB_METHOD(findAttribute),
    GASLAB_METHOD(findAttributeSet),
    GASLAB_METHOD(findEffect),
    GASLAB_METHOD(findPreset),
    GASLAB_METHOD(findTag),
    GASLAB_METHOD(findUnit),
    GASLAB_METHOD(tick),
    GASLAB_METHOD(tickRate),
    GASLAB_METHOD(units),
    GASLAB_METHOD(isPresent),
    GASLAB_METHOD(unit),
    GASLAB_METHOD(hasAttribute),
    GASLAB_METHOD(current),
    GASLAB_METHOD(base),
    GASLAB_METHOD(tagCount),
    GASLAB_METHOD(hasTag),
    GASLAB_METHOD(tags),
    GASLAB_METHOD(effects),
    GASLAB_METHOD(stacks),
    GASLAB_METHOD(abilities),
    GASLAB_METHOD(ability),
    GASLAB_METHOD(casts),
    GASLAB_METHOD(canActivate),
    GASLAB_METHOD(whyNot),
    GASLAB_METHOD(describeAbility),
    GASLAB_METHOD(describeEffect),
    GASLAB_METHOD(variables),
    GASLAB_METHOD(abilityVariables),
    GASLAB_METHOD(effectVariables),
    GASLAB_METHOD(projectiles),
    GASLAB_METHOD(areas),
    GASLAB_METHOD(walls),
    GASLAB_METHOD(setPosition),
    GASLAB_METHOD(setFacing),
    GASLAB_METHOD(walk),
    GASLAB_METHOD(stopWalking),
    GASLAB_METHOD(stopMove),
    GASLAB_METHOD(revive),
    GASLAB_METHOD(setLevel),
    GASLAB_METHOD(setBase),
    GASLAB_METHOD(addAttributeSet),
    GASLAB_METHOD(addTag),
    GASLAB_METHOD(removeTag),
    GASLAB_METHOD(grantAbility),
    GASLAB_METHOD(removeAbility),
    GASLAB_METHOD(setAbilityLevel),
    GASLAB_METHOD(activate),
    GASLAB_METHOD(release),
    GASLAB_METHOD(endAbility),
    GASLAB_METHOD(cancelAbility),
    GASLAB_METHOD(applyEffect),
    GASLAB_METHOD(removeEffect),
    GASLAB_METHOD(removeEffectsWithTag),
    GASLAB_METHOD(removeInstance),
    GASLAB_METHOD(sendEvent),
    GASLAB_METHOD(endProjectile),
    GASLAB_METHOD(hitWithProjectile),
    GASLAB_METHOD(listen),
    GASLAB_METHOD(step),
    GASLAB_METHOD(setPaused),
    GASLAB_METHOD(isPaused),
    GASLAB_METHOD(addUnit),
    GASLAB_METHOD(removeUnit),
    GASLAB_METHOD(addWall),
    GASLAB_METHOD(removeWall),
    GASLAB_METHOD(prepareEffect),
    GASLAB_METHOD(applyPrepared),
    GASLAB_METHOD(discardPrepared),
    Method{"hash", hashAsBigInt},
    GASLAB_METHOD(diagnostics),
    GASLAB_METHOD(lastingCues),
    GASLAB_METHOD(snapshot),
    GASLAB_METHOD(restore),
    GASLAB_METHOD(save),
    GASLAB_METHOD(load),
    Method{"reload", reloadWith},
    GASLAB_METHOD(log),
    GASLAB_METHOD(replay),
    GASLAB_METHOD(isReplaying),
};
#undef GASLAB_METHOD

}  // namespace

std::span<const Method> methods() { return kMethods; }

}  // namespace gaslab::host::script
