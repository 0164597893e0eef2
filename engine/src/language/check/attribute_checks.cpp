#include "core/text.h"
#include "language/check/checks.h"
#include "language/check/project_checks.h"
#include "language/check/readings.h"
#include "language/load/load.h"

namespace gaslab::impl {

namespace {

/// In an attribute's own expressions every party is the unit itself.
bool pushesOwnUnit(const Op& op) {
  return op.function && op.function->kind == FunctionKind::Builtin && op.function->result == ValueType::Units;
}

std::vector<AttributeId> inputsOf(const AttributeDef& def) {
  std::vector<AttributeId> inputs;
  for (const Expr* expr : {&def.base, &def.formula, &def.min, &def.max}) {
    const std::vector<Op>& code = expr->code;
    for (std::size_t i = 0; i < code.size(); ++i) {
      const Op& op = code[i];
      if (op.code == OpCode::OwnAttribute || (op.code == OpCode::Attribute && pushesOwnUnit(code[i - 1])))
        inputs.push_back({op.index});
      const bool namesAttribute =
          op.code == OpCode::UnitCall && (op.function->name == "base" || op.function->name == "uncapped");
      if (namesAttribute && pushesOwnUnit(code[i - 2])) inputs.push_back(code[i - 1].value.id<AttributeDef>());
    }
  }
  return inputs;
}

bool isInherited(const AttributeDef& def, const Expr& field) {
  return def.inPrelude && field.source && isBuiltIn(field.source);
}

Remedy without(const Review& review, const AttributeDef& def, std::string_view field) {
  return keeping(review.reviser.set(review.reviser.entry(def.source, recordOf<AttributeDef>()), field, "null"));
}

class LoopFinder {
 public:
  explicit LoopFinder(const Review& review) : review_(review), model_(review.model), marks_(model_.attributes.size()) {}

  void visit(AttributeId id) {
    if (marks_[id.index] == Mark::OnPath) return report({std::ranges::find(path_, id), path_.end()});
    if (marks_[id.index] == Mark::Done) return;
    marks_[id.index] = Mark::OnPath;
    path_.push_back(id);
    for (const AttributeId input : inputsOf(model_[id])) visit(input);
    path_.pop_back();
    marks_[id.index] = Mark::Done;
  }

 private:
  void report(std::span<const AttributeId> loop) {
    std::vector<std::string> names;
    for (const AttributeId id : loop) names.push_back(model_[id].name);
    names.push_back(names.front());
    const auto own = std::ranges::find_if(loop, [&](AttributeId id) { return !model_[id].fromPrelude; });
    review_.problems.slip(model_[own == loop.end() ? loop.front() : *own].source,
                          say(Msg::AttributeLoop, joined(names, " → ")),
                          [&] { return Remedies{cutFromPrelude(loop)}; });
  }

  /// A loop may be none of the project's making, but come of what it shares with the prelude.
  Remedy cutFromPrelude(std::span<const AttributeId> loop) const {
    for (const AttributeId id : loop) {
      const AttributeDef& def = model_[id];
      if (isInherited(def, def.max)) return without(review_, def, "Max");
    }
    const auto moved = std::ranges::find_if(loop, [&](AttributeId id) { return model_[id].isMoved; });
    const bool passesPrelude = std::ranges::any_of(loop, [&](AttributeId id) { return model_[id].fromPrelude; });
    return moved != loop.end() && passesPrelude ? keepApart(review_.reviser, model_[*moved]) : Remedy{};
  }

  const Review& review_;
  const Model& model_;
  enum class Mark : std::uint8_t { Unseen, OnPath, Done };
  std::vector<Mark> marks_;
  std::vector<AttributeId> path_;
};

void checkGroups(const Model& model, AllFacts facts, Problems& problems) {
  std::map<std::pair<AttributeId, TextId>, const ModifierDef*> firsts;
  for (const Facts& file : facts) {
    for (const EffectId effect : file.effects) {
      for (const ModifierDef& modifier : model[effect].modifiers) {
        if (!modifier.group) continue;
        const ModifierDef& first = *firsts.try_emplace({modifier.attribute, modifier.group}, &modifier).first->second;
        const auto insistOnOne = [&](Msg why, auto own, auto other) {
          if (own == other) return;
          problems.error(modifier.source, why, model[modifier.group], wordFor(own), wordFor(other),
                         model.sources.label(first.source));
        };
        insistOnOne(Msg::GroupMixesOperations, modifier.operation, first.operation);
        insistOnOne(Msg::GroupKeepsTwoWays, modifier.groupKeeps, first.groupKeeps);
      }
    }
  }
}

/// `MOVE_SPEED: 8` is harmless until something slows a unit.
void checkDroppedFormula(const Review& review, const AttributeDef& def, const std::vector<Source>& givers) {
  const Model& model = review.model;
  for (const AttributeId input : inputsOf(*def.inPrelude)) {
    const std::string base = "BASE_" + def.bareName;
    if (!givers[input.index] || model[input].bareName == base) continue;
    const Message message =
        say(Msg::FormulaDropped, def.name, model[input].name, model.sources.label(givers[input.index]), base);
    const Entered written = review.reviser.entry(def.source, recordOf<AttributeDef>());
    return review.problems.slip(written.key->source, message, [&] {
      const bool isFree = model[AttributeId{model.findAttribute(base, def.set).index}].fromPrelude;
      return Remedies{isFree ? review.reviser.rewrite(written.key->source, base) : Remedy{},
                      without(review, def, "Formula")};
    });
  }
}

Remedy keepStart(const Review& review, const AttributeDef& def, const Expr& bound, std::string_view field) {
  if (!isInherited(def, bound)) return keeping(review.reviser.bracket(def.base.source));
  // An `ATTACK_SPEED` of 0 is not the one that the prelude divides by.
  return def.isMoved && &bound == &def.min ? keepApart(review.reviser, def) : without(review, def, field);
}

/// A maximum that the project leaves to the prelude rises to fit instead.
void checkBase(const Review& review, const AttributeDef& def) {
  if (!def.base.given() || !def.base.isConstant() || def.base.isBracketed || isInherited(def, def.base)) return;
  for (const auto& [bound, field] : {std::pair(&def.min, "Min"), {&def.max, "Max"}}) {
    const AttributeDef* other = bound->attribute() ? &review.model[bound->attribute()] : nullptr;
    if (other && other->fromPrelude) continue;
    const Expr& limit = other ? other->base : *bound;
    if (!limit.given() || !limit.isConstant()) continue;
    const Number start = def.base.constant.number();
    if (bound == &def.max ? start <= limit.constant.number() : start >= limit.constant.number()) continue;
    const Message message = say(Msg::StartOutOfBounds, def.name, limit.constant.number(), other ? other->name : field);
    review.problems.slip(def.base.source, message, [&, written = bound, name = field] {
      return Remedies{review.reviser.rewrite(limit.source, start.toString()), keepStart(review, def, *written, name)};
    });
  }
}

/// `ATTACK_SPEED: 100` is how other games say 100%.
void checkFactor(const Review& review, const AttributeDef& def) {
  const bool isFactor = def.inPrelude && (def.bareName == "ATTACK_SPEED" || def.bareName.ends_with("_SCALE"));
  if (!isFactor || !def.base.given() || !def.base.isConstant() || def.base.isBracketed) return;
  const Number start = def.base.constant.number();
  if (start < Number::whole(10) || review.reviser.textAt(def.base.source).ends_with('%')) return;
  const Message message = say(Msg::ShareWithoutPercent, start, percentOf(start), def.name);
  review.problems.slip(def.base.source, message, [&] {
    return Remedies{review.reviser.rewrite(def.base.source, start.toString() + '%'),
                    def.isMoved ? keepApart(review.reviser, def) : keeping(review.reviser.bracket(def.base.source))};
  });
}

}  // namespace

void checkAttributes(const Review& review) {
  const Model& model = review.model;
  const AllFacts facts = review.facts;
  Problems& problems = review.problems;
  const std::vector<Source> givers = giversOf(review);
  LoopFinder finder(review);
  for (AttributeId id{0}; id.index < model.attributes.size(); ++id.index) {
    finder.visit(id);
    if (model[id].dropsFormula) checkDroppedFormula(review, model[id], givers);
    if (!model[id].fromPrelude) checkBase(review, model[id]);
    checkFactor(review, model[id]);
  }
  checkScalingOfNothing(review);
  checkGroups(model, facts, problems);
  if (const AttributeId health = model.rules.health; health && model[health].formula.given()) {
    problems.error(model[health].source, Msg::HealthIsFormula, model[health].name);
  }
  for (const Facts& file : facts) {
    for (const RefMention& mention : file.references) {
      if (mention.use != RefUse::ChangesBase || !model[AttributeId{mention.index}].formula.given()) continue;
      const AttributeDef& def = model[AttributeId{mention.index}];
      problems.slip(mention.source, say(Msg::ChangesFormula, def.name, model.sources.excerpt(def.formula.source)), [&] {
        return Remedies{isInherited(def, def.formula) ? without(review, def, "Formula") : Remedy{}};
      });
    }
  }
}

}  // namespace gaslab::impl
