// libFuzzer's hooks. GASLAB_FUZZ_TARGET in the environment names the target.
#include <algorithm>
#include <cstdlib>

#include "driver/mutations.h"
#include "targets.h"

namespace {

const gaslab::fuzz::Target& chosenTarget() {
  using gaslab::fuzz::kTargets;
  const char* name = std::getenv("GASLAB_FUZZ_TARGET");
  const auto* target = std::ranges::find(kTargets, name ? name : "", &gaslab::fuzz::Target::name);
  gaslab::fuzz::require(target != kTargets.end(), "Set GASLAB_FUZZ_TARGET to a target's name.");
  return *target;
}

std::string_view textOf(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::size_t put(const std::string& text, std::uint8_t* out, std::size_t room) {
  const std::size_t size = std::min(text.size(), room);
  std::copy_n(text.begin(), size, out);
  return size;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const gaslab::fuzz::Target& kTarget = chosenTarget();
  kTarget.attempt(textOf(data, size));
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  // A project that does not load is of no use to `run`, and few survive a change of bytes.
  static const unsigned kByteOdds = chosenTarget().name == "run" ? 16 : 2;
  if (chosenTarget().name == "save" || seed % kByteOdds == 0) return LLVMFuzzerMutate(data, size, room);
  return put(gaslab::fuzz::mutated(textOf(data, size), seed), data, room);
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t firstSize, const std::uint8_t* second,
                                      std::size_t secondSize, std::uint8_t* out, std::size_t room, unsigned seed) {
  return put(gaslab::fuzz::crossed(textOf(first, firstSize), textOf(second, secondSize), seed), out, room);
}
}
// NOLINTEND(readability-identifier-naming)
