// Applying an effect, now or later. A prepared effect lives outside the simulation, so that the collector need not know
// of it: it gets a payload only when it is applied.
#include "core/text.h"
#include "host/command.h"
#include "host/session.h"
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

Prepared preparedFrom(const impl::Sim& sim, const Command& command) {
  const impl::UnitId source = command.other ? command.other : command.unit;
  return {{command.subject},
          source,
          command.level.value_or(sim.world[source].level),
          command.amount,
          command.stacks.value_or(1),
          callersOf(sim.model, command)};
}

impl::Application applicationOf(const impl::Sim& sim, const Prepared& prepared, impl::UnitId target) {
  impl::Application application(prepared.effect, prepared.source, target, prepared.level,
                                sim.model[prepared.effect].source);
  application.callers = prepared.callers;
  if (prepared.duration) application.duration = impl::Fine{*prepared.duration};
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

std::vector<EarlySnapshots> takeEarly(impl::Sim& sim, const impl::Application& application) {
  std::vector<EarlySnapshots> all;
  impl::Context context = contextOf(sim, application);
  for (const impl::EffectId effect : chainOf(sim.model, application.effect)) {
    context.effect = effect;
    context.payload = newPayload(sim, effect, application.callers);
    EarlySnapshots& taken = all.emplace_back(EarlySnapshots{effect});
    for (const impl::Expr& expr : sim.model[effect].snapshots) {
      const bool isEarly = canBeTakenEarly(expr);
      if (!isEarly) taken.left.insert(static_cast<std::uint32_t>(taken.values.size()));
      taken.values.push_back(isEarly ? evaluate(sim, context, expr) : impl::Cell{});
    }
  }
  return all;
}

/// Takes the rest of the snapshots, now that there is a target.
impl::PayloadId payloadOf(impl::Sim& sim, const impl::Application& application, std::span<const EarlySnapshots> early) {
  impl::Context context = contextOf(sim, application);
  impl::PayloadId first;
  for (const auto& [effect, values, left] : early) {
    const impl::EffectDef& def = sim.model[effect];
    const impl::PayloadId payload = newPayload(sim, effect, application.callers);
    (first ? sim.world[context.payload].child : first) = payload;
    context.effect = effect;
    context.payload = payload;
    if (!left.empty()) {
      context.frame = newFrame(sim, def.scope, frameAround(sim, def, context.frame, context.self));
      startVariables(sim, context);
    }
    // A variable's starting value may have taken some already.
    sim.world[payload].snapshots.clear();
    for (std::uint32_t i = 0; i < values.size(); ++i) {
      const impl::Cell value = left.contains(i) ? evaluate(sim, context, def.snapshots[i]) : values[i];
      sim.world[payload].snapshots.push_back(value);
    }
  }
  return first;
}

Reply apply(impl::Sim& sim, const Prepared& prepared, impl::UnitId target) {
  impl::Application application = applicationOf(sim, prepared, target);
  impl::Outcome outcome = impl::Outcome::refused();
  for (int left = prepared.stacks; left > 0 && !sim.cutOff; --left) {
    application.payload = payloadOf(sim, application, prepared.snapshots);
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
  return apply(*session.sim, preparedFrom(*session.sim, command), command.unit);
}

Reply obeyPrepareEffect(Session& session, const Command& command) {
  impl::Sim& sim = *session.sim;
  if (!command.other) refuse(Msg::HostWrongUnit);
  Prepared prepared = preparedFrom(sim, command);
  prepared.snapshots = takeEarly(sim, applicationOf(sim, prepared, prepared.source));
  const std::uint64_t serial = ++session.state.preparedSoFar;
  session.state.prepared.emplace(serial, std::move(prepared));
  return {serial};
}

Reply obeyApplyPrepared(Session& session, const Command& command) {
  return apply(*session.sim, preparedFor(session, command)->second, command.unit);
}

Reply obeyDiscardPrepared(Session& session, const Command& command) {
  session.state.prepared.erase(preparedFor(session, command));
  return {};
}

}  // namespace gaslab::host
