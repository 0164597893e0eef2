#pragma once

#include "language/load/loader.h"

namespace gaslab::impl {

/// With its own effects, projectiles, areas and sub-sequences.
void loadAbility(const Site& outer, const Declaration& declaration);

// Turns lists of actions into instructions, each of which knows the next.

Routine loadRoutine(const Site& site, const Node& node);
/// Actions inside the site's instruction, which goes on at `stage` after them.
Cursor loadBlock(const Site& site, const Node& node, Stage stage);
/// The fields that only actions have: variables, labels and damage entries.
void loadActionWord(const Site& site, const Field& field, const Node& node, void* member);
/// The loops around the action that is being loaded, outermost first.
std::span<const InstructionId> openLoopsOf(const Site& site);

// Attribute sets. An attribute that the prelude has too is that very attribute, changed, whichever set it is in.

inline constexpr std::string_view kCoreSet = "Core";
/// Each unit has a row of them.
inline constexpr std::size_t kMaxAttributes = 2'000;

/// The names that it writes as `Core.NAME`. The project has a use for those beside any of its own.
std::set<std::string> namedInCore(const ParsedFile& file);
/// For an attribute or a unit variable, of which there are `count` already.
void checkMemberName(Loader& loader, const Pair& written, std::size_t file, std::size_t count);
void loadAttributes(Loader& loader);
/// Says that the project's attribute and the prelude's of this name are two.
Remedy keepApart(const Reviser& reviser, const AttributeDef& def);

void loadDefinitions(Loader& loader);
/// These two keep what `levelsOfKit` needs of a definition.
void noteLevels(Model& model, const Home& home, const Expr& expr);
void noteNamed(const Site& site, DefKind kind, std::uint32_t index);
/// Warns of its faulty expressions, once the definition's own are compiled.
void checkDescription(Site site, const Node& node);

/// One that `mustLast` is infinite unless it says otherwise.
void loadEffect(const Site& outer, const Pair& written, EffectId id, bool mustLast = false);
/// It is named after the definition and the field that it stands in.
EffectId loadEffectInPlace(const Site& site, std::string_view field, const Pair& written, bool mustLast);
void loadStacking(const Site& site, const Fields& fields, StackingDef& stacking);
void loadTrigger(Site site, const Fields& fields, TriggerDef& trigger);

/// Declares the variables that actions set, works out every variable's type, and compiles all that was deferred.
void compileDeferred(Loader& loader);
/// Compiles each calculation by itself, so that a fault shows even in one that nothing uses.
void checkCalculations(Loader& loader);

// What the rest is built on, and is not looked up like other definitions: attributes, unit variables and rules.

/// Whether `Rules: {Prelude: false}` stands anywhere.
bool dropsPrelude(const ParsedFiles& files);
void loadFoundations(Loader& loader);

/// Loads one item of a list of actions; nothing if it is none. `mayWait` is whether its sequence has waited so far.
InstructionId loadInstruction(const Site& outer, const Node& item, bool& mayWait);

void loadPreset(const Site& site, const Declaration& declaration);
void loadEveryUnit(Loader& loader, std::size_t file);
void loadScenario(const Site& outer, const Declaration& declaration);
void loadCommand(const Site& site, const Fields& fields, CommandDef& command);
void noteLoadout(const Fields& fields, Loadout& loadout);

ScriptId loadInlineScript(const Site& site, const Node& code);
/// The path is from the file that names it, or else from the project's folder.
ScriptId loadScriptFile(const Site& site, const Node& path);

// The names that a definition gives to values: variables, `DataTable` and `DamageTable`.

/// Declares them in `scope`; their starting values see what the site sees.
void loadVariables(const Site& site, ScopeId scope, const Node* node);
void loadDataTable(const Site& site, const Node* node);
void loadDamageTable(const Site& site, const Node* node);

// The parameters of a project's actions and calculations.

/// Returns each one's name, with its default or else null.
std::vector<Pair> loadParameters(const Site& site, const Node* node, Callable& def);
/// Makes them the variables of the site's scope, which is the action's.
void declareParameters(const Site& site, const ActionDef& action, std::vector<Pair> defaults);
/// With no `target`, it is the parameter's default.
void loadArgument(const Site& site, const ActionDef& action, std::uint32_t parameter, const Pair& written,
                  AnyExpr* target);
/// In a game, reports one of its own that it lacks, or has with other fields.
void checkSupplied(const Site& site, DefKind kind, const Callable& def, Source place);

inline constexpr int kMaxTagDepth = 32;

bool isTagName(std::string_view name);
/// Interns a tag, and notes its use for the warnings.
TagId mentionTag(Model& model, Facts& facts, std::string_view name, Source source, TagUse use);
void loadTagQuery(const Site& site, const Field& field, const Node& node, TagQuery& query);
void loadTagSections(Loader& loader);
/// Gives each tag its entry under `Tags`, whichever file that is in.
void settleTagDeclarations(Model& model, AllFacts facts, Problems& problems);

// Loads any field, as its entry in the schema says.

/// `key` is where the field is named; a value that was given alone is its own key.
void loadValue(const Site& site, const Field& field, const Pair& written, void* member);
/// Loads a record's fields into its struct, with defaults for those left out. Special ones are left to the caller.
void loadFields(const Site& site, const Record& record, const Fields& fields, void* object);

/// Loads a special field as if its member's type had been declared.
template <class Value>
void loadAs(const Site& site, const Given& given, Value& member, Quantity quantity = Quantity::Unknown,
            RefUse use = RefUse::Plain) {
  loadValue(site, looseField<Value>(given.field->name).of(quantity).use(use), {given.key, given.value}, &member);
}

/// What one of an action's own fields was loaded into.
template <class Value>
const Value& argumentCalled(const Instruction& instruction, std::string_view field) {
  return *static_cast<const Value*>(instruction.spec->fields.find(field)->in(instruction.arguments.get()));
}

void defer(const Site& site, Expr* target, Syntax syntax, Expects expects);
void deferValue(const Site& site, Expr& target, const Node& node, Expects expects, std::string_view what);
/// A site whose values must suit this variable.
Site assigning(Site site, Variable variable);

/// Takes the loader's files, which have been declared, through every pass.
void compileFiles(Loader& loader);

}  // namespace gaslab::impl
