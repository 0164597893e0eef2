#include <stdio.h>

#include "game.h"

static int passed;
static int failed;
static bool isFailing;

void expectAt(bool holds, const char* what, const char* file, int line) {
  if (holds) return;
  printf("%s:%d: %s\n", file, line, what);
  isFailing = true;
}

void runTest(const char* name, void (*test)(Game* game)) {
  Game game = {0};
  isFailing = false;
  startGame(&game);
  test(&game);
  if (isFailing) printf("FAIL %s. The last error: %s\n", name, gaslab_error(game.gas));
  OK(gaslab_destroyContext(game.gas));
  ++*(isFailing ? &failed : &passed);
}

int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  testLifetimes();
  testWrongCalls();
  testRandomCalls();
  printf("%d passed, %d failed\n", passed, failed);
  return failed > 0;
}
