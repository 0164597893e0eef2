#include "language/load/load.h"

#include "core/text.h"

namespace gaslab::impl {

/// The labels and jumps of one sequence.
struct RoutineState {
  struct Spot {
    const Node* name = nullptr;
    InstructionId at;
    /// The loops around it, outermost first.
    std::vector<InstructionId> loops;
    JumpTarget* jump = nullptr;
  };
  std::vector<InstructionId> loops;
  std::map<std::string, Spot> labels;
  std::vector<Spot> jumps;
  bool mayWait = false;
};

namespace {

constexpr std::size_t kMaxOpenLoops = 64;

Cursor loadList(const Site& site, const Node& node, Cursor exit) {
  Model& model = site.model();
  RoutineState& routine = *site.routine;
  const std::size_t outerLoops = routine.loops.size();
  Cursor entry;
  Cursor* link = &entry;
  for (const Node* item : node.flattened()) {
    const InstructionId id = loadInstruction(site, *item, routine.mayWait);
    if (!id) continue;
    Instruction& instruction = *model.code[id];
    *link = {id};
    link = &instruction.next;
    if (instruction.spec->role == ActionRole::OpensLoop) {
      if (routine.loops.size() == kMaxOpenLoops)
        throw Refusal(instruction.source, say(Msg::NestedTooFar, "LoopStart", kMaxOpenLoops));
      routine.loops.push_back(id);
      link = &instruction.loopBody;
    } else if (instruction.spec->role == ActionRole::ClosesLoop && routine.loops.size() == outerLoops) {
      site.error(instruction.source, Msg::LoopNeverStarts);
    } else if (instruction.spec->role == ActionRole::ClosesLoop) {
      instruction.next = {routine.loops.back(), Stage::Again};
      link = &model.code[routine.loops.back()]->next;
      routine.loops.pop_back();
    }
  }
  for (; routine.loops.size() > outerLoops; routine.loops.pop_back())
    site.error(model[routine.loops.back()].source, Msg::LoopNeverEnds);
  *link = exit;
  return entry;
}

void linkJumps(const Site& site, const RoutineState& routine) {
  for (const RoutineState::Spot& from : routine.jumps) {
    const auto label = routine.labels.find(from.name->text);
    if (label == routine.labels.end()) {
      std::vector<std::string> names;
      names.reserve(routine.labels.size());
      for (const auto& [name, spot] : routine.labels) names.push_back(name);
      site.error(from.name->source, Msg::UnknownLabel, from.name->text, suggestion(from.name->text, names));
      continue;
    }
    note(site.notes(), NameKind::Label, from.name->source, label->second.at.index, label->first);
    const std::vector<InstructionId>& loops = label->second.loops;
    if (std::ranges::mismatch(loops, from.loops).in1 != loops.end())
      site.error(from.name->source, Msg::JumpIntoLoop, from.name->text);
    *from.jump = {label->second.at, static_cast<std::uint32_t>(loops.size())};
  }
}

void loadDamageEntry(Site site, const Node& node, DamageEntry& member) {
  const std::string& name = node.text;
  const Model& model = site.model();
  std::vector<std::string> names;
  for (ScopeId& scope = site.setting.scope; scope; scope = model[scope].parent) {
    for (const TableEntry& entry : model[scope].damage) {
      names.push_back(entry.name);
      if (entry.name != name) continue;
      member.type = entry.type;
      if (model.modifiedStats.contains(name)) {
        member.ability = model[scope].ability;
        member.name = site.model().internText(name);
      }
      note(site.notes(), NameKind::DamageEntry, node.source, scope.index, name);
      site.role = {Quantity::Health};
      return defer(site, &member.amount, entry.value, Expects::Number);
    }
  }
  site.error(model[site.instruction].source, Msg::UnknownDamageEntry, name, suggestion(name, names));
}

}  // namespace

std::span<const InstructionId> openLoopsOf(const Site& site) { return site.routine->loops; }

Routine loadRoutine(const Site& site, const Node& node) {
  RoutineState state;
  Site inner{site.loader, site.facts, site.home, site.setting, site.lastingScope, &state};
  // One inside an action runs later, when its trigger's event is over, and for a unit of its own.
  if (!site.instruction) {
    inner.trigger = site.trigger;
    inner.aim = site.aim;
  }
  const Routine routine{loadList(inner, node, {}).at};
  linkJumps(site, state);
  if (state.mayWait) site.loader->waitingRoutines.insert(routine.start);
  return routine;
}

Cursor loadBlock(const Site& site, const Node& node, Stage stage) {
  std::vector<InstructionId>& loops = site.routine->loops;
  if (stage == Stage::Again) loops.push_back(site.instruction);
  const Cursor entry = loadList(site, node, {site.instruction, stage});
  if (stage == Stage::Again) loops.pop_back();
  return entry;
}

void loadActionWord(const Site& site, const Field& field, const Node& node, void* member) {
  RoutineState& routine = *site.routine;
  if (field.type == FieldType::DamageEntry) return loadDamageEntry(site, node, *static_cast<DamageEntry*>(member));
  if (field.type == FieldType::JumpTarget) {
    routine.jumps.push_back({&node, site.instruction, routine.loops, static_cast<JumpTarget*>(member)});
  } else if (field.type == FieldType::Label) {
    note(site.notes(), NameKind::Label, node.source, site.instruction.index, node.text, UseRole::Defines);
    const auto [label, isNew] =
        routine.labels.try_emplace(node.text, RoutineState::Spot{&node, site.instruction, routine.loops});
    if (!isNew)
      site.error(node.source, Msg::DuplicateName, Msg::KindLabel, node.text,
                 site.model().sources.label(label->second.name->source));
  } else if (checkNewName(site.problems(), node.text, node.source)) {
    const bool isBracketed = node.text.size() > 2 && node.text.starts_with('(') && node.text.ends_with(')');
    site.loader->assignments.push_back({.target = static_cast<Variable*>(member),
                                        .name = isBracketed ? node.text.substr(1, node.text.size() - 2) : node.text,
                                        .source = node.source,
                                        .scope = site.setting.scope,
                                        .facts = site.facts,
                                        .isBracketed = isBracketed});
  }
}

}  // namespace gaslab::impl
