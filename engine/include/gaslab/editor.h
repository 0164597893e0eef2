// What an editor needs to know of a project: its names and their uses, completion, help, renaming and fixes.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gaslab/fields.h"
#include "gaslab/project.h"

namespace gaslab {

namespace impl {
class Registry;
}

/// Something that has a name.
struct Symbol {
  NameKind kind = NameKind::Tag;
  /// In full: `Ability.Name` for an ability's own, and `Set.Name` for an attribute.
  std::string name;
  /// Tells local names apart, until the next update. For any other it is 0.
  int scope = 0;

  auto operator<=>(const Symbol&) const = default;

  GASLAB_FIELDS(kind, name, scope)
};

/// Between two characters of a file, counted as in a Place.
struct Position {
  std::string file;
  int line = 1;
  int column = 1;
};

/// Keys as they are written, and indices of lists, from a document's root.
using YamlPath = std::vector<std::variant<std::string, int>>;

struct OutlineEntry {
  Symbol symbol;
  /// What to write for it, anywhere in the project.
  std::string written;
  /// Its ability or its set, if it has one.
  std::string owner;
  std::string description;
  Look look;
  /// From its name to the end of its body. Absent for an undeclared tag or cue.
  std::optional<Place> place;
  /// Empty for a skill file's ability.
  YamlPath path;
  /// The prelude or the rules define it.
  bool isBuiltIn = false;
  /// How often the project's files name it, its definition aside; and for a tag, how many of those grant or test it.
  int uses = 0;
  int grants = 0;
  int tests = 0;

  GASLAB_FIELDS(symbol, written, owner, description, look, place, path, isBuiltIn, uses, grants, tests)
};

/// `Guess` is for Lua, and for text that may become a name while the project runs.
enum class UseRole { Defines, Names, Sets, Grants, Carries, Tests, Guess };
GASLAB_WORDS(UseRole, "defines", "names", "sets", "grants", "carries", "tests", "guess")

struct Use {
  Place place;
  UseRole role = UseRole::Names;
  /// The definition that it stands in, or nothing.
  std::string within;
  /// The line that it is on.
  std::string line;

  GASLAB_FIELDS(place, role, within, line)
};

enum class WordKind { Name, Field, Action, Choice, Function, BuiltIn, Operator };
GASLAB_WORDS(WordKind, "name", "field", "action", "choice", "function", "builtIn", "operator")

struct Token {
  Place place;
  WordKind kind = WordKind::Name;
  /// For a name.
  std::optional<NameKind> nameKind;

  GASLAB_FIELDS(place, kind, nameKind)
};

struct Proposal {
  std::string label;
  WordKind kind = WordKind::Name;
  std::optional<NameKind> nameKind;
  std::string detail;
  std::string help;
  /// What to write on each side of the cursor. A new line is to be indented as far as what is replaced.
  std::string before;
  std::string after;
  /// From 0 to 2; the higher, the likelier.
  int rank = 1;

  GASLAB_FIELDS(label, kind, nameKind, detail, help, before, after, rank)
};

struct Completion {
  /// The word at the cursor, which may be empty.
  Place replaces;
  std::vector<Proposal> proposals;
  /// What the keys here would define, if they are names of definitions.
  std::optional<NameKind> defines;
  /// Whether a section could start here.
  bool isTopLevel = false;

  GASLAB_FIELDS(replaces, proposals, defines, isTopLevel)
};

struct LevelValue {
  int level = 1;
  std::string value;

  GASLAB_FIELDS(level, value)
};

struct Hover {
  Place place;
  std::string title;
  std::string detail;
  std::string help;
  /// The expression there, and its values: one, unless it depends on the level. None if only a run can tell.
  std::string expression;
  std::vector<LevelValue> values;
  /// What those values took for granted, such as `ATK = 100`.
  std::vector<std::string> assumptions;

  GASLAB_FIELDS(place, title, detail, help, expression, values, assumptions)
};

struct TextEdit {
  Place place;
  std::string text;

  GASLAB_FIELDS(place, text)
};

/// A tag's declaration that no longer fits under its parent. It is to be declared anew, as `name` in full.
struct TagMove {
  std::string file;
  YamlPath path;
  std::string name;

  GASLAB_FIELDS(file, path, name)
};

/// What an attribute had from the prelude, and must be given once it has another name.
struct Declaration {
  std::string file;
  YamlPath path;
  std::string value;

  GASLAB_FIELDS(file, path, value)
};

struct Renaming {
  /// Why it cannot be done. All else is empty then.
  std::optional<Message> refusal;
  /// In order, and without overlaps.
  std::vector<TextEdit> edits;
  std::vector<TagMove> moves;
  /// A skill file is named after its ability. Empty for any other name.
  std::string oldFile;
  std::string newFile;
  /// How many of the edits rest on a guess.
  int guesses = 0;
  /// To be written after the edits.
  std::optional<Declaration> declaration;

  GASLAB_FIELDS(refusal, edits, moves, oldFile, newFile, guesses, declaration)
};

struct Fix {
  /// That of the diagnostic which it cures.
  Place fault;
  TextEdit edit;
  /// What it writes, in a few words of YAML.
  std::string summary;
  /// It spells out what the text says as it stands, where any other writes what was more likely meant.
  bool keepsMeaning = false;

  GASLAB_FIELDS(fault, edit, summary, keepsMeaning)
};

/// Answers questions about a project that is being typed. A file that is not YAML for the moment counts as it last
/// was, though completion and help on fields read it as it is. Bad input gives empty answers, never an exception.
class Editor {
 public:
  Editor();
  Editor(Editor&& other) noexcept;
  Editor& operator=(Editor&& other) noexcept;
  ~Editor();

  /// Takes all of the project's files each time, and redoes only those that changed.
  void update(const std::vector<SourceFile>& files);
  /// Takes only what has happened to the last files.
  void apply(const FileChanges& changes);

  /// The files as they are.
  Project project() const;
  /// Every name but the local ones, by kind, and then in the order of the files; tags and cues by name.
  std::vector<OutlineEntry> outline();
  std::optional<Symbol> symbolAt(const Position& position);
  /// Its definition, and then the rest in the order of the files. A tag's include those of the tags under it.
  /// While the project has errors, every other line that has the word is a `Guess`.
  std::vector<Use> uses(const Symbol& symbol);
  Completion complete(const Position& position);
  std::optional<Hover> hover(const Position& position);
  /// `name` is a tag's whole name, and any other's last part. It is refused unless every use would mean what it did.
  Renaming rename(const Symbol& symbol, const std::string& name);
  /// Those of the files as they are.
  const std::vector<Diagnostic>& diagnostics() const;
  /// A diagnostic may have several, of which the likeliest comes first.
  std::vector<Fix> fixes();
  /// In order. Nothing while the file is not YAML.
  std::optional<std::vector<Token>> tokens(const std::string& file);

 private:
  friend struct impl::HostAccess;
  Editor(const impl::Registry& registry, std::shared_ptr<const void> registryOwner);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gaslab
