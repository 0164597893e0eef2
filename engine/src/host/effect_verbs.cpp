// Applying an effect, now or later. A prepared effect lives outside the simulation, so that the collector need not know
// of it: it gets a payload only when it is applied.
#include "core/hash.h"
#include "core/text.h"
#include "host/command.h"
#include "sim/attributes/attributes.h"
#include "sim/effects/application.h"
#include "sim/effects/payloads.h"
#include "sim/flow/frames.h"

namespace gaslab::host {
namespace {

std::vector<impl::CallerValue> callersOf(const impl::Model& model, const Command& command) {
  std::vector<impl::CallerValue> callers;
  for (const Given& given : command.values) {
    const impl::TextId key = model.findText(given.name);
    if (!key) refuse(Msg::HostUnknownText, given.name);
    if (given.type != impl::ValueType::Number) refuse(Msg::HostValueType, given.name);
    callers.push_back({key, given.cell.number()});
  }
  return callers;
}

impl::Application applicationOf(const impl::Sim& sim, const Command& command, impl::UnitId target,
                                std::span<const impl::CallerValue> callers) {
  const impl::EffectId effect{command.subject};
  const impl::UnitId source = command.other ? command.other : target;
  impl::Application application(effect, source, target, command.level.value_or(sim.world[source].level),
                                sim.model[effect].source);
  application.callers = callers;
  if (command.amount) application.duration = impl::Fine{*command.amount};
  return application;
}

/// A group is left for later too, as its list belongs to the simulation.
bool canBeTakenEarly(const impl::Expr& expr) {
  constexpr std::array kOfTheTarget{"TARGET", "HOLDER", "POINT", "SKILL_TARGET", "STACKS"};
  constexpr std::array kMayReadIt{impl::OpCode::Variable, impl::OpCode::Snapshot, impl::OpCode::Script};
  return expr.type != impl::ValueType::Units &&
         std::ranges::none_of(kOfTheTarget, [&](const char* builtin) { return expr.mentions(builtin); }) &&
         std::ranges::find_first_of(expr.code, kMayReadIt, {}, &impl::Op::code) == expr.code.end();
}

/// An effect, and then each `PeriodExecution` under it.
std::vector<impl::EffectId> chainOf(const impl::Model& model, impl::EffectId effect) {
  std::vector chain{effect};
  while (model[chain.back()].periodExecution.given() && std::ssize(chain) <= impl::kMaxPayloadDepth)
    chain.push_back(model[chain.back()].periodExecution.id());
  return chain;
}

EarlySnapshots takeEarly(impl::Sim& sim, const impl::Application& application) {
  EarlySnapshots taken;
  impl::Context context = contextOf(sim, application);
  for (const impl::EffectId effect : chainOf(sim.model, application.effect)) {
    context.effect = effect;
    context.payload = newPayload(sim, effect, application.callers);
    auto& cells = taken.emplace_back();
    for (const impl::Expr& expr : sim.model[effect].snapshots)
      cells.push_back(canBeTakenEarly(expr) ? std::optional(evaluate(sim, context, expr)) : std::nullopt);
  }
  return taken;
}

/// Takes the rest of the snapshots, now that there is a target.
impl::PayloadId payloadOf(impl::Sim& sim, const impl::Application& application, const EarlySnapshots& early) {
  impl::Context context = contextOf(sim, application);
  impl::PayloadId first;
  auto taken = early.begin();
  for (const impl::EffectId effect : chainOf(sim.model, application.effect)) {
    const impl::EffectDef& def = sim.model[effect];
    const impl::PayloadId payload = newPayload(sim, effect, application.callers);
    (first ? sim.world[context.payload].child : first) = payload;
    context.effect = effect;
    context.payload = payload;
    if (!impl::contains(*taken, std::nullopt)) {
      for (const auto& cell : *taken++) sim.world[payload].snapshots.push_back(*cell);
      continue;
    }
    context.frame = newFrame(sim, def.scope, frameAround(sim, def, context.frame, context.self));
    startVariables(sim, context);
    // A variable's starting value may have taken some already.
    sim.world[payload].snapshots.clear();
    for (const auto& cell : *taken++) {
      const impl::Cell value =
          cell ? *cell : evaluate(sim, context, def.snapshots[sim.world[payload].snapshots.size()]);
      sim.world[payload].snapshots.push_back(value);
    }
  }
  return first;
}

Reply apply(impl::Sim& sim, const Command& command, impl::UnitId target, const EarlySnapshots* early) {
  const std::vector<impl::CallerValue> callers = callersOf(sim.model, command);
  impl::Application application = applicationOf(sim, command, target, callers);
  impl::Outcome outcome = impl::Outcome::refused();
  for (int left = command.stacks.value_or(1); left > 0 && !sim.cutOff; --left) {
    if (early) application.payload = payloadOf(sim, application, *early);
    if (const impl::Outcome latest = applyEffect(sim, application); latest.landed()) outcome = latest;
  }
  const impl::Effect* instance = sim.world.effects.find(outcome.instance());
  return {instance ? instance->age : 0, outcome.landed()};
}

auto preparedFor(Session& session, const Command& command) {
  const auto found = session.state.prepared.find(command.serial);
  if (found == session.state.prepared.end()) refuse(Msg::HostUnknownPrepared);
  return found;
}

}  // namespace

Reply obeyApplyEffect(Session& session, const Command& command) {
  return apply(*session.sim, command, command.unit, nullptr);
}

Reply obeyPrepareEffect(Session& session, const Command& command) {
  impl::Sim& sim = *session.sim;
  if (!command.other) refuse(Msg::HostWrongUnit);
  const std::vector<impl::CallerValue> callers = callersOf(sim.model, command);
  const impl::Application application = applicationOf(sim, command, command.other, callers);
  Prepared prepared{command, takeEarly(sim, application)};
  prepared.command.level = application.level;
  const std::uint64_t serial = ++session.state.preparedSoFar;
  session.state.prepared.emplace(serial, std::move(prepared));
  return {serial};
}

Reply obeyApplyPrepared(Session& session, const Command& command) {
  const Prepared& prepared = preparedFor(session, command)->second;
  return apply(*session.sim, prepared.command, command.unit, &prepared.snapshots);
}

Reply obeyDiscardPrepared(Session& session, const Command& command) {
  session.state.prepared.erase(preparedFor(session, command));
  return {};
}

std::uint64_t hashWithPrepared(const Session& session, std::uint64_t hash) {
  const impl::Model& model = session.model;
  impl::Hasher hasher;
  hasher.add(hash, session.state.preparedSoFar);
  for (const auto& [serial, prepared] : session.state.prepared) {
    const Command& command = prepared.command;
    hasher.add(serial, command.other.index, *command.level, command.amount.value_or(impl::kLargest),
               command.stacks.value_or(1));
    for (const Given& given : command.values) hasher.add(std::string_view(given.name), given.cell.first);
    auto taken = prepared.snapshots.begin();
    for (const impl::EffectId effect : chainOf(model, {command.subject})) {
      hasher.add(model[effect].nameHash);
      auto expr = model[effect].snapshots.begin();
      for (const auto& early : *taken++) {
        const impl::Cell cell = early.value_or(impl::Cell{});
        if ((expr++)->type == impl::ValueType::Text)
          hasher.add(model.texts[cell.text()].hash);
        else
          hasher.add(cell.first, cell.second);
      }
    }
  }
  return hasher.value();
}

}  // namespace gaslab::host
