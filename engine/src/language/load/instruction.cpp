#include "language/load/load.h"

#include <ranges>

#include "core/text.h"
#include "language/check/checks.h"
#include "language/expr/guesses.h"
#include "language/expr/value_syntax.h"

namespace gaslab::impl {

namespace {

void reportUnknownAction(const Site& site, const Node& name) {
  if (site.problems().isFull()) return;
  if (containsText(name.text, ":")) return site.error(name.source, Msg::MissingSpaceAfterColon, name.text);
  std::vector<std::string> names = site.model().namesOf(DefKind::Action);
  for (const ActionSpec& spec : site.model().registry->actions()) {
    names.emplace_back(spec.name());
    names.insert(names.end(), spec.aliases.begin(), spec.aliases.end());
  }
  site.error(name.source, Msg::UnknownName, Msg::KindAction, name.text,
             adviceOn(name.text, names, say(Msg::SeeReference).text));
}

/// Returns the fields that every action takes.
Fields loadCall(const Site& site, const Pair& written, Id<ActionDef> id, Instruction& instruction) {
  const ActionDef& def = site.model()[id];
  const Record& common = instruction.spec->common;
  auto& call = *static_cast<ActionCall*>(instruction.arguments.get());
  call = {id, std::vector<AnyExpr>(def.parameters.size())};
  std::vector<Pair> values(def.parameters.size());
  Fields fields{written.key->source};
  const Node& node = *written.value;
  if (!node.isMap() && !node.isNull() && values.empty())
    site.error(node.source, Msg::TakesNoValue, def.name);
  else if (!node.isMap() && !node.isNull())
    values[0] = {&node, &node};
  for (const Pair& pair : node.pairs) {
    const auto parameter = std::ranges::find(def.parameters, pair.name());
    if (parameter != def.parameters.end()) {
      note(site.notes(), NameKind::Variable, pair.key->source, def.scope.index, pair.name(), UseRole::Sets);
      values[static_cast<std::size_t>(parameter - def.parameters.begin())] = pair;
    } else if (common.find(pair.name())) {
      addField(site.problems(), {&common}, pair, fields);
    } else {
      std::vector<std::string> names = def.parameters;
      names.insert(names.end(), {"Target", "When"});
      site.error(pair.key->source, Msg::UnknownField, pair.name(), def.name, suggestion(pair.name(), names));
    }
  }
  for (std::uint32_t i = 0; i < values.size(); ++i) {
    if (values[i].value)
      loadArgument(site, def, i, values[i], &call.arguments[i]);
    else if (!def.details[i].fallback)
      site.error(fields.source, Msg::MissingField, def.name, def.parameters[i], def.details[i].description);
  }
  return fields;
}

/// Its faults are reported where it is loaded.
std::shared_ptr<const LoopSetting> loopOver(const Site& site, const Node& items) {
  Problems unheard{.isHushed = true};
  return std::make_shared<LoopSetting>(
      LoopSetting{syntaxOf(unheard, *site.model().registry, items, Expects::Items, ""), site.setting});
}

/// `ApplyEffect: Load`, after `As: Load`, has been reported as an unknown effect.
void suggestDollar(const Site& site, const Node& name) {
  const auto keepsIt = [&](const Assignment& each) {
    return each.keeps == ValueType::Spec && each.facts == site.facts && each.name == name.text;
  };
  const auto problem = std::ranges::find(site.problems().items, name.source, &Problem::source);
  if (problem != site.problems().items.end() && std::ranges::any_of(site.loader->assignments, keepsIt))
    problem->message = say(Msg::NameNeedsDollar, name.text, name.text);
}

/// Lets an `ApplyEffect` take a spec for its effect. Its expressions are those from `firstDeferred` on.
void allowSpec(const Site& site, const Instruction& instruction, const Fields& fields, std::size_t firstDeferred) {
  const auto& reference = argumentCalled<Ref<EffectDef>>(instruction, "Effect");
  if (!reference.id() && fields["Effect"]) suggestDollar(site, *fields["Effect"]);
  const Expr& effect = reference.computed;
  for (Deferred& each : std::views::drop(site.loader->deferred, static_cast<std::ptrdiff_t>(firstDeferred))) {
    if (each.target != &effect) continue;
    each.maybeSpec = true;
    site.afterwards([site, fields, &effect] {
      for (const std::string_view name : {"Level", "SetByCaller", "EffectDuration"}) {
        const Given* given = fields.find(name);
        if (given && effect.type == ValueType::Spec) site.error(given->key->source, Msg::SpecIsFixed, name);
      }
    });
  }
}

Fields loadBuiltIn(Site site, const Pair& written, Instruction& instruction) {
  const ActionSpec& spec = *instruction.spec;
  void* arguments = instruction.arguments.get();
  const Fields fields = matchFields(site.problems(), {&spec.fields, &spec.common}, *written.value, written.key->source);
  checkFields(site.problems(), spec.fields, fields);
  if (!fields.hasStrangers && spec.common.boldField() && spec.common.boldField()->isRequired &&
      !fields.find(*spec.common.boldField())) {
    site.error(fields.source, Msg::MissingField, spec.name(), spec.common.boldField()->name,
               spec.common.boldField()->help);
  }
  if (spec.fields.sourceOffset)
    *reinterpret_cast<Source*>(static_cast<char*>(arguments) + *spec.fields.sourceOffset) = instruction.source;
  const auto variable = std::ranges::find(spec.fields.fields, FieldType::Variable, &Field::type);
  auto* assigned = variable == spec.fields.fields.end() ? nullptr : static_cast<Variable*>(variable->in(arguments));
  site.assigns = assigned;
  site.needsLasting = std::ranges::any_of(spec.lastingFields, [&](std::string_view name) {
    return fields[name] && !isSameWord(fields[name]->text, "false");
  });
  const std::size_t first = site.loader->assignments.size();
  if (const Node* items = spec.name() == "ForEach" ? fields["In"] : nullptr) site.loop = loopOver(site, *items);
  const std::size_t firstDeferred = site.loader->deferred.size();
  loadFields(site, spec.fields, fields, arguments);
  if (spec.name() == "ApplyEffect") allowSpec(site, instruction, fields, firstDeferred);
  if (assigned && variable->keeps == ValueType::Spec) site.facts->tallies.set(static_cast<std::size_t>(Tally::Specs));
  for (Assignment& assignment : std::span(site.loader->assignments).subspan(first)) {
    if (!assigned || assignment.target != assigned) continue;
    assignment.isOnUnit = fields["Unit"] != nullptr;
    assignment.keeps = spec.fields.find("Value") ? ValueType::Unknown : variable->keeps;
  }
  return fields;
}

void noteUse(const Site& site, Instruction& instruction, const Fields& fields) {
  const ActionSpec& spec = *instruction.spec;
  if (spec.name() == "Summon") {
    site.facts->summons.push_back({argumentCalled<Ref<PresetDef>>(instruction, "Preset").id(),
                                   &argumentCalled<AttributeAmounts>(instruction, "Attributes")});
  }
  if (const Field* dead = spec.fields.find("Dead"); dead && dead->type == FieldType::Flag)
    settleSearch(site, fields, *static_cast<bool*>(dead->in(instruction.arguments.get())));
  if (spec.hasResult && site.home->ability) {
    AbilityDef& ability = site.loader->edit(site.home->ability);
    (spec.name() == "Heal" ? ability.heals : ability.damages) = true;
  }
  const bool delegates =
      spec.name() == "ApplyEffect" || spec.name() == "RunScript" || &spec == &site.model().registry->projectAction;
  if (delegates && site.home->ability) site.loader->edit(site.home->ability).delegates = true;
  site.afterwards([site, &instruction] {
    instruction.derive();
    if (instruction.spec->name() == "Revive" && site.aim != Aim::Other && instruction.target.is("TARGET"))
      site.loader->edit(site.home->ability).revives = true;
    if (instruction.spec->modifier)
      checkModifier(site, instruction.spec->modifier(instruction.arguments.get()), nullptr);
  });
}

}  // namespace

InstructionId loadInstruction(const Site& outer, const Node& item, bool& mayWait) {
  static const Node kNothing;
  Model& model = outer.model();
  if (item.isMap() && item.pairs.size() != 1) {
    if (item.pairs.empty())
      outer.error(item.source, Msg::MissingValue, Msg::KindAction);
    else
      outer.error(item.pairs[1].key->source, Msg::TwoActionsInOne, item.pairs[1].name(), item.pairs[0].name());
    return {};
  }
  const Pair written = item.isMap() ? item.pairs[0] : Pair{&item, &kNothing};
  const ActionSpec* builtIn = model.builtInAction(written.name());
  const Id<ActionDef> own{builtIn ? kNoIndex : model.find(DefKind::Action, written.name()).index};
  noteNamed(outer, DefKind::Action, own.index);
  if (!builtIn && !own) {
    reportUnknownAction(outer, *written.key);
    return {};
  }
  note(outer.notes(), NameKind::Action, written.key->source, own.index);
  const ActionSpec& spec = builtIn ? *builtIn : model.registry->projectAction;
  Site site{outer.loader,  outer.facts, outer.home,    outer.setting, outer.lastingScope,
            outer.routine, {},          outer.trigger, outer.aim};
  site.instruction = model.add(
      Instruction{.spec = &spec, .arguments = spec.create(), .source = written.source(), .key = site.home->newKey()});
  Instruction& instruction = *model.code[site.instruction];
  site.loader->spend(kWorkOfARecord, instruction.source);
  const Fields fields = builtIn ? loadBuiltIn(site, written, instruction) : loadCall(site, written, own, instruction);
  loadFields(site, spec.common, fields, &instruction);
  checkAction(site, instruction, fields, mayWait);
  noteUse(site, instruction, fields);
  return site.instruction;
}

}  // namespace gaslab::impl
