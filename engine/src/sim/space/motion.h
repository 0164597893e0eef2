// Units that turn, walk, dash and are pushed.
#pragma once

#include "sim/sim.h"

namespace gaslab::impl {

/// Puts it there at once, whatever it is doing.
void placeUnit(Sim& sim, UnitId unit, Point position);
void turnToward(Sim& sim, UnitId unit, Point place);
/// Gives it its own radius, times the attribute that is its size.
void followSize(Sim& sim, UnitId unit);
bool isImmobile(const Sim& sim, UnitId unit);
/// Whether another has no say in where it goes. If so, that is noted.
bool resistsMove(Sim& sim, UnitId unit, UnitId mover, Source source);

/// Takes the move's unit to the end of its leg: at once if it has no duration and no speed. Replaces any other move.
void startMove(Sim& sim, const Move& move, Source source);
void stopMove(Sim& sim, UnitId unit);
/// Stops a move that the unit made itself; if `cast` is given, only one made by that cast.
void stopOwnMove(Sim& sim, UnitId unit, CastId cast = {});
/// Says where a unit's rotation wants it to step next tick.
void walkToward(Sim& sim, Rotator& rotator, std::optional<Point> goal);

/// The first part of the motion phase.
void moveUnits(Sim& sim);

}  // namespace gaslab::impl
