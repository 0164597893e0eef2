#include "context.h"

#include <chrono>

namespace gaslab::c {
namespace {

/// Each context counts from somewhere else, so that another's handle is an error here. No handle reaches a world.
std::uint64_t firstSerial(const gaslab_Context* context) {
  constexpr std::uint64_t kSpread = 0x9E3779B97F4A7C15;
  const auto now = static_cast<std::uint64_t>(std::chrono::steady_clock::now().time_since_epoch().count());
  return (reinterpret_cast<std::uintptr_t>(context) * kSpread + now) * kSpread >> 1;
}

gaslab_Status keep(std::string& error, gaslab_Status status, const char* why) noexcept {
  try {
    error = why;
  } catch (const std::bad_alloc&) {
    error.clear();
  }
  return status;
}

}  // namespace

void refuseNull(const char* what) {
  throw Refusal(GASLAB_NULL_POINTER, std::string("NULL was given for ") + what + '.');
}

void refuseStale(const char* what) {
  throw Refusal(GASLAB_STALE_HANDLE, std::string("That ") + what + " was destroyed, or never was this context's.");
}

void refuseInCallback() {
  throw UsageError("A callback may only ask a world, and an action command it. Make this call once that has returned.");
}

}  // namespace gaslab::c

using namespace gaslab;
using namespace gaslab::c;

gaslab_Context::gaslab_Context() : serial_(firstSerial(this)) {}

gaslab_Name gaslab_Context::nameOf(std::string_view text) {
  const auto found = names_.find(text);
  return (found != names_.end() ? found : names_.emplace(text).first)->c_str();
}

const host::Queries& gaslab_Context::queries(gaslab_World handle) {
  const OwnedWorld& owned = worlds[handle];
  return owned.asking ? *owned.asking : commands(handle);
}

host::Commands& gaslab_Context::commands(gaslab_World handle) {
  OwnedWorld& owned = worlds[handle];
  if (owned.acting) return *owned.acting;
  if (!owned.world) refuseInCallback();
  return *owned.world;
}

gaslab_Status gaslab_Context::failed() noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return keep(error, refusal.status, refusal.what());
  } catch (const UsageError& wrong) {
    return keep(error, GASLAB_WRONG_CALL, wrong.what());
  } catch (const std::bad_alloc&) {
    return keep(error, GASLAB_OUT_OF_MEMORY, "Out of memory.");
  } catch (const std::exception& fault) {
    return keep(error, GASLAB_INTERNAL_ERROR, fault.what());
  } catch (...) {
    return keep(error, GASLAB_INTERNAL_ERROR, "An unknown exception.");
  }
}

gaslab_Status gaslab_createContext(int32_t abi, gaslab_Context** context) {
  if (!context) return GASLAB_NULL_POINTER;
  if (abi != GASLAB_ABI) return GASLAB_WRONG_ABI;
  try {
    *context = new gaslab_Context;
    return GASLAB_OK;
  } catch (const std::bad_alloc&) {
    return GASLAB_OUT_OF_MEMORY;
  }
}

gaslab_Status gaslab_destroyContext(gaslab_Context* context) {
  const gaslab_Status status = manage(context, [] {});
  if (status == GASLAB_OK) delete context;
  return status;
}

const char* gaslab_error(const gaslab_Context* context) {
  return context ? context->error.c_str() : "NULL was given for the context.";
}

gaslab_Number gaslab_nearest(double value) { return Number::nearest(value).millionths; }
