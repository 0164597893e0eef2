// Making a world, filling it, and passing time. The `result` of one that adds or removes may be NULL.
//
// Between calls a world rests in the commands' phase of its tick, so a command does what a scenario's does at that
// time. A project that passes a limit, such as 5,000 effects on one unit, stops its world. That call is an error, as
// are steps, commands and questions about units, until a restore, a load or a replay.
#pragma once

#include "gaslab/c/project.h"

GASLAB_BEGIN_C

/// How a world starts.
typedef struct gaslab_WorldDef {
  bool hasSeed;
  /// By default the scenario's, or 1.
  uint64_t seed;
  /// The world starts with this written scenario's units and rules, and plays its `Script`. By default it is empty.
  const char* scenario;
  /// Whether it keeps its commands, as a log.
  bool keepsLog;
  void* userData;
} gaslab_WorldDef;

/// An attribute's first base value.
typedef struct gaslab_StartingValue {
  gaslab_AttributeId attribute;
  gaslab_Number value;
} gaslab_StartingValue;

/// A unit to add. What is given here wins over the preset.
typedef struct gaslab_UnitDef {
  gaslab_PresetId preset;
  /// Any name. By default the preset's, or `Blue`.
  const char* team;
  bool hasLevel;
  gaslab_Number level;
  gaslab_Point position;
  gaslab_Number facing;
  /// If NULL, the preset's, or all of them.
  const gaslab_AttributeSetId* attributeSets;
  size_t attributeSetCount;
  const gaslab_StartingValue* attributes;
  size_t attributeCount;
  bool hasRadius;
  gaslab_Number radius;
} gaslab_UnitDef;

/// It is an error if the project has errors.
GASLAB_API gaslab_Status gaslab_createWorld(gaslab_Context* context, gaslab_Project project, const gaslab_WorldDef* def,
                                            gaslab_World* world);
/// Its snapshots stay good.
GASLAB_API gaslab_Status gaslab_destroyWorld(gaslab_Context* context, gaslab_World world);
/// That of its definition, so that a callback can find the game's side of a world.
GASLAB_API gaslab_Status gaslab_userData(gaslab_Context* context, gaslab_World world, void** result);

/// Does nothing while it is paused.
GASLAB_API gaslab_Status gaslab_step(gaslab_Context* context, gaslab_World world, int32_t ticks);
/// Commands still work in a pause.
GASLAB_API gaslab_Status gaslab_setPaused(gaslab_Context* context, gaslab_World world, bool paused);
GASLAB_API gaslab_Status gaslab_isPaused(gaslab_Context* context, gaslab_World world, bool* result);

/// Its passives start at once.
GASLAB_API gaslab_Status gaslab_addUnit(gaslab_Context* context, gaslab_World world, const gaslab_UnitDef* def,
                                        gaslab_UnitId* result);
/// Without a death: its casts are cancelled and its effects removed. What it applied to others stays.
GASLAB_API gaslab_Status gaslab_removeUnit(gaslab_Context* context, gaslab_World world, gaslab_UnitId unit);
/// A wall like a scenario's. It is an error past 256 of them.
GASLAB_API gaslab_Status gaslab_addWall(gaslab_Context* context, gaslab_World world, gaslab_Point from, gaslab_Point to,
                                        gaslab_WallId* result);
/// Says whether it was still there. Any wall will do; a ring goes whole.
GASLAB_API gaslab_Status gaslab_removeWall(gaslab_Context* context, gaslab_World world, gaslab_WallId wall,
                                           bool* result);

/// Equal on every platform within one release, whoever listens.
GASLAB_API gaslab_Status gaslab_hash(gaslab_Context* context, gaslab_World world, uint64_t* result);
/// Run errors and warnings so far, each once for its line.
GASLAB_API gaslab_Status gaslab_diagnostics(gaslab_Context* context, gaslab_World world, gaslab_Diagnostic* buffer,
                                            size_t capacity, size_t* count);

GASLAB_END_C
