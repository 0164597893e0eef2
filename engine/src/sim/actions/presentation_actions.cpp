// Each of these plays a cue, and touches nothing else.
#include "sim/actions/categories.h"
#include "sim/flow/act.h"
#include "sim/flow/cues.h"
#include "sim/flow/frames.h"

namespace gaslab::impl {

namespace {

struct Presentation {
  NameExpr name;

  template <class Action>
  static void describePresentation(ActionSchema<Action>& s, std::string_view action, std::string_view help,
                                   std::string_view target) {
    s.about(action, help);
    s.aimed(target);
    s.spec.isPresentation = true;
  }
  static void play(Act& act, TextId cue) { playCue(act.sim, act.context, {cue, act.unit, act.source()}); }
};

struct PlayCue : Presentation {
  Entries<TextId, AnyExpr> parameters;
  bool untilEnd = false;

  static void describe(ActionSchema<PlayCue>& s) {
    describePresentation(s, "PlayCue", "Plays a cue.", "$TARGET");
    s.field("Cue", &PlayCue::name, "Which.").bold().required();
    s.field("Parameters", &PlayCue::parameters, "Free values, over the cue's own.");
    s.field("UntilEnd", &PlayCue::untilEnd, "It lasts as long as this cast or effect.");
  }
  void run(Act& act) const {
    const EventRef cue =
        playCue(act.sim, act.context, {act.value(name).text(), act.unit, act.source(), untilEnd, &parameters});
    attach(act.sim, act.context, {.cue = cue});
  }
};

struct PlayVfx : Presentation {
  static void describe(ActionSchema<PlayVfx>& s) {
    describePresentation(s, "PlayVfx", "Plays a visual effect: a cue of that name.", "$TARGET");
    s.also("PlayEffect");
    s.field("Prefab", &PlayVfx::name, "Which.").also("EffectName").bold().required();
  }
  void run(Act& act) const { play(act, act.value(name).text()); }
};

struct PlaySound : Presentation {
  CueList choices;

  static void describe(ActionSchema<PlaySound>& s) {
    describePresentation(s, "PlaySound", "Plays a sound: a cue of that name.", "$SELF");
    s.field("Name", &PlaySound::name, "Which.").also("SfxId").bold();
    s.field("RandomRange", &PlaySound::choices, "Names to pick one from.");
    s.exactlyOneOf({"Name", "RandomRange"});
  }
  void run(Act& act) const {
    const NameExpr* picked = name.given() ? &name : act.pickByWeight(choices, [](const NameExpr&) { return kOne; });
    if (picked) play(act, act.value(*picked).text());
  }
};

struct Animation : Presentation {
  Entries<TextId, NumberExpr> choices;

  template <class Action>
  static Field& describeAnimation(ActionSchema<Action>& s, std::string_view action, std::string_view help) {
    describePresentation(s, action, help, "$SELF");
    Field& which = s.field("Name", &Animation::name, "Which.").bold();
    s.field("Sequence", &Animation::choices, "A list of `name: weight` to pick one from.").valueOptional();
    s.atMostOneOf({"Name", "Sequence"});
    return which;
  }
  void run(Act& act) const {
    if (choices.empty()) return play(act, act.value(name).text());
    const auto* picked = act.pickByWeight(choices, [&](const auto& each) { return act.number(each.value, kOne); });
    if (picked) play(act, picked->key);
  }
};

struct PlayAnim : Animation {
  static void describe(ActionSchema<PlayAnim>& s) {
    describeAnimation(s, "PlayAnim", "Plays an animation: a cue of that name.").byDefault("$SKILL");
  }
};

struct PlayBasicAttackAnim : Animation {
  static void describe(ActionSchema<PlayBasicAttackAnim>& s) {
    describeAnimation(s, "PlayBasicAttackAnim", "Plays an attack's animation: a cue of that name.").byDefault("Attack");
  }
};

}  // namespace

void addPresentationActions(Registry& registry) {
  registry.addActions<PlayCue, PlayVfx, PlaySound, PlayAnim, PlayBasicAttackAnim>("Presentation");
}

}  // namespace gaslab::impl
