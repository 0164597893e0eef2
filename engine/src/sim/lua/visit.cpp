#include "sim/lua/visit.h"

#include <array>

#include "core/text.h"
#include "language/expr/late_compile.h"
#include "sim/lua/library.h"
#include "sim/lua/script.h"
#include "sim/lua/values.h"

namespace gaslab::impl::lua {
namespace {

int evaluateText(lua_State* state) {
  const Visit& visit = Visit::current();
  const Expr expr = visit.compile(state, textAt(state, 1));
  pushValue(state, expr.type, visit.evaluator.run(expr));
  return 1;
}

int printAsWarning(lua_State* state) {
  std::vector<std::string> parts;
  for (int i = 1; i <= lua_gettop(state); ++i) {
    pushAsText(state, i);
    parts.push_back(printable(textAt(state, -1)));
    lua_pop(state, 1);
    charge(kCostOfEngineCall);
  }
  const Visit& visit = Visit::current();
  visit.sim.warn(visit.here(), Msg::LuaPrinted, printable(joined(parts, " ")));
  return 0;
}

void openGlobals(lua_State* state) {
  static constexpr std::array<LibraryFunction, 2> kFunctions{{{"eval", evaluateText}, {"print", printAsWarning}}};
  constexpr int kGlobals = 32;
  lua_createtable(state, 0, kGlobals);
  for (const auto open : {openBasics, openStrings, openTables, openMath, openUnits, openVariables, openActions})
    open(state);
  addFunctions(state, kFunctions);
  pushNumber(state, Visit::current().evaluator.context.level);
  lua_setfield(state, -2, "level");
}

int runChunk(lua_State* state) {
  Visit& visit = Visit::current();
  const std::string& code = visit.script.bytecode;
  if (luaL_loadbufferx(state, code.data(), code.size(), kChunkName, "b") != LUA_OK) lua_error(state);
  openGlobals(state);
  lua_setupvalue(state, -2, 1);
  Machine::running()->startMeter();
  lua_call(state, 0, 1);
  if (visit.act) return 0;
  if (lua_type(state, -1) != LUA_TNUMBER) refuse(state, Msg::LuaResultNotNumber, kindAt(state, -1));
  visit.result = numberAt(state, -1);
  return 0;
}

}  // namespace

thread_local Visit* Visit::innermost = nullptr;

Visit::Visit(Evaluator& reader, Act* acting, ScriptId id)
    : evaluator(reader), sim(reader.sim), act(acting), script(sim.model[id]) {
  if (Random& stream = evaluator.dice(); &stream != stream_) heldDice_ = Random::seeded(stream.next(), 0);
  innermost = this;
}

void Visit::run() {
  if (sim.world.wastedSteps > kMaxWastedSteps && !sim.muted) return;
  // Calculations can call one another with no step between, so they spend their caller's budget. Those that only look
  // on do not, or a trace would change what the caller can do.
  Machine* payer = !act && outer_ && outer_->stream_ == stream_ ? Machine::running() : nullptr;
  Machine machine(payer ? payer->left() : kBudget);
  const std::optional<Stop> stop = machine.run(runChunk);
  const std::int64_t steps = machine.used() / kInstructionsPerStep;
  if (payer) {
    payer->owe(machine.used());
  } else {
    sim.charge(static_cast<std::size_t>(steps));
  }
  if (stop && !sim.muted) report(*stop, payer ? 0 : steps);
}

void Visit::report(const Stop& stop, std::int64_t steps) {
  const Source line = sourceOf(stop.line);
  switch (stop.reason) {
    case Stop::Reason::Dismissed: return;
    case Stop::Reason::Error: return sim.fail(line, Msg::LuaFailed, printable(stop.error));
    case Stop::Reason::Depth: return sim.fail(line, Msg::LuaTooDeep, kMaxDepth);
    case Stop::Reason::Memory:
      sim.world.wastedSteps += kMaxWastedSteps + 1;
      return sim.doom(line, say(Msg::LuaOutOfMemory, kMaxMemory >> 20));
    case Stop::Reason::Budget:
      sim.fail(line, Msg::LuaOverBudget, kBudget);
      if (stream_ == &sim.world.dice) sim.world.wastedSteps += steps;
      if (sim.world.wastedSteps > kMaxWastedSteps) sim.doom(line, say(Msg::CutOffTooOften));
  }
}

Source Visit::sourceOf(int line) const {
  if (!script.keepsLines || !script.source) return script.source;
  const SourceText& file = *sim.model.sources.files[script.source.file()];
  const int first = file.lineOf(script.source.begin());
  // A script can claim any line, by raising an error that starts as Lua's own do.
  if (line > file.lineOf(file.text().size()) - first + 1) return script.source;
  const std::string_view whole = file.line(first + line - 1);
  const std::size_t start = file.lineStart(first + line - 1);
  const std::size_t indent = std::min(whole.find_first_not_of(" \t"), whole.size());
  return {script.source.file(), std::max(start + indent, script.source.begin()), start + whole.size()};
}

Expr Visit::compile(lua_State* state, std::string_view text) const {
  constexpr std::int64_t kCostOfByte = 10;
  charge(kCostOfEngineCall + static_cast<std::int64_t>(text.size()) * kCostOfByte);
  LateExpression late = compileLate(sim.model, script.scope, text, here());
  if (late.error) raiseError(state, *late.error);
  charge(static_cast<std::int64_t>(late.expr.code.size()) * kCostOfCall);
  return std::move(late.expr);
}

Cell Visit::perform(Op op, std::initializer_list<Cell> operands) const {
  charge(kCostOfEngineCall);
  Expr expr;
  for (const Cell operand : operands) expr.code.push_back({.value = operand});
  op.count = static_cast<std::uint32_t>(operands.size());
  op.source = here();
  expr.code.push_back(op);
  return evaluator.run(expr);
}

std::string printable(std::string_view text) {
  constexpr std::size_t kLongest = 400;
  constexpr char32_t kReplacement = 0xfffd;
  std::string shown;
  std::size_t position = 0;
  while (position < text.size() && shown.size() < kLongest) {
    const char32_t point = readCodePoint(text, position);
    appendCodePoint(shown, point == kBadCodePoint ? kReplacement : std::max(point, U' '));
  }
  return position < text.size() ? shown + "..." : shown;
}

}  // namespace gaslab::impl::lua

namespace gaslab::impl {
namespace {

int appendBytecode(lua_State* /*state*/, const void* bytes, std::size_t size, void* bytecode) {
  static_cast<std::string*>(bytecode)->append(static_cast<const char*>(bytes), size);
  return 0;
}

}  // namespace

CompiledScript compileLua(std::string_view text) {
  const lua::PlainState state = lua::newPlainState();
  CompiledScript compiled;
  // Text only: Lua trusts bytecode, and a project's files may come from anyone.
  if (luaL_loadbufferx(state.get(), text.data(), text.size(), lua::kChunkName, "t") == LUA_OK) {
    lua_dump(state.get(), appendBytecode, &compiled.bytecode, 0);
    return compiled;
  }
  const lua::Stop stop = lua::errorFrom(lua::textAt(state.get(), -1), 1);
  compiled.error = lua::printable(stop.error);
  // A missing `end` is found past the script's last line, which may be another field's.
  const std::string_view written = text.substr(0, text.find_last_not_of(" \t\n") + 1);
  compiled.errorLine = std::min(stop.line, 1 + static_cast<int>(std::ranges::count(written, '\n')));
  return compiled;
}

void runScript(Act& act, ScriptId script) {
  Evaluator evaluator(act.sim, act.context);
  lua::Visit(evaluator, &act, script).run();
  act.sim.haltIfDoomed();
}

// It leaves halting to the next step, as an attribute may be half worked out.
Number runCalculation(Evaluator& evaluator, ScriptId script, std::span<const Cell> args, std::uint64_t types) {
  lua::Visit visit(evaluator, nullptr, script);
  for (const Cell argument : args) {
    visit.arguments.push_back(Expr::of(static_cast<ValueType>(types % 16), argument));
    types /= 16;
  }
  visit.run();
  return visit.result;
}

}  // namespace gaslab::impl
