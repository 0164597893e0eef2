// Keeping a world: snapshots, saves, changed files, the command log, and streams for the sandbox.
#pragma once

#include "gaslab/c/values.h"

GASLAB_BEGIN_C

/// What a loss is of.
typedef int32_t gaslab_LossKind;
enum {
  GASLAB_LOSS_ATTRIBUTE,
  GASLAB_LOSS_TAG,
  GASLAB_LOSS_VARIABLE,
  GASLAB_LOSS_ABILITY,
  GASLAB_LOSS_EFFECT,
  GASLAB_LOSS_CAST,
  /// Actions that were waiting, of a cast that is over, an effect, a projectile, an area or a scenario.
  GASLAB_LOSS_ACTIONS,
  GASLAB_LOSS_PROJECTILE,
  GASLAB_LOSS_AREA,
  GASLAB_LOSS_WALL,
  GASLAB_LOSS_MOVE,
  GASLAB_LOSS_PRESET,
  GASLAB_LOSS_PREPARED,
  GASLAB_LOSS_CUE,
  GASLAB_LOSS_SCRIPT,
  GASLAB_LOSS_LOG,
  GASLAB_LOSS_TICK_RATE,
};

/// Something that a world had, and could not take along into changed files.
typedef struct gaslab_Loss {
  gaslab_LossKind kind;
  /// As the earlier files had it.
  const char* name;
  /// Whose it was, if it was any one unit's.
  gaslab_UnitId unit;
  gaslab_Message message;
} gaslab_Loss;

/// All of a world at this moment, in memory.
GASLAB_API gaslab_Status gaslab_createSnapshot(gaslab_Context* context, gaslab_World world, gaslab_Snapshot* snapshot);
GASLAB_API gaslab_Status gaslab_destroySnapshot(gaslab_Context* context, gaslab_Snapshot snapshot);
/// Takes a snapshot of any world of the same loaded project, with its log. There is no news of the jump.
GASLAB_API gaslab_Status gaslab_restore(gaslab_Context* context, gaslab_World world, gaslab_Snapshot snapshot);

/// All that a snapshot has, as versioned bytes for any process or platform. It is refused during a replay. Asking for
/// the size costs as much as saving, so keep a buffer with room to spare.
GASLAB_API gaslab_Status gaslab_save(gaslab_Context* context, gaslab_World world, uint8_t* buffer, size_t capacity,
                                     size_t* count);
/// Makes it the world that was saved. With the same files that is exact. With changed ones, all is matched by name and
/// goes on under the new rules. Damaged bytes are an error. Bytes that were forged, checksum and all, may not be
/// noticed: load only what you, your server or your testers saved.
GASLAB_API gaslab_Status gaslab_load(gaslab_Context* context, gaslab_World world, const uint8_t* bytes, size_t size);
/// Goes on under other files, as if it were saved and then loaded there. Its hooks, its streams and all its ids stay
/// good, but for those whose names have gone; earlier snapshots do not.
GASLAB_API gaslab_Status gaslab_reload(gaslab_Context* context, gaslab_World world, gaslab_Project project);
/// What its last load, reload or edit from the sandbox could not carry over.
GASLAB_API gaslab_Status gaslab_losses(gaslab_Context* context, gaslab_World world, gaslab_Loss* buffer,
                                       size_t capacity, size_t* count);

/// The commands that led here, as versioned text. The world must keep its log.
GASLAB_API gaslab_Status gaslab_log(gaslab_Context* context, gaslab_World world, char* buffer, size_t capacity,
                                    size_t* count);
/// Starts over as the log's world did; steps then give its commands as their ticks come. Until the log's last tick no
/// other command is taken. If the world then differs from the log's, that is among its diagnostics.
GASLAB_API gaslab_Status gaslab_replay(gaslab_Context* context, gaslab_World world, const char* log);
GASLAB_API gaslab_Status gaslab_isReplaying(gaslab_Context* context, gaslab_World world, bool* result);

/// Follows the world from now on, beginning with its files and its state. It changes no hash. Make one for each
/// connection or file. The library opens no socket and no file: the game carries the bytes.
GASLAB_API gaslab_Status gaslab_createStream(gaslab_Context* context, gaslab_World world, gaslab_Stream* stream);
GASLAB_API gaslab_Status gaslab_destroyStream(gaslab_Context* context, gaslab_Stream stream);
/// What has happened since it was last taken, which piles up until then; it may be nothing. Send it to the sandbox as
/// one binary message, or add it to the end of a `.gasrec` file. A short buffer loses none of it.
GASLAB_API gaslab_Status gaslab_take(gaslab_Context* context, gaslab_Stream stream, uint8_t* buffer, size_t capacity,
                                     size_t* count);
/// Takes one whole message from the sandbox, which is an edit, and reloads the world. `*project` is then what the world
/// runs, which is the caller's to destroy, or nothing if the edit has errors; `project` may be NULL. Either way the
/// stream has the answer. Whoever can reach this call can change the game's rules.
GASLAB_API gaslab_Status gaslab_receive(gaslab_Context* context, gaslab_Stream stream, const uint8_t* bytes,
                                        size_t size, gaslab_Project* project);

GASLAB_END_C
