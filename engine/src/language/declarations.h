// Every name that a project defines, gathered before any definition is compiled, so that order cannot matter.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>

#include "language/facts.h"
#include "language/parsed_file.h"
#include "model/model.h"

namespace gaslab::impl {

inline constexpr std::size_t kPreludeFile = 0;
inline constexpr std::size_t kMaxExtends = 64;

struct Declaration {
  DefKind kind = DefKind::Effect;
  /// `Ability.Name` for an ability's own.
  std::string name;
  Pair written;
  std::size_t file = 0;
  /// Among the model's definitions of its kind.
  std::uint32_t index = 0;
  const Declaration* owner = nullptr;
  std::vector<const Declaration*> locals;
};

class Declarations {
 public:
  /// Indices go on from those that the model has, if one is given.
  Declarations(const ParsedFiles& files, const Sources& sources, Problems& problems, const Model* existing = nullptr);

  const std::deque<Declaration>& all() const { return all_; }
  /// The same for two loads exactly when each name keeps its file and its index.
  std::string signature() const;
  /// A definition's own fields, and then those of what it `Extends`. `facts` gains the files that they are in.
  Fields fieldsOf(Facts& facts, DefKind kind, const Pair& written, const Declaration* owner) const;

 private:
  void addFile(const ParsedFile& file);
  void addLocals(Declaration& ability);
  Declaration* add(DefKind kind, const Pair& written, std::size_t file, const Declaration* owner = nullptr);
  const Declaration* parentOf(Problems& problems, DefKind kind, const Node& name, const Node* body,
                              const Declaration* owner) const;

  const Sources& sources_;
  Problems& problems_;
  std::deque<Declaration> all_;
  std::map<std::pair<DefKind, std::string>, const Declaration*> byName_;
  std::multimap<std::pair<DefKind, std::string_view>, const Declaration*> localsByBareName_;
  std::array<std::uint32_t, kDefKinds> counts_{};
};

const Record& recordFor(DefKind kind);

}  // namespace gaslab::impl
