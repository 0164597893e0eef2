// Actions that steer their own sequence.
#include "sim/actions/categories.h"
#include "sim/flow/act.h"

namespace gaslab::impl {

namespace {

void openLoop(Sequence& sequence, int count, Cell group = {}) {
  sequence.loops.push_back({count, group, sequence.context.it, sequence.context.index, sequence.context.loopList,
                            sequence.context.loopPlace});
  sequence.context.index = 0;
}

void closeLoop(Sequence& sequence) {
  sequence.context.it = sequence.loops.back().outerIt;
  sequence.context.index = sequence.loops.back().outerIndex;
  sequence.context.loopList = sequence.loops.back().outerList;
  sequence.context.loopPlace = sequence.loops.back().outerPlace;
  sequence.loops.pop_back();
}

/// Starts the innermost loop's next turn, or closes it. Returns whether there is a turn.
bool takeTurn(Sequence& sequence, Cursor body) {
  if (sequence.context.index >= sequence.loops.back().count) {
    closeLoop(sequence);
    return false;
  }
  ++sequence.context.index;
  sequence.cursor = body;
  return true;
}

template <class Action>
void describeControl(ActionSchema<Action>& s, std::string_view name, std::string_view help) {
  s.about(name, help);
  s.spec.isControl = true;
}

struct If {
  Condition condition;
  Block then, otherwise;

  static void describe(ActionSchema<If>& s) {
    describeControl(s, "If", "Runs one list of actions or another.");
    s.field("Condition", &If::condition, "What decides.").required();
    s.field("Then", &If::then, "Runs if it holds.");
    s.field("Else", &If::otherwise, "Runs if it does not.");
  }
  void run(Act& act) const { act.enter(act.test(condition) ? then : otherwise); }
};

struct LoopStart {
  SpanExpr count;
  NumberExpr duration;

  static void describe(ActionSchema<LoopStart>& s) {
    describeControl(s, "LoopStart", "Repeats the actions up to its `LoopEnd`.");
    s.field("Count", &LoopStart::count, "How many turns.").of(Quantity::Count).bold().required();
    s.field("Duration", &LoopStart::duration, "How long to wait before the first turn.").of(Quantity::Time);
    s.spec.role = ActionRole::OpensLoop;
  }
  void run(Act& act) const {
    if (!act.again) {
      act.sleepUntil(act.after(duration));
      openLoop(act.sequence, act.count(count, 0));
    }
    takeTurn(act.sequence, act.instruction.loopBody);
  }
};

struct LoopEnd {
  static void describe(ActionSchema<LoopEnd>& s) {
    describeControl(s, "LoopEnd", "Closes a `LoopStart`. Its `Duration` is waited after every turn.");
    s.spec.role = ActionRole::ClosesLoop;
  }
  void run(Act& /*act*/) const {}
};

struct Repeat {
  SpanExpr count;
  LoopBlock body;

  static void describe(ActionSchema<Repeat>& s) {
    describeControl(s, "Repeat", "Runs actions a number of times. `$INDEX` is the turn.");
    s.field("Count", &Repeat::count, "How many turns.").of(Quantity::Count).required();
    s.field("Actions", &Repeat::body, "One turn.").required();
  }
  void run(Act& act) const {
    if (!act.again) openLoop(act.sequence, act.count(count, 0));
    takeTurn(act.sequence, body.entry);
  }
};

struct While {
  Condition condition;
  LoopBlock body;

  static void describe(ActionSchema<While>& s) {
    describeControl(s, "While", "Runs actions for as long as a condition holds. `$INDEX` is the turn.");
    s.field("Condition", &While::condition, "Tested before each turn.").required();
    s.field("Actions", &While::body, "One turn.").required();
  }
  void run(Act& act) const {
    if (!act.again) openLoop(act.sequence, std::numeric_limits<int>::max());
    if (!takeTurn(act.sequence, body.entry) || act.test(condition)) return;
    closeLoop(act.sequence);
    act.sequence.cursor = {act.at, Stage::Trail};
  }
};

struct ForEach {
  ItemsExpr items;
  LoopBlock body;

  static void describe(ActionSchema<ForEach>& s) {
    describeControl(s, "ForEach", "Runs actions for each unit of a group, or item of a list, which is `$IT`.");
    s.field("In", &ForEach::items, "The group or the list, as it is when the loop starts.").required();
    s.field("Actions", &ForEach::body, "One turn.").required();
  }
  void run(Act& act) const {
    Sequence& sequence = act.sequence;
    Context& context = sequence.context;
    const bool isGroup = items.type == ValueType::Units;
    if (!act.again) {
      const Cell all = act.value(items);
      openLoop(sequence, static_cast<int>(all.first), isGroup ? all : Cell{});
      if (!isGroup && all.first > 0) context.loopList = handleIn<Values>(all);
    }
    if (!takeTurn(sequence, body.entry)) return;
    if (isGroup)
      context.it = memberOf(act.sim.world, sequence.loops.back().group, context.index - 1);
    else
      context.loopPlace = context.index - 1;
  }
};

struct Label {
  LabelName name;

  static void describe(ActionSchema<Label>& s) {
    describeControl(s, "Label", "A place for a `Jump` to go to.");
    s.field("Name", &Label::name, "What it is called.").bold().required();
  }
  void run(Act& /*act*/) const {}
};

struct Jump {
  JumpTarget to;
  NumberExpr duration;

  static void describe(ActionSchema<Jump>& s) {
    describeControl(s, "Jump", "Goes on from a `Label` of the same sequence. It may leave loops, but not enter one.");
    s.field("To", &Jump::to, "The label's name.").bold().required();
    s.field("Duration", &Jump::duration, "How long to wait before going on there.").of(Quantity::Time);
  }
  void run(Act& act) const {
    act.sleepUntil(act.after(duration));
    while (act.sequence.loops.size() > to.loops) closeLoop(act.sequence);
    act.sequence.cursor = {to.label};
  }
};

struct Option {
  NumberExpr weight;
  Block actions;

  static void describe(Schema<Option>& s) {
    s.about("Option", "One of the things that `Choose` may do.");
    s.field("Weight", &Option::weight, "Its share of the chances.").byDefault("1");
    s.field("Actions", &Option::actions, "What it does; it may be nothing.");
  }
};

struct Choose {
  std::vector<Option> options;

  static void describe(ActionSchema<Choose>& s) {
    describeControl(s, "Choose", "Runs one of several lists of actions, at random.");
    s.field("Options", &Choose::options, "What it picks from.").bold().required();
  }
  void run(Act& act) const {
    const Option* option = act.pickByWeight(options, [&](const Option& each) { return act.number(each.weight); });
    if (option) act.enter(option->actions);
  }
};

}  // namespace

void addFlowActions(Registry& registry) {
  registry.addActions<If, LoopStart, LoopEnd, Repeat, While, ForEach, Label, Jump, Choose>("Control flow");
}

}  // namespace gaslab::impl
