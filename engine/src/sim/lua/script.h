// Lua, as the rest of the simulation sees it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "model/registry.h"
#include "sim/flow/act.h"

namespace gaslab::impl {

CompiledScript compileLua(std::string_view text);
void runScript(Act& act, ScriptId script);
/// `types` holds each argument's ValueType in four bits, the first lowest.
Number runCalculation(Evaluator& evaluator, ScriptId script, std::span<const Cell> args, std::uint64_t types);

}  // namespace gaslab::impl
