#include "language/load/load.h"

#include "core/text.h"
#include "language/expr/look_alikes.h"

namespace gaslab::impl {
namespace {

struct WrittenAttribute {
  Pair pair;
  std::size_t file = 0;
  SetId set;
  /// The prelude's definition, if this changes one.
  Pair changed;

  bool isBuiltIn() const { return file < kFirstOwnFile; }
};

bool readsName(const Node& node, const std::string& name) {
  const std::size_t at = node.text.find('$' + name);
  return (at != std::string::npos && endOfName(node.text, at + 1) == at + 1 + name.size()) ||
         std::ranges::any_of(node.pairs, [&](const Pair& pair) { return readsName(*pair.value, name); });
}

class AttributeLoader {
 public:
  explicit AttributeLoader(Loader& loader) : loader_(loader), model_(loader.model) {}

  void load() {
    for (const auto& file : loader_.files) {
      const Site site = loader_.siteIn(file->index);
      for (const Pair& set : file->entriesOf(site.problems(), "AttributeSets")) declareSet(site, set, file->index);
    }
    core_ = model_.findSet(kCoreSet);
    std::vector<std::string> apart;
    for (const auto& file : loader_.files) std::ranges::copy(namedInCore(*file), std::back_inserter(apart));
    for (std::size_t i = 0; i < all_.size(); ++i) {
      if (all_[i].isBuiltIn() && !staysApart(all_[i].pair.name(), apart)) mergeNamesake(i);
    }
    for (const WrittenAttribute& each : all_) {
      AttributeDef def;
      def.bareName = each.pair.name();
      def.set = each.set;
      def.fromPrelude = each.isBuiltIn();
      model_.add(std::move(def));
    }
    for (AttributeId id{0}; id.index < all_.size(); ++id.index) define(id, all_[id.index]);
  }

 private:
  void declareSet(const Site& site, const Pair& written, std::size_t file) {
    SetId id = model_.findSet(written.name());
    if (id && written.name() != kCoreSet) {
      return site.error(written.key->source, Msg::DuplicateName, Msg::KindAttributeSet, written.name(),
                        model_.sources.label(model_[id].source));
    }
    if (!id) id = model_.sets.add(std::make_shared<AttributeSetDef>());
    nameDefinition(model_, *model_.sets[id], written.name(), written.source());
    const Record& record = recordOf<AttributeSetDef>();
    Fields about;
    for (const Pair& pair : pairsOf(site.problems(), written.value, written.name())) {
      const Field* field = record.find(pair.name());
      if (field && field->name == pair.name())
        addField(site.problems(), {&record}, pair, about);
      else
        declare(site, {pair, file, id});
    }
    loadFields(site, record, about, model_.sets[id].get());
  }

  void declare(const Site& site, const WrittenAttribute& next) {
    checkMemberName(loader_, next.pair, next.file, all_.size());
    const auto [place, isNew] = declared_.try_emplace({next.set, next.pair.name()}, all_.size());
    WrittenAttribute* same = isNew ? nullptr : &all_[place->second];
    if (isNew)
      all_.push_back(next);
    else if (same->isBuiltIn())
      *same = {next.pair, next.file, next.set, same->pair};
    else
      site.error(next.pair.key->source, Msg::DuplicateName, Msg::KindAttribute, next.pair.name(),
                 model_.sources.label(same->pair.key->source));
  }

  WrittenAttribute* find(SetId set, std::string_view name) {
    const auto found = std::ranges::find_if(
        all_, [&](const WrittenAttribute& each) { return each.set == set && each.pair.name() == name; });
    return found == all_.end() ? nullptr : &*found;
  }

  /// A weapon's `MAX_HP` goes with the weapon's `HP`.
  bool staysApart(const std::string& name, const std::vector<std::string>& apart) const {
    if (contains(apart, name)) return true;
    if (!name.starts_with("MAX_")) return false;
    const std::string pool = name.substr(4);
    const auto isPool = [&](const WrittenAttribute& each) { return each.pair.name() == pool && each.set != core_; };
    const bool isCoresChanged = std::ranges::any_of(
        all_, [&](const WrittenAttribute& each) { return each.pair.name() == pool && each.changed.key; });
    return (contains(apart, pool) || isCoresChanged) && std::ranges::any_of(all_, isPool);
  }

  void mergeNamesake(std::size_t index) {
    const Pair original = all_[index].pair;
    std::vector<WrittenAttribute*> namesakes;
    for (WrittenAttribute& each : all_) {
      if (each.set != core_ && each.pair.name() == original.name()) namesakes.push_back(&each);
    }
    if (namesakes.size() > 1) checkRivals(original, namesakes);
    if (namesakes.size() != 1) return;
    if (original.name() == "HP") checkHealth(*namesakes[0]);
    all_[index] = *namesakes[0];
    all_[index].changed = original;
    all_.erase(all_.begin() + (namesakes[0] - all_.data()));
  }

  /// The prelude would go on reading its own, and neither of the project's would do anything.
  void checkRivals(const Pair& original, const std::vector<WrittenAttribute*>& rivals) {
    const std::string& name = original.name();
    const auto reads = [&](const WrittenAttribute& each) { return readsName(*each.pair.value, name); };
    const bool isRead =
        name.ends_with("_SCALE") || name == "MOVE_SPEED" ||
        std::ranges::any_of(all_, [&](const WrittenAttribute& each) { return each.isBuiltIn() && reads(each); });
    if (!isRead ||
        std::ranges::any_of(all_, [&](const WrittenAttribute& each) { return !each.isBuiltIn() && reads(each); }))
      return;
    const WrittenAttribute& last = *rivals.back();
    loader_.factsOf(last.file).problems.slip(
        last.pair.key->source, say(Msg::RivalsForPrelude, name, model_[rivals[0]->set].name, model_[last.set].name),
        [&] {
          AttributeDef def{.bareName = name};
          def.source = last.pair.source();
          return Remedies{keepApart(Reviser(loader_.files), def)};
        });
  }

  /// An `HP` with no maximum may as well be a weapon's.
  void checkHealth(const WrittenAttribute& health) {
    Problems unheard;
    const auto namesHealth = [&](const auto& file) {
      return std::ranges::any_of(file->entriesOf(unheard, "Rules"),
                                 [](const Pair& rule) { return isSameWord(rule.name(), "Health"); });
    };
    if (Reviser::fieldOf(health.pair, "Max") || Reviser::fieldOf(health.pair, "KeepRatio") ||
        find(health.set, "MAX_HP") || std::ranges::any_of(loader_.files, namesHealth)) {
      return;
    }
    const std::string& set = model_[health.set].name;
    const Source key = health.pair.key->source;
    loader_.factsOf(health.file).problems.slip(key, say(Msg::HealthOrNot, set), [&] {
      const Reviser reviser(loader_.files);
      const Remedy unbounded =
          reviser.set({health.pair, "Base"}, "Max", Reviser::fieldOf(health.pair, "Min") ? "null" : "null, Min: null");
      const bool isFlow = unbounded.edits[0].text.find('\n') == std::string::npos;
      return Remedies{reviser.rewrite(key, set + "HP"), reviser.rewrite(key, "MAX_HP"),
                      keeping(isFlow ? unbounded : reviser.set({health.pair, "Base"}, "Max", "null"))};
    });
  }

  void define(AttributeId id, const WrittenAttribute& written) {
    AttributeDef& def = *model_.attributes[id];
    const bool hasBareName = model_.findAttribute(def.bareName).index == id.index;
    nameDefinition(model_, def, hasBareName ? def.bareName : model_[def.set].name + '.' + def.bareName,
                   written.pair.source());
    if (isTagName(def.name))
      def.changedEvent = model_.internTag(model_[model_[Known::AttributeChanged]].name + '.' + def.name);
    Site site = loader_.siteIn(written.file);
    site.setting.set = written.set;
    site.role.attribute = id;
    Fields fields =
        matchFields(site.problems(), {&recordOf<AttributeDef>()}, *written.pair.value, written.pair.key->source);
    Fields whole = written.changed.key ? inherit(def, written.changed, fields) : Fields{fields.source};
    whole.items.insert(whole.items.end(), fields.items.begin(), fields.items.end());
    whole.hasStrangers = fields.hasStrangers;
    checkFields(site.problems(), recordOf<AttributeDef>(), whole);
    loadFields(site, recordOf<AttributeDef>(), fields, &def);
  }

  /// Loads and returns the prelude's fields that the project's leave standing. One left empty takes the prelude's away.
  Fields inherit(AttributeDef& def, const Pair& original, Fields& own) {
    Site site = loader_.siteIn(kPreludeFile);
    site.setting.set = core_;
    Fields kept = readFields(site.problems(), recordOf<AttributeDef>(), *original.value, own.source);
    def.inPrelude = std::make_shared<AttributeDef>(def);
    def.inPrelude->fromPrelude = true;
    loadFields(site, recordOf<AttributeDef>(), kept, def.inPrelude.get());
    def.isMoved = def.set != core_;
    def.dropsFormula = kept["Formula"] && own["Base"] && !own["Formula"];
    const bool hasOwnValue =
        std::ranges::any_of(own.items, [](const Given& each) { return isValue(each) && !each.value->isNull(); });
    std::erase_if(kept.items,
                  [&](const Given& each) { return own.find(*each.field) || (hasOwnValue && isValue(each)); });
    std::erase_if(own.items, [](const Given& each) { return each.value->isNull(); });
    loadFields(site, recordOf<AttributeDef>(), kept, &def);
    if (def.isMoved) def.otherSets.push_back(core_);
    for (const Given& each : kept.items) bringAlong(*each.value, def.set);
    return kept;
  }

  static bool isValue(const Given& given) { return given.field->name == "Base" || given.field->name == "Formula"; }

  /// A unit that has a set without `Core` still needs what that set's attributes read there.
  void bringAlong(const Node& reader, SetId set) {
    for (const auto& def : model_.attributes.items) {
      if (def->set == core_ && !def->isIn(set) && readsName(reader, def->bareName)) def->otherSets.push_back(set);
    }
  }

  Loader& loader_;
  Model& model_;
  SetId core_;
  std::vector<WrittenAttribute> all_;
  /// Places in `all_`, until namesakes are merged.
  std::map<std::pair<SetId, std::string_view>, std::size_t> declared_;
};

}  // namespace

std::set<std::string> namedInCore(const ParsedFile& file) {
  const std::string prefix = std::string(kCoreSet) + '.';
  std::set<std::string> names;
  if (file.isBuiltIn() || !containsText(file.text->text(), prefix)) return names;
  const auto gather = [&](std::string_view text) {
    for (std::size_t at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at)) {
      at += prefix.size();
      names.emplace(text.substr(at, endOfName(text, at) - at));
    }
  };
  if (file.isLua()) gather(file.text->text());
  for (const Node& node : file.tree.nodes) gather(node.text);
  return names;
}

void checkMemberName(Loader& loader, const Pair& written, std::size_t file, std::size_t count) {
  const std::string& name = written.name();
  const Source source = written.key->source;
  Problems& problems = loader.factsOf(file).problems;
  if (count == kMaxAttributes)
    throw Refusal(source, say(Msg::TooManyOf, "AttributeSets, UnitVariables", kMaxAttributes));
  if (name.empty() || name.find_first_of("$.") != std::string::npos)
    problems.error(source, Msg::BadAttributeName, name);
  if (loader.model.registry->findFunction(FunctionKind::UnitMember, name))
    problems.warn(source, Msg::HiddenByMember, name);
}

void loadAttributes(Loader& loader) { AttributeLoader(loader).load(); }

Remedy keepApart(const Reviser& reviser, const AttributeDef& def) {
  const std::string core(kCoreSet);
  const Pair sets = reviser.pathTo(def.source).front();
  if (const Pair* own = Reviser::fieldOf(sets, core)) return keeping(reviser.set({*own}, def.bareName, "{}"));
  return keeping(reviser.set({sets}, core, '{' + def.bareName + ": {}}"));
}

}  // namespace gaslab::impl
