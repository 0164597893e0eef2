// An endless fight in real time, which the sandbox can attach to. Run it in this folder.
#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

#include "sandbox_server.h"

using namespace gaslab::host;

namespace {

struct Options {
  bool attach = false;
  int port = 4278;
  /// Those of `gaslab serve`.
  std::vector<std::string> origins{"http://127.0.0.1:4277", "http://localhost:4277"};
};

Options optionsFrom(const std::vector<std::string>& words) {
  Options options;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool hasValue = i + 1 < words.size();
    if (words[i] == "--attach")
      options.attach = true;
    else if (words[i] == "--port" && hasValue)
      std::istringstream(words[++i]) >> options.port;
    else if (words[i] == "--origin" && hasValue)
      options.origins = {words[++i]};
    else
      throw std::runtime_error("Usage: attach [--attach] [--port N] [--origin URL]");
  }
  if (options.port < 1 || options.port > 65535) throw std::runtime_error("A port is from 1 to 65535.");
  return options;
}

gaslab::Project load(const std::string& path) {
  std::ostringstream text;
  if (!(text << std::ifstream(path).rdbuf())) throw std::runtime_error("Cannot read " + path + '.');
  const gaslab::Project project = gaslab::Workspace().load({{path, text.str()}});
  for (const gaslab::Diagnostic& each : project.diagnostics()) std::cerr << each.message.text << '\n';
  return project;
}

/// It keeps no ids of abilities, so an edit may add and remove them.
void playTick(World& world) {
  const bool isTimeToRise = world.tick() % (15 * world.tickRate()) == 0;
  for (const UnitId unit : world.units()) {
    if (isTimeToRise) world.revive(unit);
    for (const AbilityView& each : world.abilities(unit)) {
      if (each.hasButton && world.canActivate(unit, each.ability) == CastResult::Success)
        world.activate(unit, each.ability);
    }
  }
  world.step();
}

}  // namespace

int main(int count, char** words) try {
  const Options options = optionsFrom({words + 1, words + count});
  World world(load("fight.yaml"));
  world.addUnit({.preset = world.findPreset("Mage")});
  world.addUnit({.preset = world.findPreset("Ogre"), .team = "Red", .position = {.x = gaslab::Number::whole(6)}});

  std::optional<SandboxServer> server;
  std::cout << std::unitbuf;
  if (options.attach) {
    server.emplace(world, options.port, options.origins);
    std::cout << "Fighting. Open " << options.origins[0] << "/#attach=" << options.port << '\n';
  } else {
    std::cout << "Fighting. Start it with --attach to let the sandbox in.\n";
  }
  for (auto due = std::chrono::steady_clock::now();; std::this_thread::sleep_until(due)) {
    playTick(world);
    if (server) server->serve();
    due += std::chrono::nanoseconds(std::chrono::seconds(1)) / world.tickRate();
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
