// Applying an effect, now or later. A prepared effect lives outside the simulation, so that the collector need not know
// of it: it gets a payload only when it is applied.
#include "core/text.h"
#include "host/command.h"
#include "host/session.h"
#include "sim/effects/specs.h"

namespace gaslab::host {
namespace {

using impl::Prepared;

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

Reply apply(impl::Sim& sim, const Prepared& prepared, impl::UnitId target) {
  impl::Application application = applicationOf(sim, prepared, target);
  impl::Outcome outcome = impl::Outcome::refused();
  for (int left = applicationsFor(sim, application, prepared.stacks); left > 0 && !sim.cutOff; --left) {
    const impl::Outcome latest = applyPrepared(sim, application, prepared.snapshots);
    if (latest.landed()) outcome = latest;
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
  // A copy, as a game's action may discard it on the way.
  return apply(*session.sim, Prepared(preparedFor(session, command)->second), command.unit);
}

Reply obeyDiscardPrepared(Session& session, const Command& command) {
  session.state.prepared.erase(preparedFor(session, command));
  return {};
}

}  // namespace gaslab::host
