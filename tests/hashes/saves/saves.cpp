// The native half of ../saves.test.mjs. Each form prints the hashes of the ticks after the save, one to a line.
// Usage: gaslab_saves write SEED FOLDER   makes a random world, and leaves world.yaml and world.save there
//        gaslab_saves read FOLDER         loads those two
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "support/random_world.h"

namespace {

using gaslab::host::World;

std::string contentsOf(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

gaslab::Project projectIn(const std::filesystem::path& folder) {
  return gaslab::Workspace().load({{"world.yaml", contentsOf(folder / "world.yaml")}});
}

void printHashes(World& world) {
  constexpr int kTicks = 150;
  for (int tick = 0; tick < kTicks; ++tick, world.step()) std::cout << world.hash() << '\n';
}

/// It prints nothing for a project that runs away.
void write(std::uint64_t seed, const std::filesystem::path& folder) {
  std::ofstream(folder / "world.yaml") << gaslab::test::randomProject(seed);
  const gaslab::Project project = projectIn(folder);
  if (!gaslab::test::isTame(project)) return;
  World world(project, gaslab::test::firstScenarioOf(project));
  auto dice = gaslab::impl::Random::seeded(seed, 0);
  // Some go on for long enough to have forgotten units.
  for (std::uint64_t left = dice.below(seed % 3 == 0 ? 200 : 30); left > 0; --left)
    gaslab::test::stir(world, project, dice);
  const std::vector<std::uint8_t> bytes = world.save();
  std::ofstream(folder / "world.save", std::ios::binary) << std::string(bytes.begin(), bytes.end());
  printHashes(world);
}

void read(const std::filesystem::path& folder) {
  World world(projectIn(folder));
  const std::string bytes = contentsOf(folder / "world.save");
  world.load(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
  printHashes(world);
}

}  // namespace

int main(int count, char** arguments) {
  try {
    if (count == 4)
      write(std::stoull(arguments[2]), arguments[3]);
    else if (count == 3)
      read(arguments[2]);
    else
      return 2;
  } catch (const gaslab::UsageError& error) {
    // A stirred world may pass a limit, and is then no use.
    if (count == 4 && std::string_view(error.what()).starts_with("The world has stopped")) return 3;
    std::cerr << error.what() << '\n';
    return 1;
  }
}
