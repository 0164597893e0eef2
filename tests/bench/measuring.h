#pragma once

#include <gaslab/gaslab.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <nlohmann/json.hpp>

namespace gaslab::bench {

inline SourceFile readFile(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {path, std::string(std::istreambuf_iterator<char>(file), {})};
}

inline Project loadFile(const char* path) { return Workspace().load({readFile(path)}); }

inline void print(const nlohmann::json& figures) { std::cout << figures.dump() << '\n'; }

template <class Work>
double millisecondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace gaslab::bench
