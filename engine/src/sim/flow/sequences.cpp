#include "sim/flow/sequences.h"

#include "sim/abilities/casts.h"
#include "sim/flow/events.h"
#include "sim/flow/frames.h"
#include "sim/space/search.h"
#include "sim/time/clocks.h"

namespace gaslab::impl {
namespace {

UnitId listeningUnit(const Context& context) { return context.holder ? context.holder : context.self; }

GASLAB_INLINE void noteAction(Sim& sim, Sequence& sequence, InstructionId at) {
  if (!sim.settings.numbersEvents) return;
  const Context& context = sequence.context;
  const bool isCasting = context.cast && !context.effect;
  sim.cause = sequence.cause;
  sequence.actionAt = at;
  sequence.action = sim.note({.kind = EventKind::Action,
                              .unit = context.self,
                              .subject = at.index,
                              .of = isCasting ? sim.world[context.cast].event : EventRef{},
                              .source = sim.model[at].source});
}

GASLAB_INLINE void noteWaitOver(Sim& sim, Sequence& sequence) {
  if (!sequence.actionWaits) return;
  sequence.actionWaits = false;
  const Scoped because(sim.cause, sequence.action);
  sim.note({.kind = EventKind::ActionEnd,
            .unit = sequence.context.self,
            .subject = sequence.actionAt.index,
            .of = sequence.action,
            .source = sim.model[sequence.actionAt].source});
}

void sleep(Sim& sim, SequenceId id, Sequence& sequence, Deadline until) {
  if (until <= sim.present(sequence.clock)) return;
  sequence.waiting = true;
  sequence.wakeAt = until;
  sim.setTimer(TimerKind::Sequence, until, sequence.age, id, sequence.clock);
}

bool isAllowed(Sim& sim, const Context& context, const Instruction& instruction) {
  if (instruction.unlockLevel.given() && context.level < numberOf(sim, context, instruction.unlockLevel)) return false;
  return holds(sim, context, instruction.when);
}

void waitDuration(Sim& sim, SequenceId id, Sequence& sequence, InstructionId at) {
  const Instruction& instruction = sim.model[at];
  sequence.cursor = instruction.next;
  if (!instruction.duration.given()) return;
  if (sequence.actionAt != at) {
    noteWaitOver(sim, sequence);
    noteAction(sim, sequence, at);
    // Even where no events are numbered, a game may ask how far the wait has got.
    sequence.actionAt = at;
  }
  sleep(sim, id, sequence, sim.after(numberOf(sim, sequence.context, instruction.duration), sequence.clock));
}

GASLAB_NOINLINE void runForUnits(Act& whole, Cell group) {
  const Instruction& instruction = whole.instruction;
  for (std::int64_t i = 0; i < group.first && !whole.sequence.stopped && !whole.sim.cutOff; ++i) {
    const UnitId unit = memberOf(whole.sim.world, group, i);
    if (!unit || !whole.sim.world[unit].present) continue;
    if (!instruction.rebindsTarget || unit == whole.context.target) {
      whole.unit = unit;
      instruction.spec->run(instruction.arguments.get(), whole);
      continue;
    }
    const Context rebound = whole.context.aimedAt(unit);
    Act each{whole.sim, whole.id, whole.sequence, instruction, whole.at, rebound, unit};
    instruction.spec->run(instruction.arguments.get(), each);
    whole.result = whole.result + each.result;
  }
  if (group.first > 1) whole.sim.charge(static_cast<std::size_t>(group.first));
}

GASLAB_INLINE void perform(Act&& act) {
  Sim& sim = act.sim;
  const Instruction& instruction = act.instruction;
  const ActionSpec& spec = *instruction.spec;
  thenDeliver(sim, [&]() GASLAB_INLINE_LAMBDA {
    const Scoped dice(sim.dice, spec.isPresentation ? &sim.world.presentationDice : sim.dice);
    if (instruction.aimsAtTarget) {
      act.unit = act.context.target;
      if (act.unit && sim.world[act.unit].present && !sim.cutOff) spec.run(instruction.arguments.get(), act);
    } else if (instruction.target.given()) {
      runForUnits(act, act.value(instruction.target));
    } else {
      spec.run(instruction.arguments.get(), act);
    }
    if (spec.hasResult) act.sequence.context.result = act.result;
  });
}

GASLAB_INLINE void runInstruction(Sim& sim, SequenceId id, Sequence& sequence, const EventInfo* heard) {
  const Cursor cursor = sequence.cursor;
  if (cursor.stage == Stage::Trail) return waitDuration(sim, id, sequence, cursor.at);
  const Instruction& instruction = sim.model[cursor.at];
  sim.step(instruction.source);
  if (cursor.stage == Stage::Begin || sequence.actionAt != cursor.at) noteWaitOver(sim, sequence);
  if (cursor.stage == Stage::Begin) {
    sim.cause = sequence.cause;
    if (instruction.isGuarded && !isAllowed(sim, sequence.context, instruction)) {
      sequence.cursor = instruction.next;
      return;
    }
    noteAction(sim, sequence, cursor.at);
  }
  sim.cause = sequence.action;
  sequence.cursor = instruction.duration.given() ? Cursor{cursor.at, Stage::Trail} : instruction.next;
  perform({sim, id, sequence, instruction, cursor.at, sequence.context, {}, cursor.stage == Stage::Again, heard});
}

void suspend(Sim& sim, Sequence& sequence) {
  sequence.chain = sim.chain;
  sequence.chainTick = sim.now();
  if (!sequence.action) return;
  sequence.actionWaits = true;
  if (sim.trace) sim.trace->records[sequence.action.index].variant = 1;
}

/// Returns the sequence that was waiting for it, if that can now go on.
SequenceId finish(Sim& sim, SequenceId id) {
  WorldState& world = sim.world;
  Sequence& sequence = world[id];
  noteWaitOver(sim, sequence);
  if (sequence.listening) stopListening(sim, id);
  if (sequence.owner) std::erase(world[sequence.owner].sequences, id);
  const SequenceId parentId = sequence.parent;
  world.sequences.releaseAtOnce(id);
  Sequence* parent = world.sequences.find(parentId);
  return parent && --parent->blockers == 0 && !parent->running ? parentId : SequenceId{};
}

/// Runs it until it waits or ends. Returns whether it is over.
GASLAB_INLINE bool proceed(Sim& sim, SequenceId id, const EventInfo* heard) {
  Sequence& sequence = sim.world[id];
  const Scoped because(sim.cause, sequence.cause);
  const Scoped chain(sim.chain, sequence.chainTick == sim.now() ? mergedChain(sim, sequence.chain) : sim.chain);
  const Scoped acting(sim.acting, sequence.context.doer());
  sequence.running = true;
  sequence.waiting = false;
  while (sequence.cursor.at && !sequence.waiting && sequence.blockers == 0 && !sequence.stopped && !sim.cutOff) {
    runInstruction(sim, id, sequence, std::exchange(heard, nullptr));
  }
  sequence.running = false;
  const bool waits = sequence.waiting || sequence.blockers > 0;
  if (!waits || sequence.stopped || sequence.endsAtWait || sim.cutOff) return true;
  suspend(sim, sequence);
  return false;
}

void resume(Sim& sim, SequenceId id, const EventInfo* heard = nullptr) {
  const Sequence& first = sim.world[id];
  const Nested nested(sim, first.cursor.at ? sim.model[first.cursor.at].source : Source{});
  const CastId cast = first.owner ? first.context.cast : CastId{};
  // A loop, since sequences may wait for one another to any depth.
  while (id && proceed(sim, id, std::exchange(heard, nullptr))) id = finish(sim, id);
  if (cast) endIfDone(sim, cast);
}

}  // namespace

void Act::keepFinds(Variable variable, Cell units) const {
  if (variable.scope) return assign(sim, context.frame, variable, units);
  if (variable.given()) return assignOnUnit(sim, context.self, {variable.slot}, units);
  sequence.context.found = units;
  sequence.context.searched = true;
}

void Act::keep(Variable variable, ThingId thing, bool untilEnd) const {
  if (variable.given()) keepFinds(variable, cellOf(thing));
  if (untilEnd) attach(sim, context, {.thing = thing});
}

bool Act::misses(UnitId victim) const {
  // Its own effects go on working.
  if (victim == context.holder || !isUntargetable(sim, context.self, victim)) return false;
  sim.note({.kind = EventKind::Missed, .unit = victim, .other = context.self, .source = source()});
  return true;
}

void Act::sleepUntil(Deadline when) const { sleep(sim, id, sequence, when); }

void Act::comeBackAt(Deadline when) const {
  comeBack();
  sequence.waiting = true;
  sequence.wakeAt = when;
  sim.setTimer(TimerKind::Sequence, when, sequence.age, id, sequence.clock);
}

void performAction(Sim& sim, SequenceId id, const Instruction& instruction) {
  Sequence& sequence = sim.world[id];
  perform({sim, id, sequence, instruction, {}, sequence.context});
}

void runRoutine(Sim& sim, Routine routine, const Context& context, const SequenceOptions& options) {
  if (sim.cutOff) return;
  WorldState& world = sim.world;
  const SequenceId id = world.sequences.acquire();
  const bool ownerIsGone = options.owner && !world[options.owner].open;
  Sequence& sequence = world[id];
  // Field by field, as compilers would build a whole one on the stack, and stall on reading it back.
  static constexpr SequenceFields kFresh;
  static_cast<SequenceFields&>(sequence) = kFresh;
  sequence.cursor.at = routine.start;
  if (!ownerIsGone) sequence.owner = options.owner;
  sequence.parent = options.parent;
  sequence.age = sim.newAge();
  if (sim.hasClocks) sequence.clock = clockOfActions(sim, context);
  sequence.endsAtWait = options.endsAtWait || ownerIsGone;
  sequence.cause = sim.cause;
  sequence.context = context;
  sequence.loops.clear();
  if (sequence.owner) world[options.owner].sequences.push_back(id);
  if (options.parent) ++world[options.parent].blockers;
  if (options.id) *options.id = id;
  resume(sim, id);
}

void startBranch(Act& act, Routine routine, const Context& context, bool waitForIt) {
  startSequence(act.sim, routine, context,
                {.owner = act.sequence.owner,
                 .parent = waitForIt ? act.id : SequenceId{},
                 .endsAtWait = act.sequence.endsAtWait});
}

void wakeSequence(Sim& sim, SequenceId id) {
  Sequence* sequence = sim.world.sequences.find(id);
  if (!sequence || sequence->wakeAt > sim.present(sequence->clock)) return;
  sequence->wakeAt = kNoDeadline;
  resume(sim, id);
}

void unblockSequence(Sim& sim, SequenceId id) {
  Sequence* sequence = sim.world.sequences.find(id);
  if (!sequence || --sequence->blockers > 0 || sequence->running) return;
  if (sim.phase >= Phase::Sequences) return resume(sim, id);
  sequence->wakeAt = sim.present(sequence->clock);
  sim.setTimer(TimerKind::Sequence, sequence->wakeAt, sequence->age, id, sequence->clock);
}

void offerEvent(Sim& sim, const Listener& listener, const EventInfo& info) {
  const Sequence* sequence = sim.world.sequences.find(listener.sequence);
  if (!sequence || !sequence->listening || sequence->running) return;
  // It may have heard something else since, and be listening for the next thing by now.
  const std::vector<Listener>& present = sim.world[listeningUnit(sequence->context)].listeners;
  if (std::ranges::find(present, listener.age, &Listener::age) != present.end()) resume(sim, listener.sequence, &info);
}

void startListening(Sim& sim, SequenceId id, const TagList& events) {
  Sequence& sequence = sim.world[id];
  const Context& context = sequence.context;
  sequence.listening = true;
  const Age age = sim.newAge();
  for (const TagId event : events) {
    listen(sim, listeningUnit(context), {.event = event, .age = age, .cast = context.cast, .sequence = id});
  }
}

void stopListening(Sim& sim, SequenceId id) {
  Sequence& sequence = sim.world[id];
  if (!std::exchange(sequence.listening, false)) return;
  std::erase_if(sim.world[listeningUnit(sequence.context)].listeners,
                [&](const Listener& each) { return each.sequence == id; });
}

void stopSequences(Sim& sim, FrameId owner, bool lettingRun) {
  Frame& frame = sim.world[owner];
  frame.open = false;
  while (!frame.sequences.empty()) {
    const SequenceId id = frame.sequences.back();
    frame.sequences.pop_back();
    Sequence& sequence = sim.world[id];
    sequence.owner = {};
    // Its parent has the same owner, and so is stopping too.
    if (!sequence.running)
      finish(sim, id);
    else
      (lettingRun ? sequence.endsAtWait : sequence.stopped) = true;
  }
}

}  // namespace gaslab::impl
