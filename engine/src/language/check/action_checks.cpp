#include "language/check/checks.h"

#include "language/load/load.h"

namespace gaslab::impl {
namespace {

/// Whether a trigger on `event` hears damage or healing that it can still change; with `only`, and nothing else.
bool hearsStrikes(const Model& model, TagId event, bool only) {
  return std::ranges::any_of(
      std::array{Known::DamageDealing, Known::DamageTaking, Known::HealDealing, Known::HealTaking},
      [&](Known strike) { return only ? model[strike] == event : model.isUnder(model[strike], event); });
}

/// An effect in reply is as often for oneself. Damage in reply to damage is not.
void checkReply(const Site& site, const Instruction& instruction, Source place) {
  const ActionSpec& spec = *instruction.spec;
  if (!spec.hasResult) return site.problems().warn(place, Msg::NoTargetInTrigger, spec.name());
  site.problems().slip(place, say(Msg::NoTargetInTrigger, spec.name()), [&] {
    const Reviser reviser = site.reviser();
    const Entered written = reviser.action(instruction);
    return Remedies{reviser.set(written, "Target", "$OTHER"), keeping(reviser.set(written, "Target", "$TARGET"))};
  });
}

void checkInTrigger(const Site& site, const Instruction& instruction, const Fields& fields, bool waits,
                    bool hasWaited) {
  const Model& model = site.model();
  const ActionSpec& spec = *instruction.spec;
  const auto anyEvent = [&](auto test) { return std::ranges::any_of(site.trigger->events, test); };
  const TagId damage = model[model[Known::DamageTaken]].parent;
  if (spec.wantsTargetInTrigger && !fields["Target"] &&
      anyEvent([&](TagId event) { return model.isUnder(event, damage); }))
    checkReply(site, instruction, fields.source);
  if (waits && anyEvent([&](TagId event) { return hearsStrikes(model, event, true); }))
    site.error(fields.source, Msg::WaitInStrike);
  const auto hearsDealing = [&](TagId event) { return model.isUnder(model[Known::DamageDealing], event); };
  if (spec.name() == "ConvertDamage" && !spec.extension && !anyEvent(hearsDealing))
    site.error(fields.source, Msg::NothingToConvert);
  if (spec.changesStrike && !hasWaited && !anyEvent([&](TagId event) { return hearsStrikes(model, event, false); }))
    site.error(fields.source, Msg::NothingToChange);
}

/// On any action `Duration` is a wait, but on one that makes something it reads as that thing's life.
void checkDuration(const Site& site, const Instruction& instruction, const Fields& fields, const Given& duration) {
  const ActionSpec& spec = *instruction.spec;
  const bool hasOwnField = spec.fields.find(spec.lifetimeField) != nullptr;
  if (hasOwnField && fields[spec.lifetimeField]) return;
  site.afterwards([=, &instruction, &spec] {
    if (instruction.duration.isBracketed) return;
    const Reviser reviser = site.reviser();
    const Remedy kept = site.problems().isFull() ? Remedy{} : reviser.bracket(duration.value->source);
    const Message message = say(Msg::DurationMakesCasterWait, spec.name(), spec.lifetimeField);
    if (duration.value->isMap())
      return site.problems().warn(duration.key->source, Msg::DurationMakesCasterWait, spec.name(), spec.lifetimeField);
    site.problems().slip(duration.key->source, message, [&] {
      return Remedies{hasOwnField ? reviser.rewrite(duration.key->source, std::string(spec.lifetimeField)) : Remedy{},
                      keeping(kept)};
    });
  });
}

}  // namespace

void checkAction(const Site& site, const Instruction& instruction, const Fields& fields, bool& mayWait) {
  const ActionSpec& spec = *instruction.spec;
  const Given* duration = fields.find(*spec.common.find("Duration"));
  if (duration && !spec.lifetimeField.empty()) checkDuration(site, instruction, fields, *duration);
  if (site.trigger) checkInTrigger(site, instruction, fields, spec.waits || duration, mayWait);
  mayWait = mayWait || spec.waits || spec.branches || fields["Duration"];
  checkAim(site, instruction, fields);
}

void checkNewVariable(Loader& loader, const Assignment& assignment) {
  const Model& model = loader.model;
  Problems& problems = assignment.facts->problems;
  const std::string& name = assignment.name;
  if (assignment.isBracketed) return;
  const bool hidesAttribute = model.findAttribute(name).found();
  if (!hidesAttribute && !model.hasTableEntry(assignment.scope, name)) {
    if (const FunctionSpec* builtIn = model.registry->findFunction(FunctionKind::Builtin, name);
        builtIn && !builtIn->yields)
      problems.warn(assignment.source, Msg::VariableHidesBuiltIn, name);
    return;
  }
  const Msg code = hidesAttribute ? Msg::VariableHidesAttribute : Msg::VariableHidesEntry;
  if (assignment.keeps != ValueType::Unknown || !assignment.target) return problems.warn(assignment.source, code, name);
  problems.slip(assignment.source, say(code, name), [&] {
    const Reviser reviser(loader.files);
    const std::vector<Pair> path = reviser.pathTo(assignment.source);
    const Pair action = path.size() < 2 ? Pair{} : path[path.size() - 2];
    const Pair* value = Reviser::fieldOf(action, "Value");
    Remedy meant;
    if (hidesAttribute && value && action.value->pairs.size() == 2) {
      const std::string fields = "{Target: $SELF, Attribute: " + flowOf(name) +
                                 ", Operation: Override, Magnitude: " + flowOf(*value->value) + '}';
      meant = {"ModifyAttribute", {{action.source(), "ModifyAttribute: " + fields}}};
    }
    return Remedies{meant, keeping(reviser.bracket(assignment.source))};
  });
}

}  // namespace gaslab::impl
