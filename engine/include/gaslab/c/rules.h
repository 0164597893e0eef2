// A game's own physics, actions, calculations and searches.
//
// These callbacks are part of the rules: they must give the same results on every peer and in every replay, and keep no
// state, which a snapshot would miss. Each returns NULL, or else a text that says why it failed, which is a run error
// at the line that called; the world goes on. What a callback is passed lasts until it returns, and what it returns is
// copied then. It must not longjmp out.
//
// An action may call the functions of queries.h and commands.h, and a search or a hook those of queries.h. Any other
// call from a callback is an error, but for gaslab_userData and gaslab_error.
#pragma once

#include "gaslab/c/values.h"

GASLAB_BEGIN_C

/// A base value that damage, healing, a cost, an instant modifier or a command is about to change.
typedef struct gaslab_PendingChange {
  gaslab_UnitId unit;
  gaslab_AttributeId attribute;
  gaslab_Number from;
  /// Before `Min` and `Max` apply.
  gaslab_Number to;
} gaslab_PendingChange;

/// A dash is a unit's own timed `Move`, and a push another's. A teleport is anyone's that takes no time.
typedef int32_t gaslab_MoveKind;
enum { GASLAB_MOVE_WALK, GASLAB_MOVE_DASH, GASLAB_MOVE_PUSH, GASLAB_MOVE_TELEPORT };

/// The straight line that a unit is about to go along: one tick's worth, or all of a teleport.
typedef struct gaslab_PendingMove {
  gaslab_UnitId unit;
  gaslab_MoveKind kind;
  gaslab_Point from;
  gaslab_Point to;
  gaslab_Number radius;
  /// Who moves it.
  gaslab_UnitId source;
  /// With which ability, if any.
  gaslab_Name ability;
  /// The project has it pass walls, as a leap, a blink or a phased unit does. It may still be kept from ending in one.
  bool throughWalls;
} gaslab_PendingMove;

/// What a game's wall does to a move.
typedef struct gaslab_Obstacle {
  /// Where the unit's middle gets to.
  gaslab_Point at;
  /// The move goes on from there, with the rest of its way shifted as much. Otherwise it ends, and its `OnWall` runs.
  bool slides;
} gaslab_Obstacle;

/// The straight line that a projectile is about to fly along in this tick.
typedef struct gaslab_PendingFlight {
  uint64_t serial;
  gaslab_Name name;
  gaslab_UnitId owner;
  gaslab_Point from;
  gaslab_Point to;
  gaslab_Number radius;
  /// It is a `Tracking` one, which the engine's walls let pass unless they say otherwise.
  bool tracking;
} gaslab_PendingFlight;

/// `*base` starts as `change->to`, and is used in its place.
typedef const char* gaslab_AdjustBase(gaslab_Context* context, gaslab_World world, const gaslab_PendingChange* change,
                                      gaslab_Number* base, void* userData);
/// Sets `*blocked` and `*obstacle`, unless the way is clear. The engine's walls then have their say.
typedef const char* gaslab_AdjustMove(gaslab_Context* context, gaslab_World world, const gaslab_PendingMove* move,
                                      bool* blocked, gaslab_Obstacle* obstacle, void* userData);
/// Sets `*blocked` and `*at` if it meets a wall. It hits whoever is before that point, and then ends.
typedef const char* gaslab_BlockFlight(gaslab_Context* context, gaslab_World world, const gaslab_PendingFlight* flight,
                                       bool* blocked, gaslab_Point* at, void* userData);

/// Any may be NULL, and then costs nothing. One that fails leaves the change as it was.
typedef struct gaslab_Hooks {
  gaslab_AdjustBase* adjustBase;
  gaslab_AdjustMove* adjustMove;
  gaslab_BlockFlight* blockFlight;
  void* userData;
} gaslab_Hooks;

/// Replaces them all; NULL removes them. They are no part of a snapshot or a save.
GASLAB_API gaslab_Status gaslab_setHooks(gaslab_Context* context, gaslab_World world, const gaslab_Hooks* hooks);

/// A field of an action or a search, or a parameter of a calculation.
typedef struct gaslab_FieldDef {
  const char* name;
  /// Any kind but a list.
  gaslab_ValueKind type;
  const char* help;
  /// As YAML, such as `2 * $ATK`. Without one the field is required, as a calculation's parameters always are.
  const char* byDefault;
} gaslab_FieldDef;

/// A game's action, calculation or search. One that the project declares with a `StandIn` needs only its name. If it
/// lists fields too, their names, types and order must be the project's.
typedef struct gaslab_ExtensionDef {
  const char* name;
  const char* help;
  /// Twelve at most.
  const gaslab_FieldDef* fields;
  size_t fieldCount;
} gaslab_ExtensionDef;

/// One use of an action or a search.
typedef struct gaslab_Call {
  /// A value for each field, in their order.
  const gaslab_Value* arguments;
  size_t argumentCount;
  gaslab_UnitId self;
  /// For a search there may be none.
  gaslab_UnitId target;
  gaslab_Point point;
  gaslab_Number level;
} gaslab_Call;

/// It also takes `Target`, and runs once for each unit of that.
typedef const char* gaslab_Action(gaslab_Context* context, gaslab_World world, const gaslab_Call* call, void* userData);
/// A function for expressions. It cannot ask the world: what it is passed is what keeps a held modifier up to date.
typedef const char* gaslab_Calculation(const gaslab_Value* arguments, size_t argumentCount, gaslab_Number* result,
                                       void* userData);
/// Like `FindSkillTarget`, with the game's own test in place of a shape. It points `*found` at candidates, in any
/// order; `Team`, `Where`, `Exclude`, `Sort`, `MaxCount` and `As` then work as usual.
typedef const char* gaslab_Search(gaslab_Context* context, gaslab_World world, const gaslab_Call* call,
                                  const gaslab_UnitId** found, size_t* foundCount, void* userData);

// These four count for the projects that the context loads afterwards. A name that is taken or malformed is an error.
GASLAB_API gaslab_Status gaslab_addAction(gaslab_Context* context, const gaslab_ExtensionDef* def, gaslab_Action* run,
                                          void* userData);
GASLAB_API gaslab_Status gaslab_addCalculation(gaslab_Context* context, const gaslab_ExtensionDef* def,
                                               gaslab_Calculation* run, void* userData);
GASLAB_API gaslab_Status gaslab_addSearch(gaslab_Context* context, const gaslab_ExtensionDef* def, gaslab_Search* run,
                                          void* userData);
/// Whether a declared one that the game has not added runs its `StandIn`. At first it is an error in the project.
GASLAB_API gaslab_Status gaslab_allowStandIns(gaslab_Context* context, bool allowed);

GASLAB_END_C
