#include "io/saves/outline.h"

#include "io/saves/routines.h"

namespace gaslab::impl::saves {
namespace {

std::uint64_t markOfStart(const Model& model, ValueType type, const Expr& start) {
  if (!start.isConstant() || type > ValueType::Point) return 0;
  return type == ValueType::Text ? model.keyOf(start.constant.text()) : saves::markOf(start.constant);
}

/// What it reads, without the numbers and the arithmetic around that.
std::uint64_t lookOf(const Model& model, const Expr& expr) {
  Hasher look;
  for (const Op& op : expr.code) {
    if (op.code == OpCode::Attribute || op.code == OpCode::OwnAttribute)
      look.add(std::string_view(model[AttributeId{op.index}].bareName));
    else if (op.code == OpCode::UnitVariable)
      look.add(std::string_view(model[UnitVariableId{op.index}].name));
    else if (op.code == OpCode::Variable)
      look.add(std::string_view(model[Variable{op.value.id<ScopeDef>(), op.index}].name));
    else if (op.function && !op.function->pure)
      look.add(op.function->name);
  }
  return look.value();
}

std::uint64_t lookOf(const Model& model, const EffectDef& def) {
  std::uint64_t modifiers = 0;
  for (const ModifierDef& each : def.modifiers) modifiers += hashOfName(model[each.attribute].bareName);
  return mixed(modifiers, markOf(model, def.grantedTags), markOf(model, def.assetTags), def.isInstant(),
               def.period.given(), def.shield.given());
}

class Outliner {
 public:
  Outliner(const Model& model, Outline& outline)
      : model_(model), outline_(outline), routines_(model, partsOf(IdSpace::Instruction)) {}

  void run() {
    partsOf(IdSpace::Scope).resize(model_.scopes.size());
    for (std::size_t kind = 0; kind < kDefKinds; ++kind) nameAll(static_cast<DefKind>(kind));
    nameEffectsInPlace();
    describeAll<EffectDef>();
    describeAll<AbilityDef>();
    describeAll<ProjectileDef>();
    describeAll<AreaDef>();
    describeAll<BranchDef>();
    describeAll<ActionDef>();
    describeAll<ScenarioDef>();
    // What no definition above leads to is known by its position alone.
    model_.forEachId<ScopeDef>([&](ScopeId id) { nameScope(id, {"", model_[id].key, model_[id].key}); });
    model_.forEachId<Instruction>(
        [&](InstructionId id) { routines_.name({id}, {"", model_[id].key, model_[id].key}); });
    describeUnits();
  }

 private:
  std::vector<Part>& partsOf(IdSpace space) { return outline_.parts[static_cast<std::size_t>(space)]; }

  void nameAll(DefKind kind) {
    std::vector<Part>& parts = partsOf(spaceOf(kind));
    parts.resize(model_.definitions[static_cast<std::size_t>(kind)].size());
    for (const About* def : model_.all(kind))
      parts[def->index] = Path{def->name, def->key, def->key}.part(spaceOf(kind));
  }

  /// Their names are numbered as they come, so one more would pass each of its followers' on.
  void nameEffectsInPlace() {
    std::map<std::string_view, std::vector<EffectId>> families;
    for (const About* def : model_.all(DefKind::Effect)) {
      const std::string_view name = def->name;
      if (def->inPlace) families[name.substr(0, name.find_last_not_of("0123456789") + 1)].push_back({def->index});
    }
    for (const auto& [name, family] : families) {
      std::vector<std::uint64_t> looks;
      looks.reserve(family.size());
      for (const EffectId id : family) looks.push_back(lookOf(model_, model_[id]));
      const std::vector<Path> paths = pathsAmong(Path{} / name, looks);
      for (std::size_t i = 0; i < family.size(); ++i) {
        Part& part = partsOf(spaceOf(DefKind::Effect))[family[i].index];
        std::tie(part.key, part.place) = std::pair(paths[i].key, paths[i].place);
      }
    }
  }

  template <class Def>
  void describeAll() {
    constexpr DefKind kKind = kKindOf<Def>;
    for (const About* def : model_.all(kKind)) {
      Part& part = partsOf(spaceOf(kKind))[def->index];
      describe(static_cast<const Def&>(*def), Path{def->name, part.key, part.place} / static_cast<int>(kKind), part);
    }
  }

  std::uint64_t markOfEffect(const Ref<EffectDef>& effect) const {
    return effect.id() ? hashOfName(model_[effect.id()].name) : 0;
  }

  /// A later release may add to the end of each list.
  void nameEach(const Path& path, std::initializer_list<Routine> routines) {
    int number = 0;
    for (const Routine routine : routines) routines_.name(routine, path / ++number);
  }

  void nameScope(ScopeId id, const Path& path) {
    if (!id || partsOf(IdSpace::Scope)[id.index].key != 0) return;
    Part& part = partsOf(IdSpace::Scope)[id.index] = path.part(IdSpace::Scope);
    for (const VariableDef& each : model_[id].variables)
      part.slots.push_back({each.name, hashOfName(each.name), each.type, markOfStart(model_, each.type, each.initial)});
  }

  /// After the scope that has their variables.
  void nameTriggers(const std::vector<TriggerDef>& triggers, const Path& path) {
    std::vector<std::uint64_t> looks;
    looks.reserve(triggers.size());
    for (const TriggerDef& each : triggers) looks.push_back(markOf(model_, each.events));
    const std::vector<Path> paths = pathsAmong(path / std::string_view("Triggers"), looks);
    for (std::size_t i = 0; i < triggers.size(); ++i) {
      routines_.name(triggers[i].actions, paths[i]);
      for (const Variable own : {triggers[i].readyAt, triggers[i].answered}) {
        if (own.given()) partsOf(IdSpace::Scope)[own.scope.index].slots[own.slot].key = looks[i];
      }
    }
  }

  void describe(const EffectDef& def, const Path& path, Part& part) {
    nameScope(def.scope, path);
    nameEach(path, {def.onExecute, def.onAdd, def.onStack, def.onActivate, def.onDeactivate, def.onPeriod, def.onExpire,
                    def.onRemove});
    nameTriggers(def.triggers, path);
    std::uint64_t levels = 0;
    for (const AbilityModifierDef& each : def.abilityModifiers) {
      if (each.field == AbilityField::Level)
        levels = mixed(levels, std::string_view(model_.sources.excerpt(each.source)));
    }
    part.traits = {def.shield.given() ? 1U : 0U, def.aura ? markOfEffect(def.aura->effect) + 1 : 0, levels};
    for (const Expr& each : def.snapshots) part.slots.push_back({"", lookOf(model_, each), each.type});
    for (const GrantDef& each : def.grantedAbilities) part.grants.push_back(model_.keyOf(each.ability.id()));
  }

  /// Returns a hash of their kinds, in order.
  std::uint64_t nameClips(const std::vector<ClipDef>& clips, const Path& path) {
    std::uint64_t kinds = 1;
    for (const ClipDef& clip : clips) {
      kinds = mixed(kinds, static_cast<int>(clip.kind));
      nameEach(path / kinds, {clip.onStart, clip.onTick, clip.onEnd});
    }
    return kinds;
  }

  void describe(const AbilityDef& def, const Path& path, Part& part) {
    nameScope(def.keptScope, path);
    nameScope(def.castScope, path / std::string_view("Cast"));
    const std::uint64_t main = routines_.name(def.mainActions, path / std::string_view("MainActions"));
    nameEach(path, {def.onEnd, def.onCancel});
    nameTriggers(def.triggers, path);
    const std::uint64_t clips = def.timeline ? nameClips(def.timeline->clips, path / std::string_view("Timeline")) : 0;
    part.traits = {mixed(def.passive, def.overlaps(), clips), markOfEffect(def.whileOwned),
                   mixed(main, def.passive ? routines_.referencesIn(def.mainActions) : 0),
                   mixed(def.charges.given(), saves::markOf(def.charges.constant))};
  }

  void describe(const ProjectileDef& def, const Path& path, Part& part) {
    nameEach(path, {def.onHit, def.onEnd});
    part.traits = {def.isDirectional() ? 1U : 0U};
  }

  void describe(const AreaDef& def, const Path& path, Part& part) {
    nameEach(path, {def.onEnter, def.onExit, def.onPeriod, def.onEnd});
    part.traits = {0, markOfEffect(def.effect)};
  }

  void describe(const BranchDef& def, const Path& path, Part& /*part*/) { routines_.name(def.actions, path); }

  void describe(const ActionDef& def, const Path& path, Part& /*part*/) {
    nameScope(def.scope, path);
    routines_.name(def.actions, path);
  }

  void describe(const ScenarioDef& def, const Path& path, Part& part) {
    std::uint64_t verbs = def.network ? 1 : 0;
    std::vector<std::uint64_t> looks;
    looks.reserve(def.script.size());
    for (const CommandDef& each : def.script) {
      verbs = mixed(verbs, static_cast<int>(each.verb));
      looks.push_back(each.actions.given() ? hashOfName(model_.sources.excerpt(each.source)) : 0);
    }
    const std::vector<Path> paths = pathsAmong(path, looks);
    for (std::size_t i = 0; i < paths.size(); ++i) {
      nameScope(def.script[i].scope, paths[i]);
      routines_.name(def.script[i].actions, paths[i]);
    }
    part.traits = {verbs};
  }

  void describeUnits() {
    for (const auto& def : model_.attributes.items) {
      const std::uint64_t bare = hashOfName(def->bareName);
      partsOf(IdSpace::Attribute).push_back({IdSpace::Attribute, def->name, mixed(model_[def->set].key, bare), bare});
    }
    Part& variables = partsOf(IdSpace::UnitVariables).emplace_back(Part{IdSpace::UnitVariables, "", 1, 1});
    for (const auto& def : model_.unitVariables.items)
      variables.slots.push_back({def->name, hashOfName(def->name), def->initial.type});
    for (const MemoryDef& each : model_.memories) {
      // The key of one that reads an attribute or a variable is made from an index.
      const bool isCall = each.reading.code.back().function != nullptr;
      outline_.memories.push_back(mixed(isCall ? each.key : lookOf(model_, each.reading),
                                        static_cast<int>(each.reading.code.back().code),
                                        static_cast<int>(each.reading.type)));
    }
  }

  const Model& model_;
  Outline& outline_;
  Routines routines_;
};

}  // namespace

Outline::Outline(const Model& model) : fingerprint(fingerprintOf(model, 0)) { Outliner(model, *this).run(); }

std::uint64_t markOf(Cell value) { return mixed(value.first, value.second); }

std::uint64_t fingerprintOf(const Model& model, std::size_t firstFile) {
  Hasher hasher;
  for (const auto& file : std::span(model.sources.files).subspan(firstFile))
    hasher.add(std::string_view(file->name()), std::string_view(file->text()));
  return hasher.value();
}

}  // namespace gaslab::impl::saves
