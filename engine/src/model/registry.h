// The actions and functions that a project may use. The simulation fills it, and the loader only reads it.
#pragma once

#include <deque>
#include <string>

#include "model/action.h"

namespace gaslab::impl {

/// The outcome of compiling Lua.
struct CompiledScript {
  std::string bytecode;
  /// Empty if it compiled.
  std::string error;
  int errorLine = 1;
};

struct Callable;
struct Model;

/// A game's side of the actions and calculations that a project declares as that game's.
class GameFunctions {
 public:
  virtual ~GameFunctions() = default;

  /// Why the game cannot run it as it is declared.
  virtual std::optional<Message> faultIn(const Model& model, DefKind kind, const Callable& def) const = 0;
  /// It is one that the game has supplied.
  virtual void run(const ActionDef& def, std::span<const Cell> arguments, Act& act) const = 0;
};

class Registry {
 public:
  /// Starts with the arithmetic, which needs no world.
  Registry();

  /// An action is a struct of its fields, with `static void describe(ActionSchema<Action>&)` and `void run(Act&)
  /// const`.
  template <class Action>
  static ActionSpec specOf(std::string_view category) {
    ActionSchema<Action> schema;
    Action::describe(schema);
    ActionSpec spec = std::move(schema.spec);
    spec.fields = std::move(static_cast<Record&>(schema));
    spec.category = category;
    spec.create = []() -> std::shared_ptr<void> { return std::make_shared<Action>(); };
    spec.run = [](const void* arguments, Act& act) { static_cast<const Action*>(arguments)->run(act); };
    return spec;
  }

  template <class... Actions>
  void addActions(std::string_view category) {
    (actions_.push_back(specOf<Actions>(category)), ...);
  }

  void add(ActionSpec action) { actions_.push_back(std::move(action)); }
  FunctionSpec& add(FunctionSpec function) { return functions_.emplace_back(std::move(function)); }

  const ActionSpec* findAction(std::string_view word) const;
  const FunctionSpec* findFunction(FunctionKind kind, std::string_view name) const;
  const std::deque<ActionSpec>& actions() const { return actions_; }
  const std::deque<FunctionSpec>& functions() const { return functions_; }

  /// Runs a project's own action; its arguments are an ActionCall.
  ActionSpec projectAction;
  CompiledScript (*compileScript)(std::string_view text) = nullptr;
  /// Null unless a game has extended it.
  const GameFunctions* game = nullptr;

 private:
  std::deque<ActionSpec> actions_;
  std::deque<FunctionSpec> functions_;
};

void addArithmetic(Registry& registry);
void addPointArithmetic(Registry& registry);

}  // namespace gaslab::impl
