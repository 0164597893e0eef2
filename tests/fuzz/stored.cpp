#include <fstream>
#include <sstream>

#include "gaslab/host.h"
#include "host/access.h"
#include "io/save.h"
#include "io/saves/codec.h"
#include "targets.h"

namespace gaslab::fuzz {
namespace {

const Project& arena() {
  static const Project kProject = [] {
    std::ostringstream text;
    text << std::ifstream(GASLAB_SOURCE_DIR "/tests/stored/arena.yaml").rdbuf();
    return Workspace().load({{"test.yaml", text.str()}});
  }();
  return kProject;
}

/// Says whether the log came to its end soon, and was not refused.
bool playsOut(host::World& world, std::string_view log) {
  constexpr int kMostReplayed = 300;
  try {
    world.replay(log);
    for (int tick = 0; tick < kMostReplayed && world.isReplaying(); ++tick) world.step();
    return !world.isReplaying();
  } catch (const UsageError&) {
    return false;
  }
}

}  // namespace

void tryLog(std::string_view input) {
  host::World world(arena(), {.keepsLog = true});
  if (!playsOut(world, input)) return;
  for (const host::UnitId unit : world.units()) {
    world.unit(unit);
    world.effects(unit);
    world.tags(unit);
  }
  host::World again(arena());
  require(playsOut(again, world.log()), "A world's own log replays.");
  require(again.hash() == world.hash(), "A replay ends as its world did.");
}

void trySave(std::string_view input) {
  static const host::World kWorld(arena());
  std::vector<std::uint8_t> bytes(input.begin(), input.end());
  bytes.resize(bytes.size() - std::min(bytes.size(), host::kChecksumBytes));
  host::seal(bytes);
  try {
    host::readSave(*impl::HostAccess::sessionOf(kWorld), bytes);
  } catch (const UsageError& error) {
    require(*error.what() != 0, "A refusal has words.");
  }
}

}  // namespace gaslab::fuzz
