#include "language/yaml/reader.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>
#include <set>
#include <sstream>

#include "core/text.h"
#include "core/unicode.h"
#include "language/yaml/errors.h"
#include "language/yaml/extents.h"
#include "language/yaml/folding.h"
#include "language/yaml/mending.h"
#include "language/yaml/slips.h"

namespace gaslab::impl {

namespace {

/// Builds a bounded tree from the parser's events.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(const YamlText& yaml, const StandIn& standIn, Tree& tree, Problems& problems)
      : yaml_(yaml), text_(yaml.file.text()), standIn_(standIn), slips_(yaml), tree_(tree), problems_(problems) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    const std::size_t start = positionOf(mark);
    const bool isMarked = text_.substr(start).starts_with("---") ||
                          containsText(text_.substr(end_, start - std::min(start, end_)), "\n...");
    if (hasDocument_ && (!isMarked || start == documentStart_)) refuseStrayText(start);
    hasDocument_ = true;
    documentStart_ = start;
    anchors_.clear();
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::size_t start = skipProperties(text_, positionOf(mark));
    const std::string_view word = text_.substr(start, 4);
    const bool isSpelt = word == "null" || word == "Null" || word == "NULL";
    if (isSpelt && standing().asKey) return OnScalar(mark, "?", anchor, std::string(word));
    if (standing().asKey) slips_.checkLostKey(start);
    // An empty value has no place of its own, and is given that of whatever comes next.
    const bool isHere = (isSpelt || word.starts_with('~')) && yaml_.file.lineOf(start) == yaml_.file.lineOf(end_);
    if (isHere) end_ = start + (isSpelt ? word.size() : 1);
    Node& node = tree_.nodes.emplace_back(Node{.source = yaml_.between(isHere ? start : end_, end_)});
    finish(node, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Source here = yaml_.wordAt(positionOf(mark));
    if (anchor >= anchors_.size() || !anchors_[anchor]) throw Refusal(here, say(Msg::YamlAliasLoop));
    aliased_ += anchors_[anchor]->weight;
    if (aliased_ > kMaxAliasedNodes) throw Refusal(here, say(Msg::YamlTooManyAliases, kMaxAliasedNodes));
    end_ = endOfWord(text_, positionOf(mark));
    attach(*anchors_[anchor]);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& parsed) override {
    const std::size_t start = startOf(mark, !parsed.empty());
    const char first = start < text_.size() ? text_[start] : ' ';
    const bool isQuoted = first == '"' || first == '\'';
    const std::string value = isQuoted ? parsed : unmasked(parsed);
    end_ = isQuoted ? endOfQuoted(text_, start) : endOfUnquoted(text_, start, value);
    if (end_ == std::string_view::npos) throw Refusal(yaml_.between(start, start + 1), say(Msg::YamlUnclosedQuote));
    if (isQuoted) slips_.checkQuoted({start, end_});
    if (!isQuoted && first != '|' && first != '>') slips_.checkPlain({start, end_}, value, standing());
    Node& node =
        tree_.nodes.emplace_back(Node{Node::Kind::Scalar, first == '|', yaml_.between(start, end_), composed(value)});
    if (const auto unfolded = unfoldedIn(text_.substr(start, end_ - start), node.text)) {
      const auto inner = static_cast<std::size_t>(unfolded->data() - text_.data());
      node.verbatim = yaml_.between(inner, inner + unfolded->size());
      node.unfolded = *unfolded;
    }
    finish(node, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::List, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::Map, mark, anchor);
  }
  void OnMapEnd() override { close(); }

  Refusal explain(const YAML::Exception& error) const {
    const std::size_t position = positionOf(error.mark);
    slips_.checkUnread({end_, position}, standing());
    return explainYamlError(yaml_.file, yaml_.index.value_or(0), position, error.msg);
  }

 private:
  struct Open {
    Node* node = nullptr;
    YAML::anchor_t anchor = 0;
    std::size_t start = 0;
    bool hasBrackets = false;
    bool isInFlow = false;
    bool isProse = false;
    const Node* key = nullptr;
  };

  std::size_t positionOf(const YAML::Mark& mark) const {
    return standIn_.placeInFile(static_cast<std::size_t>(std::max(mark.pos, 0)));
  }

  /// That of whatever is read next.
  Standing standing() const {
    if (open_.empty()) return {};
    const Open& parent = open_.back();
    return {.inBrackets = parent.isInFlow,
            .inList = parent.node->isList(),
            .asKey = parent.node->isMap() && !parent.key,
            .inProse = parent.isProse || (parent.key && holdsProse(parent.key->text))};
  }

  [[noreturn]] void refuseStrayText(std::size_t start) const {
    slips_.checkUnread({end_, start}, standing());
    if (yaml_.file.columnOf(start) < yaml_.file.columnOf(documentStart_))
      throw Refusal(yaml_.wordAt(documentStart_), say(Msg::FirstLineIndented));
    throw Refusal(yaml_.wordAt(start), say(Msg::YamlStrayText));
  }

  std::size_t startOf(const YAML::Mark& mark, bool hasContent) const {
    const std::string_view rest = text_.substr(positionOf(mark));
    if (rest.starts_with('!') && !rest.starts_with("!!"))
      throw Refusal(yaml_.wordAt(positionOf(mark)), explainBang(rest, hasContent));
    return skipProperties(text_, positionOf(mark));
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    const std::size_t start = startOf(mark, true);
    if (open_.size() >= kMaxYamlDepth) throw Refusal(yaml_.wordAt(start), say(Msg::YamlTooDeep, kMaxYamlDepth));
    const bool hasBrackets = text_.substr(start).starts_with(kind == Node::Kind::List ? '[' : '{');
    const Standing outer = standing();
    Node& node = tree_.nodes.emplace_back(Node{kind});
    open_.push_back({&node, anchor, start, hasBrackets, hasBrackets || outer.inBrackets, outer.inProse});
    end_ = start + (hasBrackets ? 1 : 0);
  }

  void close() {
    const Open closed = open_.back();
    open_.pop_back();
    if (closed.hasBrackets) end_ = endOfFlow(text_, end_);
    Node& node = *closed.node;
    node.source = yaml_.between(closed.start, end_);
    if (node.height > kMaxYamlDepth) throw Refusal(yaml_.wordAt(closed.start), say(Msg::YamlTooDeep, kMaxYamlDepth));
    if (node.isMap()) settleKeys(node);
    if (node.isList() && closed.hasBrackets) slips_.checkCommas(node);
    finish(node, closed.anchor);
  }

  /// Reports duplicates, and replaces each `<<` with what it brings.
  void settleKeys(Node& map) {
    std::set<std::string_view> seen;
    std::vector<Pair> pairs;
    std::vector<const Node*> merged;
    for (const Pair& pair : map.pairs) {
      if (pair.name() == "<<")
        std::ranges::copy(pair.value->flattened(), std::back_inserter(merged));
      else if (seen.insert(pair.name()).second)
        pairs.push_back(pair);
      else
        problems_.error(pair.key->source, Msg::YamlDuplicateKey, pair.name());
    }
    std::vector<Pair> inherited;
    for (const Node* other : merged) {
      if (!other->isMap()) problems_.error(other->source, Msg::YamlBadMerge);
      for (const Pair& pair : other->pairs) {
        if (seen.insert(pair.name()).second) inherited.push_back({pair.key, pair.value, true});
      }
    }
    pairs.insert(pairs.begin(), inherited.begin(), inherited.end());
    map.pairs = std::move(pairs);
  }

  void finish(const Node& node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      anchors_.resize(std::max(anchors_.size(), anchor + 1));
      anchors_[anchor] = &node;
    }
    attach(node);
  }

  void attach(const Node& node) {
    if (open_.empty()) return tree_.roots.push_back(&node);
    Open& parent = open_.back();
    parent.node->weight += node.weight;
    parent.node->height = std::max(parent.node->height, node.height + 1);
    if (parent.node->isList()) return parent.node->items.push_back(&node);
    if (parent.key) return parent.node->pairs.push_back({std::exchange(parent.key, nullptr), &node});
    if (!node.isScalar()) throw Refusal(node.source, say(Msg::YamlKeyNotName));
    parent.key = &node;
  }

  const YamlText& yaml_;
  std::string_view text_;
  const StandIn& standIn_;
  SlipWatch slips_;
  Tree& tree_;
  Problems& problems_;
  std::vector<Open> open_;
  /// Null while its node is still open.
  std::vector<const Node*> anchors_;
  /// Where the latest thing read ends.
  std::size_t end_ = 0;
  std::size_t documentStart_ = 0;
  bool hasDocument_ = false;
  std::uint64_t aliased_ = 0;
};

void build(TreeBuilder& builder, const std::string& text) {
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    for (bool more = true; more;) more = parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    throw builder.explain(error);
  }
}

}  // namespace

Tree readYaml(const SourceText& file, std::optional<std::size_t> fileIndex, Problems& problems) {
  Tree tree;
  try {
    const YamlText yaml{file, fileIndex};
    StandIn standIn = mendedForParser(file.text());
    TreeBuilder builder(yaml, standIn, tree, problems);
    build(builder, standIn.takeText());
    return tree;
  } catch (const Refusal& refusal) {
    problems.add(refusal.source, refusal.message);
    return {};
  }
}

}  // namespace gaslab::impl
