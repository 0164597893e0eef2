#include "model/registry.h"

#include "core/text.h"

namespace gaslab::impl {

bool ActionSpec::answersTo(std::string_view word) const {
  return isSameWord(word, name()) ||
         std::ranges::any_of(aliases, [&](std::string_view alias) { return isSameWord(word, alias); });
}

void Instruction::describe(Schema<Instruction>& s) {
  s.about("Every action", "Every action takes these.");
  s.field("Duration", &Instruction::duration, "How long to wait before the next action.").of(Quantity::Time);
  s.field("UnlockLevel", &Instruction::unlockLevel, "Below this level it is skipped, wait and all.");
  s.field("When", &Instruction::when, "Tested once, first. If false it is skipped, wait and all.");
}

Registry::Registry() { addArithmetic(*this); }

const ActionSpec* Registry::findAction(std::string_view word) const {
  // From the last, as a game's own comes after one that yields to it.
  const auto found = std::ranges::find_if(actions_.rbegin(), actions_.rend(),
                                          [&](const ActionSpec& spec) { return spec.answersTo(word); });
  return found == actions_.rend() ? nullptr : &*found;
}

const FunctionSpec* Registry::findFunction(FunctionKind kind, std::string_view name) const {
  const auto found = std::ranges::find_if(functions_.rbegin(), functions_.rend(), [&](const FunctionSpec& spec) {
    return spec.kind == kind && spec.name == name;
  });
  return found == functions_.rend() ? nullptr : &*found;
}

}  // namespace gaslab::impl
