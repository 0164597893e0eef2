#pragma once

#include "sim/flow/act.h"
#include "sim/lua/machine.h"

namespace gaslab::impl::lua {

/// One call of a script, as the simulation sees it: what it may read, and whether it may act.
class Visit {
 public:
  /// `acting` is null for a calculation.
  Visit(Evaluator& reader, Act* acting, ScriptId id);
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() { innermost = outer_; }

  static Visit& current() { return *innermost; }

  Evaluator& evaluator;
  Sim& sim;
  Act* act;
  const ScriptDef& script;
  /// A calculation's, each a constant.
  std::vector<Expr> arguments;
  Number result;

  /// Runs the script, and reports how it failed, if it did.
  void run();

  Random& dice() { return heldDice_ ? *heldDice_ : *stream_; }
  /// The line that is running.
  Source here() const { return sourceOf(Machine::running()->line()); }
  /// An expression in the script's scope; a Lua error if it is wrong.
  Expr compile(lua_State* state, std::string_view text) const;
  /// Runs one operation on these operands, so that whatever it reads is watched.
  Cell perform(Op op, std::initializer_list<Cell> operands = {}) const;

 private:
  Source sourceOf(int line) const;
  void report(const Stop& stop, std::int64_t steps);

  static thread_local Visit* innermost;

  Visit* outer_ = innermost;
  Random* stream_ = sim.dice;
  /// A held modifier's rolls come out the same each time that it is worked out.
  std::optional<Random> heldDice_;
};

/// Text from a script, made fit for a message: valid UTF-8, on one line, and not too long.
std::string printable(std::string_view text);

// Each adds to the table of globals, which is on top of the stack.
void openUnits(lua_State* state);
void openVariables(lua_State* state);
void openActions(lua_State* state);

}  // namespace gaslab::impl::lua
