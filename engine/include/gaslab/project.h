#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gaslab/diagnostic.h"
#include "gaslab/fields.h"
#include "gaslab/names.h"

namespace gaslab {

namespace impl {
struct Build;
class Compiler;
struct HostAccess;
}  // namespace impl

struct SourceFile {
  /// A path with `/`. It is Lua if it ends in `.lua`, a table if in `.csv` or `.tsv`, and YAML otherwise.
  std::string name;
  /// The file's bytes: UTF-8, or UTF-16 with a byte order mark.
  std::string text;

  GASLAB_FIELDS(name, text)
};

/// What has happened to a project's files.
struct FileChanges {
  /// New or changed.
  std::vector<SourceFile> written;
  std::vector<std::string> deleted;

  GASLAB_FIELDS(written, deleted)
};

/// How something is drawn. Either may be empty, and both are users' text.
struct Look {
  std::string color;
  std::string icon;

  GASLAB_FIELDS(color, icon)
};

/// No local name, branch, attribute set or unit variable is listed as a definition.
using DefinitionKind = NameKind;

struct Definition {
  DefinitionKind kind = NameKind::Tag;
  std::string name;
  std::string description;
  Look look;
  /// From its name to the end of its body. Absent for an undeclared tag and for a training ground.
  std::optional<Place> place;

  GASLAB_FIELDS(kind, name, description, look, place)
};

/// One step from a list of definitions to a later one: at `start`, `removed` of them give way to `added`.
struct DefinitionSplice {
  std::int32_t start = 0;
  std::int32_t removed = 0;
  std::vector<Definition> added;

  GASLAB_FIELDS(start, removed, added)
};

/// A loaded project. It is immutable, cheap to copy, and safe to share between threads.
class Project {
 public:
  /// False if any diagnostic is an error; the project cannot run then.
  bool ok() const;
  const std::vector<Diagnostic>& diagnostics() const;
  /// Whether `upgrade` would mend any of its errors.
  bool canUpgrade() const;
  const std::string& description() const;
  /// The first is the default. If none is written, they are the abilities' training grounds.
  std::vector<std::string> scenarios() const;
  std::vector<Definition> definitions() const;
  /// What turns an earlier project's definitions into these, in order. After a workspace's small edit, it is little.
  std::vector<DefinitionSplice> changesSince(const Project& earlier) const;
  /// An ability's training ground, or a match-up such as `Mage vs Ogre`, as a `Scenarios` section.
  std::string trainingGround(std::string_view ability) const;
  /// The line on which a place starts, for showing under a diagnostic.
  std::string lineAt(const Place& place) const;

 private:
  friend class Workspace;
  friend class Editor;
  friend struct impl::HostAccess;
  friend class Constants;
  friend class Batch;
  explicit Project(std::shared_ptr<const impl::Build> build);

  std::shared_ptr<const impl::Build> build_;
};

/// Loads one project again and again, redoing only the files that changed and those that depend on them.
class Workspace {
 public:
  /// A project with more text than this, its tables aside, is refused before it is parsed.
  static constexpr std::size_t kMaxProjectBytes = std::size_t{64} << 20;

  Workspace();
  Workspace(Workspace&& other) noexcept;
  Workspace& operator=(Workspace&& other) noexcept;
  ~Workspace();

  /// Takes all of the project's files each time, in any order. Bad input gives diagnostics, never an exception.
  Project load(const std::vector<SourceFile>& files);
  /// Loads the last files again, with these changes.
  Project apply(const FileChanges& changes);

 private:
  friend struct impl::HostAccess;

  std::unique_ptr<impl::Compiler> compiler_;
};

/// Whether it is another tool's YAML, which a load passes over.
bool isForeign(const SourceFile& file);

/// The YAML that every project starts from.
std::string_view prelude();

/// What `Use` can load. A place in one has its name for a file: `<Combat>`.
std::vector<SourceFile> libraries();

/// Every field, action and function of the language, as Markdown.
std::string reference();

}  // namespace gaslab
