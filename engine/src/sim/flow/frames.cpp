#include "sim/flow/frames.h"

#include "sim/effects/stacking.h"
#include "sim/expr/evaluator.h"
#include "sim/flow/cues.h"
#include "sim/space/things.h"

namespace gaslab::impl {

FrameId newFrame(Sim& sim, ScopeId scope, FrameId parent) {
  const FrameId id = sim.world.frames.acquire();
  Frame& frame = sim.world[id];
  resetKeeping(frame, {.scope = scope, .parent = parent}, &Frame::values, &Frame::watchers, &Frame::sequences,
               &Frame::attachments);
  frame.values.resize(sim.model[scope].variables.size());
  return id;
}

void startVariables(Sim& sim, const Context& context, std::size_t firstSlot) {
  Frame& frame = sim.world[context.frame];
  const std::vector<VariableDef>& variables = sim.model[frame.scope].variables;
  for (std::size_t slot = firstSlot; slot < variables.size(); ++slot) {
    frame.values[slot] = evaluate(sim, context, variables[slot].initial);
  }
}

FrameId frameOf(const WorldState& world, FrameId from, ScopeId scope) {
  while (from && world.frames[from].scope != scope) from = world.frames[from].parent;
  return from;
}

Cell variableValue(const WorldState& world, FrameId from, Variable variable) {
  const FrameId frame = frameOf(world, from, variable.scope);
  return frame ? world.frames[frame].values[variable.slot] : Cell{};
}

void assign(Sim& sim, FrameId from, Variable variable, Cell value) {
  const FrameId id = frameOf(sim.world, from, variable.scope);
  if (!id) return;
  Frame& frame = sim.world[id];
  frame.values[variable.slot] = value;
  wakeWatchers(sim, frame.watchers, variable.slot);
}

void assignOnUnit(Sim& sim, UnitId unit, UnitVariableId variable, Cell value) {
  sim.world[unit].variables[variable.index] = value;
  touch(sim, sim.world[unit], Topic::Variables);
}

namespace {

void letGo(Sim& sim, const Attachment& attachment) {
  stopCue(sim, attachment.cue);
  if (sim.world.effects.has(attachment.instance)) removeStacks(sim, attachment.instance, 1);
  if (attachment.thing) destroyThing(sim, attachment.thing);
}

}  // namespace

void attach(Sim& sim, const Context& context, const Attachment& attachment) {
  if (!context.activity || attachment.isEmpty()) return;
  Frame& frame = sim.world[context.activity];
  if (!frame.open) return letGo(sim, attachment);
  // A long-lived effect may attach again and again.
  std::erase_if(frame.attachments, [&](const Attachment& old) {
    return old.thing ? !sim.world.things[old.thing].alive : old.instance && !sim.world.effects.has(old.instance);
  });
  frame.attachments.push_back(attachment);
}

void detach(Sim& sim, FrameId frame, bool onlyWhileActive) {
  std::vector<Attachment>& attachments = sim.world[frame].attachments;
  // NOLINTNEXTLINE(modernize-loop-convert): letting go runs handlers, which may attach more.
  for (std::size_t i = 0; i < attachments.size(); ++i) {
    if (!onlyWhileActive || attachments[i].whileActive) letGo(sim, std::exchange(attachments[i], {}));
  }
  std::erase_if(attachments, [](const Attachment& each) { return each.isEmpty(); });
}

}  // namespace gaslab::impl
