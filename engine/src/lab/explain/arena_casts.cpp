// What running casts show: their bars, the shapes that they are about to search, and what they hold on to.
#include "core/text.h"
#include "lab/explain/arena_parts.h"
#include "sim/abilities/casts.h"
#include "sim/expr/evaluator.h"
#include "sim/space/search.h"

namespace gaslab::impl {
namespace {

/// In a crowd, more would be a blur.
constexpr std::size_t kMostOfASort = 64;

bool isBlast(const Search& search) { return search.hasShape() && !search.maxCount.given(); }

/// The blast that a sequence will surely make as soon as it goes on.
const Search* comingBlast(const Model& model, Cursor cursor) {
  for (int left = 8; cursor.at && cursor.stage == Stage::Begin && left > 0; --left) {
    const Instruction& next = model[cursor.at];
    if (next.spec->search) {
      const Search& search = next.spec->search(next.arguments.get());
      return isBlast(search) && !next.isGuarded ? &search : nullptr;
    }
    if (next.spec->waits || next.spec->branches || next.spec->isControl || next.duration.given()) break;
    cursor = next.next;
  }
  return nullptr;
}

ArenaZone telegraphOf(Sim& sim, const Context& context, const Search& search, Point anchor, ArenaTimer timer) {
  const Cast& cast = sim.world[context.cast];
  return {.name = sim.model[cast.ability].name,
          .look = sim.model[cast.ability].look(),
          .owner = sim.indexOf(cast.unit),
          .shape = figureOf(sim, context, search, anchor, facingOf(sim.world, context)).toShape(),
          .event = cast.event.exposed(),
          .timer = timer,
          .isTelegraph = true};
}

void addTelegraphOfSequence(Sim& sim, const Sequence& sequence, std::vector<ArenaZone>& telegraphs) {
  const Search* search = comingBlast(sim.model, sequence.cursor);
  if (!search) return;
  const Context& context = sequence.context;
  const Move* move = sim.world.moves.find(sim.world[context.self].move);
  if (const std::optional<ArenaTimer> timer = timerOfWait(sim, sequence)) {
    telegraphs.push_back(telegraphOf(sim, context, *search, anchorOf(sim.world, context), *timer));
  } else if (move && move->ticks > 0 && sim.world.sequences.find(move->waiter) == &sequence) {
    const TickRate rate = sim.settings.rate;
    const ArenaTimer leap{scaled(move->leg.steps, 1, rate.perSecond), rate.seconds(move->ticks)};
    telegraphs.push_back(telegraphOf(sim, context, *search, move->leg.to, leap));
  }
}

/// Only for its next release.
void addTelegraphOfTimeline(Sim& sim, CastId id, std::vector<ArenaZone>& telegraphs) {
  const Cast& cast = sim.world[id];
  const Catcher* next = nullptr;
  Deadline when = kNoDeadline;
  for (std::size_t i = 0; i < cast.clips.size(); ++i) {
    const Catcher& catcher = sim.model[cast.ability].timeline->clips[i].catcher;
    const Deadline from = cast.clips[i].from;
    if (!isBlast(catcher) || from <= sim.present(sim.clockOf(cast.unit)) || from >= when) continue;
    next = &catcher;
    when = from;
  }
  if (!next) return;
  const Point anchor = sim.world[cast.unit].position;
  telegraphs.push_back(telegraphOf(sim, contextOf(sim, id), *next, anchor, timerOfTimeline(sim, cast, when)));
}

/// To each other unit that holds an effect which ends with the cast.
void addChannels(Sim& sim, const Cast& cast, std::vector<ArenaTether>& tethers) {
  const AbilityDef& ability = sim.model[cast.ability];
  for (const Attachment& attachment : sim.world[cast.frame].attachments) {
    const Effect* effect = sim.world.effects.find(attachment.instance);
    if (effect && effect->holder != cast.unit && !sim.model[effect->def].hidden && tethers.size() < kMostOfASort)
      tethers.push_back({ability.name, ability.look(), sim.indexOf(cast.unit), sim.indexOf(effect->holder)});
  }
}

void addPull(const Sim& sim, const Move& move, std::vector<ArenaTether>& tethers) {
  if (move.isOwn() || !move.context.ability) return;
  const Point puller = sim.world[move.context.self].position;
  if (!move.leader &&
      distanceBetween(move.leg.to, puller) + scaled(move.leg.length, 1, 2) > distanceBetween(move.leg.from, puller))
    return;
  const AbilityDef& ability = sim.model[move.context.ability];
  const UnitId from = move.leader ? move.leader : move.context.self;
  tethers.push_back({ability.name, ability.look(), sim.indexOf(from), sim.indexOf(move.unit), true});
}

}  // namespace

ArenaCast drawCast(Sim& sim, CastId id) {
  const AbilityDef& def = sim.model[sim.world[id].ability];
  const auto [phase, timer] = progressOf(sim, id);
  return {def.name, def.look(), phase, timer, contains(def.assetTags, sim.model.findTag("Attack"))};
}

void addTethersAndTelegraphs(Sim& sim, UnitId unit, ArenaFrame& frame) {
  const Move* move = sim.world.moves.find(sim.world[unit].move);
  if (move && frame.tethers.size() < kMostOfASort) addPull(sim, *move, frame.tethers);
  for (const CastId id : sim.world[unit].casts) {
    const Cast& cast = sim.world[id];
    if (sim.model[cast.ability].passive || !cast.frame) continue;
    addChannels(sim, cast, frame.tethers);
    if (frame.telegraphs.size() >= kMostOfASort) continue;
    if (const Sequence* sequence = leadingSequence(sim.world, cast))
      addTelegraphOfSequence(sim, *sequence, frame.telegraphs);
    if (cast.inTimeline) addTelegraphOfTimeline(sim, id, frame.telegraphs);
  }
}

}  // namespace gaslab::impl
