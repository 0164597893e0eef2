// The native twin of hashes.mjs. For each scenario of a project it prints a line of hashes: of a run with and without a
// trace and cues, and then of a game's world with and without listeners. Of several projects, it names each first.
#include <gaslab/gaslab.h>
#include <gaslab/host.h>

#include <iostream>
#include <span>

#include "project_files.h"

namespace {

void printHashes(const gaslab::Project& project, const std::string& scenario) {
  gaslab::Tick ticks = 0;
  for (const bool trace : {true, false}) {
    for (const bool cues : {true, false}) {
      gaslab::Run run(project, {.scenario = scenario, .cues = cues, .trace = trace});
      run.advance();
      std::cout << run.summary().hash << ' ';
      ticks = run.summary().lastTick + 1;
    }
  }
  for (const bool listens : {true, false}) {
    gaslab::host::World world(project, {.scenario = scenario});
    const auto ignore = [](const auto& /*news*/) {};
    if (listens) world.listen({ignore, ignore, ignore, ignore});
    world.step(ticks);
    std::cout << world.hash() << (listens ? ' ' : '\n');
  }
}

}  // namespace

int main(int count, char** arguments) {
  try {
    if (count < 2) throw gaslab::UsageError("Usage: gaslab_hashes PATH...");
    for (const char* path : std::span(arguments + 1, arguments + count)) {
      if (count > 2) std::cout << path << '\n';
      const gaslab::Project project = gaslab::Workspace().load(gaslab::cli::readProject(path).files);
      for (const std::string& scenario : project.scenarios()) printHashes(project, scenario);
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
