#include "lab/scenarios/commands.h"

#include "core/text.h"
#include "lab/explain/narrator.h"
#include "sim/abilities/buffer.h"
#include "sim/abilities/casts.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/release.h"
#include "sim/abilities/rotations.h"
#include "sim/effects/application.h"
#include "sim/effects/effects.h"
#include "sim/effects/payloads.h"
#include "sim/effects/stacking.h"
#include "sim/effects/tags.h"
#include "sim/expr/evaluator.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"
#include "sim/flow/sequences.h"
#include "sim/inspection.h"
#include "sim/space/search.h"

namespace gaslab::impl {
namespace {

/// A failed cast changes nothing, so from the same rolls its checks come out as they did.
std::string whyCastFailed(Sim& sim, const CastRequest& request, Random dice) {
  const Inspection inspection(sim, Inspection::Errors::Muted, dice);
  return reasonsOf(unitNames(sim), failuresOf(sim, request).checks).text;
}

CastRequest requestOf(Sim& sim, const CommandDef& command, const Context& context) {
  CastRequest request{context.self, command.ability.id(), command.source};
  if (command.target.given()) request.target = context.target;
  if (command.point.given()) request.point = withinWorld(pointOf(sim, context, command.point));
  request.free = sim.settings.isTraining;
  return request;
}

Result obeyCast(Sim& sim, const CommandDef& command, const Context& context, std::string& reasons) {
  CastRequest request = requestOf(sim, command, context);
  request.variables = passedValues(sim, context, request.ability, command.variables);
  const Random dice = *sim.dice;
  const Result result = commandCast(sim, request);
  const bool surprises = result != Result::Success && command.result && *command.result != result;
  if (surprises) reasons = whyCastFailed(sim, request, dice);
  return result;
}

void commandEnd(Sim& sim, const CommandDef& command, UnitId unit) {
  const SlotId slot = slotOf(sim.world[unit], command.ability.id());
  if (slot) endCasts(sim, slot, command.verb == Verb::Cancel);
}

Result commandApply(Sim& sim, const CommandDef& command, const Context& context) {
  const std::vector<CallerValue> callers = callerValues(sim, context, command.setByCaller);
  Application application = Application::from(context, command.effect.id(), context.target, command.source);
  application.level = numberOf(sim, context, command.level, context.level);
  application.callers = callers;
  const int times =
      command.stacks.given() ? applicationsFor(sim, application, countOf(numberOf(sim, context, command.stacks))) : 1;
  bool landed = false;
  for (int left = times; left > 0 && !sim.cutOff; --left) {
    landed = applyEffect(sim, application).landed();
  }
  return landed ? Result::Success : Result::Refused;
}

void commandRemove(Sim& sim, const CommandDef& command, const Context& context) {
  std::optional<int> stacks;
  if (command.stacks.given()) stacks = countOf(numberOf(sim, context, command.stacks));
  removeMatching(sim, context.target, stacks, [&](const Effect& effect) { return effect.def == command.effect.id(); });
}

void commandTags(Sim& sim, const CommandDef& command, UnitId unit) {
  const auto change = command.verb == Verb::AddTag ? addFixedTag : removeFixedTag;
  for (const TagId tag : command.tags) change(sim, unit, tag, command.source);
}

void commandActions(Sim& sim, const CommandDef& command, const PlannedCommand& plan, Context& context) {
  if (!plan.hasTarget) {
    context.aimedAtPoint = plan.hasPoint;
    context.target = context.aimedAtPoint ? UnitId{} : nearestOther(sim, context.self, Team::Enemy);
  }
  if (context.target) context.point = sim.world[context.target].position;
  if (plan.hasPoint) context.point = withinWorld(pointOf(sim, context, command.point));
  context.found = Cell::of(context.target);
  if (plan.scope) {
    context.frame = newFrame(sim, plan.scope, {});
    startVariables(sim, context);
  }
  startSequence(sim, plan.actions, context);
}

GASLAB_RARE void commandWalk(Sim& sim, const CommandDef& command, const Context& context) {
  const Point place = withinWorld(pointOf(sim, context, command.point));
  admitRotator(sim.world, context.self).destination = place;
}

/// For a `Unit` that could not be known beforehand, such as a summon.
GASLAB_RARE UnitId unitFoundFor(Sim& sim, const CommandDef& command) {
  return unitOf(sim, scenarioContext(sim), command.unit);
}

Result obey(Sim& sim, const CommandDef& command, const PlannedCommand& plan, Context& context, std::string& reasons) {
  switch (plan.verb) {
    case Verb::Cast: return obeyCast(sim, command, context, reasons);
    case Verb::Apply: return commandApply(sim, command, context);
    case Verb::Cancel:
    case Verb::End: commandEnd(sim, command, context.self); break;
    case Verb::Remove: commandRemove(sim, command, context); break;
    case Verb::AddTag:
    case Verb::RemoveTag: commandTags(sim, command, context.target); break;
    case Verb::Actions: commandActions(sim, command, plan, context); break;
    case Verb::Release: releaseInput(sim, requestOf(sim, command, context)); break;
    case Verb::Walk: commandWalk(sim, command, context); break;
    case Verb::Stop:
      if (command.isOn) admitRotator(sim.world, context.self).destination.reset();
      break;
    case Verb::Control: admitRotator(sim.world, context.self).isControlled = command.isOn; break;
  }
  return Result::Success;
}

}  // namespace

Result runCommand(Sim& sim, const CommandDef& command, const PlannedCommand& plan, std::uint32_t index,
                  std::string& reasons) {
  const Nested nested(sim, plan.source);
  sim.step(plan.source);
  const UnitId unit = plan.unit ? plan.unit : unitFoundFor(sim, command);
  if (!unit) return Result::FailOtherReason;
  Context context = contextOfUnit(sim, unit);
  context.start = sim.now();
  if (plan.hasTarget) context.target = plan.target ? plan.target : unitOf(sim, context, command.target);
  if (!context.target) return Result::FailOtherReason;

  const Scoped because(sim.cause, sim.note({.kind = EventKind::Command,
                                            .variant = static_cast<std::uint8_t>(plan.verb),
                                            .unit = unit,
                                            .other = plan.hasTarget ? context.target : UnitId{},
                                            .subject = index,
                                            .source = plan.source}));
  Result result = Result::Success;
  thenDeliver(sim, [&] { result = obey(sim, command, plan, context, reasons); });
  return result;
}

std::string subjectOf(const Model& model, const CommandDef& command) {
  if (command.ability.given()) return model[command.ability.id()].name;
  if (command.effect.given()) return model[command.effect.id()].name;
  if (command.verb == Verb::Walk) return model.sources.excerpt(command.point.source);
  std::vector<std::string> names;
  names.reserve(command.tags.size());
  for (const TagId tag : command.tags) names.push_back(model[tag].name);
  return joined(names);
}

}  // namespace gaslab::impl
