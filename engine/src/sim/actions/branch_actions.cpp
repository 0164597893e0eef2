// Sub-sequences, a project's own actions, variables and scripts.
#include "sim/actions/categories.h"
#include "sim/flow/frames.h"
#include "sim/flow/sequences.h"
#include "sim/lua/script.h"

namespace gaslab::impl {

namespace {

struct StartSubActions {
  Ref<BranchDef> branch;
  bool wait = false;

  static void describe(ActionSchema<StartSubActions>& s) {
    s.about("StartSubActions", "Starts one of the ability's `SubActions`, with a copy of `$SKILL_TARGET`.");
    s.field("BranchName", &StartSubActions::branch, "Which.").bold().required();
    // Unlike other actions it must run with no target, as a cast at a point has none.
    s.aimed("").help = "Its `$TARGET`, by default this sequence's. Given a group, one starts for each unit.";
    s.field("Wait", &StartSubActions::wait, "Go on only when it ends, rather than alongside it.");
    s.spec.branches = true;
  }
  void run(Act& act) const {
    const Id<BranchDef> id = act.named(branch);
    if (!id) return;
    const Context context = act.unit ? act.context.aimedAt(act.unit) : act.context;
    startBranch(act, act.sim.model[id].actions, context, wait && act.at);
  }
};

struct CallAction : ActionCall {
  static void describe(ActionSchema<CallAction>& s) {
    s.about("Project action", "One of the project's own `Actions`.");
    s.aimed("");
    s.spec.branches = true;
  }
  static void run(const ActionCall& call, Act& act) {
    Sim& sim = act.sim;
    const ActionDef& def = sim.model[call.action];
    Context context = act.unit ? act.context.aimedAt(act.unit) : act.context;
    // A game's own is always given a target, as a built-in action is.
    if (def.isGames && (!context.target || !sim.world[context.target].present)) return;
    // It cannot name its cast's variables, but an effect that it applies may.
    context.frame = newFrame(sim, def.scope, context.cast ? sim.world[context.cast].frame : FrameId{});
    const std::vector<VariableDef>& parameters = sim.model[def.scope].variables;
    for (std::size_t i = 0; i < def.parameters.size(); ++i) {
      const bool isGiven = i < call.arguments.size() && call.arguments[i].given();
      const Cell value = isGiven ? act.value(call.arguments[i]) : evaluate(sim, context, parameters[i].initial);
      sim.world[context.frame].values[i] = value;
    }
    if (def.supplied) return sim.model.registry->game->run(def, sim.world[context.frame].values, act);
    // Nothing waits for a game's own, so nothing does for its stand-in.
    startBranch(act, def.actions, context, act.at && !def.isGames);
  }
};

struct SetVariable {
  Variable variable;
  AnyExpr value;
  UnitsExpr units;

  static void describe(ActionSchema<SetVariable>& s) {
    s.about("SetVariable",
            "Gives a variable a value. One that is not declared starts at 0, and lasts one cast or instance.");
    s.field("Name", &SetVariable::variable, "Which.").required();
    s.field("Value", &SetVariable::value, "Its new value.").required();
    s.field("Unit", &SetVariable::units, "For a unit variable: whose; by default, that of `$SELF`.");
  }
  void run(Act& act) const {
    if (variable.scope) return assign(act.sim, act.context.frame, variable, act.value(value));
    const Cell group = units.given() ? act.value(units) : Cell::of(act.context.self);
    for (std::int64_t i = 0; i < group.first; ++i) {
      const UnitId unit = memberOf(act.sim.world, group, i);
      if (unit) assignOnUnit(act.sim, unit, {variable.slot}, act.value(value));
    }
  }
};

struct RunScript {
  InlineScript script;
  ScriptFile file;

  static void describe(ActionSchema<RunScript>& s) {
    s.about("RunScript", "Runs Lua.");
    s.field("Script", &RunScript::script, "The code.").bold();
    s.field("File", &RunScript::file, "A `.lua` file of the project.");
    s.exactlyOneOf({"Script", "File"});
  }
  void run(Act& act) const { runScript(act, script.id ? script.id : file.id); }
};

ActionSpec projectActionSpec() {
  ActionSchema<CallAction> schema;
  CallAction::describe(schema);
  ActionSpec spec = std::move(schema.spec);
  spec.fields = std::move(static_cast<Record&>(schema));
  spec.create = []() -> std::shared_ptr<void> { return std::make_shared<ActionCall>(); };
  spec.run = [](const void* call, Act& act) { CallAction::run(*static_cast<const ActionCall*>(call), act); };
  return spec;
}

}  // namespace

void addBranchActions(Registry& registry) {
  registry.addActions<StartSubActions, SetVariable, RunScript>("Sequences and variables");
  registry.projectAction = projectActionSpec();
}

}  // namespace gaslab::impl
