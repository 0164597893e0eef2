// What the fuzzers once found, kept in tests/fuzz/inputs, still passes their targets.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "targets.h"

namespace gaslab::fuzz {
namespace {

class FuzzReplay : public ::testing::TestWithParam<std::size_t> {};

TEST_P(FuzzReplay, PassesEveryKeptInput) {
  const Target& target = kTargets.at(GetParam());
  int count = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(GASLAB_SOURCE_DIR "/tests/fuzz/inputs/" + std::string(target.name))) {
    std::ostringstream input;
    input << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    EXPECT_NO_THROW(target.attempt(input.str())) << entry.path();
    ++count;
  }
  EXPECT_GT(count, 0);
}

INSTANTIATE_TEST_SUITE_P(Target, FuzzReplay, ::testing::Range(std::size_t{0}, kTargets.size()),
                         [](const auto& each) { return std::string(kTargets.at(each.param).name); });

}  // namespace
}  // namespace gaslab::fuzz
