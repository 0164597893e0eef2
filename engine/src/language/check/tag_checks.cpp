#include "core/text.h"
#include "core/vectors.h"
#include "language/check/checks.h"
#include "language/check/project_checks.h"
#include "language/libraries.h"

namespace gaslab::impl {

namespace {

/// A set of tags that also holds the parents of each.
class TagSet {
 public:
  explicit TagSet(const Model& model) : model_(model), members_(model.tags->size()) {}
  void add(TagId tag) {
    for (; tag && !members_[tag.index]; tag = model_[tag].parent) members_[tag.index] = true;
  }
  bool has(TagId tag) const { return tag && members_[tag.index]; }
  std::string closestTo(std::string_view name) const {
    std::vector<std::string> names;
    for (TagId tag{0}; tag.index < members_.size(); ++tag.index) {
      if (has(tag)) names.push_back(model_[tag].name);
    }
    sortBy(names);
    return closestName(name, names);
  }

 private:
  const Model& model_;
  std::vector<bool> members_;
};

std::string_view lastPartOf(std::string_view tag) { return tag.substr(tag.rfind('.') + 1); }

/// As `Stunned`, `State.Stun` and `Debuff.Stuned` do `State.Stunned`, and `Cooldown.Stun` and `State.StunProof` do not.
bool resembles(const Model& model, const TagDef& tag, const TagDef& rule) {
  constexpr std::size_t kStem = 4;
  static constexpr std::array<std::string_view, 4> kFamilies{"state", "status", "debuff", "cc"};
  const bool isKin =
      !tag.parent || tag.parent == rule.parent || contains(kFamilies, lowerCase(lastPartOf(model[tag.parent].name)));
  const std::string ours = lowerCase(lastPartOf(tag.name));
  const std::string theirs = lowerCase(lastPartOf(rule.name));
  return isKin && ours.size() >= kStem && theirs.starts_with(ours.substr(0, kStem)) &&
         (theirs.starts_with(ours) || !closestName(ours, {theirs}).empty());
}

/// Short words lie too near one another to tell.
bool isMisspelling(std::string_view name, std::string_view other) {
  constexpr std::size_t kShortest = 6;
  const bool isLong = std::max(lastPartOf(name).size(), lastPartOf(other).size()) >= kShortest;
  return !other.empty() && (isSameWord(name, other) || (isLong && isTypoOf(lowerCase(name), lowerCase(other))));
}

class TagChecker {
 public:
  explicit TagChecker(const Review& review)
      : review_(review),
        model_(review.model),
        problems_(review.problems),
        granted_(model_),
        labels_(model_),
        declared_(model_) {
    const Model& model = model_;
    const AllFacts facts = review.facts;
    for (const TagId tag : model.knownTags) addBuiltIn(tag);
    for (const auto& attribute : model.attributes.items) addBuiltIn(attribute->changedEvent);
    for (const About* type : model.all(DefKind::DamageType)) addBuiltIn(static_cast<const DamageTypeDef&>(*type).tag);
    granted_.add(model[Known::Dead]);
    for (TagId tag{0}; tag.index < model.tags->size(); ++tag.index) {
      hasDeclarations_ = hasDeclarations_ || (model[tag].declaration && !isBuiltIn(model[tag].declaration->source));
      if (model[tag].declaration) declared_.add(tag);
    }
    for (const Facts& file : facts) {
      for (const TagMention& mention : file.tags) note(mention);
    }
    for (TagId tag{0}; tag.index < model.tags->size(); ++tag.index) {
      // The rules' own have a check of their own.
      if (!heeded_[tag.index] || !labels_.has(tag) || contains(rules_, tag)) continue;
      std::string& twin = carriedAndHeeded_[lowerCase(model[tag].name)];
      twin = std::max(twin, model[tag].name);
    }
  }

  void check(const TagMention& mention) {
    if (mention.isGuess || !mention.source || isBuiltIn(mention.source) ||
        problems_.items.size() >= Problems::kMostErrors)
      return;
    const std::string& name = model_[mention.tag].name;
    const std::optional<std::string_view> subject = subjectOfTagEvent(mention.tag);
    const std::string_view meant = subject.value_or(name);
    const TagId tag = subject ? model_.findTag(meant) : mention.tag;
    if (hasDeclarations_ && !declared_.has(tag)) return warn(mention, Msg::TagUndeclared, meant, declared_);
    if (subject || mention.use == TagUse::TestsUnit) {
      if (!granted_.has(tag)) warn(mention, Msg::TagNeverGranted, meant, granted_);
    } else if (mention.use == TagUse::Grants) {
      checkNearMiss(mention);
      checkStatus(mention);
      checkLetterCase(mention);
    } else if (mention.use == TagUse::Labels) {
      checkLetterCase(mention);
    } else if (!labels_.has(tag)) {
      // An event that is declared may be one that only a game sends.
      if (mention.use == TagUse::Listens && !hasDeclarations_) warn(mention, Msg::EventNeverRaised, meant, labels_);
      if (mention.use == TagUse::TestsLabels) warn(mention, Msg::TagNeverCarried, meant, labels_);
    }
  }

 private:
  void addBuiltIn(TagId tag) {
    labels_.add(tag);
    declared_.add(tag);
  }

  void note(const TagMention& mention) {
    if (mention.source && isBuiltIn(mention.source)) declared_.add(mention.tag);
    if (mention.use == TagUse::Rule) {
      declared_.add(mention.tag);
      rules_.push_back(mention.tag);
    }
    if (mention.isGuess || (mention.use != TagUse::Grants && mention.use != TagUse::Labels)) {
      const std::optional<std::string_view> subject = subjectOfTagEvent(mention.tag);
      if (const TagId tag = subject ? model_.findTag(*subject) : mention.tag) heeded_[tag.index] = true;
    }
    if (mention.use == TagUse::Grants || mention.use == TagUse::Rule) granted_.add(mention.tag);
    if (mention.use == TagUse::Grants || mention.use == TagUse::Rule || mention.use == TagUse::Labels)
      labels_.add(mention.tag);
  }

  /// Beside one of the rules' own tags, another only tells what kind of stun it is.
  void noteCompanions() {
    if (std::exchange(knowsCompanions_, true)) return;
    for (const Facts& file : review_.facts) {
      for (const EffectId effect : file.effects) {
        const TagList& granted = model_[effect].grantedTags;
        if (std::ranges::none_of(rules_, [&](TagId rule) { return model_.anyUnder(granted, rule); })) continue;
        for (const TagId tag : granted) heeded_[tag.index] = true;
      }
    }
  }

  bool isHeeded(TagId tag) const {
    while (tag && !heeded_[tag.index]) tag = model_[tag].parent;
    return static_cast<bool>(tag);
  }

  void checkNearMiss(const TagMention& mention) {
    if (hasDeclarations_ || isHeeded(mention.tag)) return;
    const TagDef& tag = model_[mention.tag];
    const auto rule = std::ranges::find_if(rules_, [&](TagId each) { return resembles(model_, tag, model_[each]); });
    if (rule == rules_.end()) return;
    noteCompanions();
    if (!isHeeded(mention.tag)) refuse(mention, Msg::TagNearlyRule, tag.name, model_[*rule].name);
  }

  /// `BUFF` is another tag than `Buff`, so a test that finds others passes it by.
  void checkLetterCase(const TagMention& mention) {
    if (hasDeclarations_ || isHeeded(mention.tag)) return;
    const std::string& name = model_[mention.tag].name;
    const auto twin = carriedAndHeeded_.find(lowerCase(name));
    if (twin != carriedAndHeeded_.end()) refuse(mention, Msg::TagInOtherCase, name, twin->second);
  }

  /// A tag means nothing by itself, whatever it is called.
  void checkStatus(const TagMention& mention) {
    const std::string& name = model_[mention.tag].name;
    const std::optional<std::string_view> library = libraryWithStatus(name);
    if (!library || isHeeded(mention.tag) || !model_.rules.prelude ||
        !warned_.emplace(mention.tag, Msg::StatusDoesNothing).second)
      return;
    problems_.items.push_back({Severity::Warning,
                               mention.source,
                               say(Msg::StatusDoesNothing, name, *library),
                               {addUse(review_.reviser, mention.source.file(), *library)}});
  }

  /// The `<tag>` of `Event.Tag.Added.<tag>` or `Event.Tag.Removed.<tag>`.
  std::optional<std::string_view> subjectOfTagEvent(TagId event) const {
    for (const Known kind : {Known::TagAdded, Known::TagRemoved}) {
      const TagId root = model_[kind];
      if (event != root && model_.isUnder(event, root))
        return std::string_view(model_[event].name).substr(model_[root].name.size() + 1);
    }
    return std::nullopt;
  }

  void warn(const TagMention& mention, Msg code, std::string_view name, const TagSet& candidates) {
    if (!warned_.emplace(mention.tag, code).second) return;
    const std::string closest = candidates.closestTo(name);
    if (!declared_.has(model_.findTag(name)) && isMisspelling(name, closest))
      return refuse(mention, code, name, closest);
    problems_.warn(mention.source, code, name, closest.empty() ? "" : say(Msg::DidYouMean, closest).text);
  }

  void refuse(const TagMention& mention, Msg code, std::string_view name, const std::string& meant) {
    problems_.slip(mention.source, say(code, name, say(Msg::DidYouMean, meant)), [&] {
      const Source source = mention.source;
      const std::size_t at = review_.reviser.textAt(source).rfind(name);
      const Source written(source.file(), source.begin() + at, source.begin() + at + name.size());
      return Remedies{at == std::string_view::npos ? Remedy{} : review_.reviser.rewrite(written, meant),
                      keeping(declare(source.file(), name))};
    });
  }

  /// A first declaration makes every other tag need one, so it declares them all.
  Remedy declare(std::size_t file, std::string_view name) const {
    std::set<std::string> names{flowOf(name)};
    for (const Facts& each : hasDeclarations_ ? AllFacts() : review_.facts) {
      for (const TagMention& mention : each.tags) {
        const std::string_view tag = subjectOfTagEvent(mention.tag).value_or(model_[mention.tag].name);
        if (!mention.isGuess && !declared_.has(model_.findTag(tag))) names.insert(flowOf(tag));
      }
    }
    Remedy remedy = review_.reviser.addSection(file, "Tags", '[' + joined({names.begin(), names.end()}) + ']');
    remedy.summary = "Tags: [" + flowOf(name) + ']';
    return remedy;
  }

  const Review& review_;
  const Model& model_;
  Problems& problems_;
  TagSet granted_, labels_, declared_;
  /// Those that disable a unit or hold it still.
  TagList rules_;
  /// Those that something may act on.
  std::vector<bool> heeded_ = std::vector<bool>(model_.tags->size());
  /// By their names in lower case.
  std::map<std::string, std::string> carriedAndHeeded_;
  bool knowsCompanions_ = false;
  bool hasDeclarations_ = false;
  std::set<std::pair<TagId, Msg>> warned_;
};

}  // namespace

void checkTags(const Review& review) {
  TagChecker checker(review);
  for (const Facts& file : review.facts) {
    for (const TagMention& mention : file.tags) checker.check(mention);
  }
}

}  // namespace gaslab::impl
