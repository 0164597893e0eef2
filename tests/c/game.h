// What the tests of the C API share: their checks, and a small game.
#pragma once

#include <gaslab/c.h>
#include <string.h>

/// A mage, and an orc 5 to its east.
typedef struct Game {
  gaslab_Context* gas;
  gaslab_Project project;
  gaslab_World world;
  gaslab_UnitId mage;
  gaslab_UnitId orc;
  gaslab_AttributeId health;
  /// If set, Shove calls this in place of moving its target.
  const char* (*inAction)(struct Game* game);
} Game;

void startGame(Game* game);
/// The game's files, with the first `from` changed to `to`.
gaslab_Project loadChanged(Game* game, const char* from, const char* to);
gaslab_AbilityId abilityNamed(Game* game, const char* name);
uint64_t hashOf(Game* game);

void expectAt(bool holds, const char* what, const char* file, int line);
#define EXPECT(condition) expectAt(condition, #condition, __FILE__, __LINE__)
#define OK(call) EXPECT((call) == GASLAB_OK)
/// Also that the context of `game` then has an error with these words.
#define FAILS(call, status, words) EXPECT((call) == (status) && strstr(gaslab_error(game->gas), words))

/// Gives the test a game of its own.
void runTest(const char* name, void (*test)(Game* game));
#define RUN(test) runTest(#test, test)

void testLifetimes(void);
void testWrongCalls(void);
void testRandomCalls(void);
