#include "io/unreal/tag_list.h"

#include <charconv>
#include <map>

#include "language/problems.h"

namespace gaslab::impl {
namespace {

/// By name, in small letters.
using IniFields = std::map<std::string, std::string>;

/// Each escape's letter, and what it stands for.
constexpr std::string_view kEscapeLetters = "\"'\\nrt";
constexpr std::string_view kEscapedCharacters = "\"'\\\n\r\t";

/// `\u00e9`, or two of those for what UTF-16 takes a pair for.
std::optional<char32_t> takeCodeEscape(std::string_view& rest) {
  const auto unitAt = [&](std::size_t at) -> unsigned {
    unsigned unit = 0;
    if (rest.size() < at + 6 || !rest.substr(at).starts_with("\\u")) return 0;
    return std::from_chars(rest.data() + at + 2, rest.data() + at + 6, unit, 16).ptr == rest.data() + at + 6 ? unit : 0;
  };
  const unsigned high = unitAt(0);
  const bool isPair = high >> 10 == 0x36 && unitAt(6) >> 10 == 0x37;
  if (high < ' ' || (!isPair && high >> 11 == 0x1b)) return std::nullopt;
  const char32_t point = isPair ? 0x10000 + ((high & 0x3ff) << 10) + (unitAt(6) & 0x3ff) : high;
  rest.remove_prefix(isPair ? 12 : 6);
  return point;
}

/// From its opening quote. A backslash that starts no escape is itself, as in a path.
std::optional<std::string> takeQuoted(std::string_view& rest) {
  std::string text;
  rest.remove_prefix(1);
  while (!rest.empty() && rest[0] != '"') {
    if (const std::optional<char32_t> point = takeCodeEscape(rest)) {
      appendCodePoint(text, *point);
      continue;
    }
    const bool isEscape = rest[0] == '\\' && rest.size() > 1 && contains(kEscapeLetters, rest[1]);
    text += isEscape ? kEscapedCharacters[kEscapeLetters.find(rest[1])] : rest[0];
    rest.remove_prefix(isEscape ? 2 : 1);
  }
  if (rest.empty()) return std::nullopt;
  rest.remove_prefix(1);
  return text;
}

std::optional<std::string> takeIniValue(std::string_view& rest) {
  if (rest.starts_with('"')) return takeQuoted(rest);
  const std::string_view bare = rest.substr(0, rest.find_first_of(",)"));
  rest.remove_prefix(bare.size());
  return std::string(trimmed(bare));
}

/// Of `(Tag="A.B",DevComment="")`. `rest` is left as what follows it.
std::optional<IniFields> takeIniFields(std::string_view& rest) {
  IniFields fields;
  for (char before = '('; rest.starts_with(before); before = ',') {
    const std::size_t equals = rest.find('=');
    if (equals == std::string_view::npos) return std::nullopt;
    const std::string name = lowerCase(trimmed(rest.substr(1, equals - 1)));
    rest = trimmed(rest.substr(equals + 1));
    const std::optional<std::string> value = takeIniValue(rest);
    if (!value || !fields.emplace(name, *value).second) return std::nullopt;
    rest = trimmed(rest);
  }
  if (!rest.starts_with(')')) return std::nullopt;
  rest = trimmed(rest.substr(1));
  return fields;
}

class TagListReader {
 public:
  explicit TagListReader(Losses& losses) : losses_(losses) {}

  std::vector<ListedTag> read(const SourceText& file) {
    for (int number = 1; number <= file.lineOf(file.text().size()); ++number) {
      const std::string_view line = trimmed(file.line(number));
      if (line.empty()) continue;
      const auto begin = static_cast<std::size_t>(line.data() - file.text().data());
      source_ = {0, begin, begin + line.size()};
      readLine(line);
    }
    if (!isAboutTags_) throw Refusal({0, 0, 0}, say(Msg::ImportUnknown));
    unused_.report(losses_, Msg::ImportLeftOut);
    return std::move(tags_);
  }

 private:
  static bool isRemark(std::string_view text) {
    return text.starts_with(';') || text.starts_with('#') || text.starts_with("//");
  }

  void noteRemark() {
    if (!std::exchange(hasRemarks_, true)) losses_.warn(source_, Msg::ImportRemarks);
  }

  void readLine(std::string_view line) {
    if (isRemark(line)) return noteRemark();
    isAboutTags_ = isAboutTags_ || containsText(lowerCase(line), "gameplaytag");
    if (line.starts_with('[') && line.ends_with(']')) return;
    const char verb = contains(std::string_view("+-.!"), line[0]) ? line[0] : '+';
    if (line[0] == verb) line.remove_prefix(1);
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return losses_.warn(source_, Msg::ImportBadLine);
    readEntry(verb, trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1)));
  }

  void readEntry(char verb, std::string_view key, std::string_view value) {
    const bool isRestricted = isSameWord(key, "RestrictedGameplayTagList");
    const bool isTag = isRestricted || isSameWord(key, "GameplayTagList");
    if (verb == '!' && isTag) return tags_.clear();
    if (verb != '!' && (isSameWord(key, "GameplayTagTableList") || isSameWord(key, "RestrictedConfigFiles")))
      return losses_.warn(source_, Msg::ImportElsewhere, value);
    if (verb == '!' || (!isTag && !isSameWord(key, "GameplayTagRedirects")))
      return unused_.add(source_, std::string(key));
    std::optional<IniFields> fields = takeIniFields(value);
    if (!fields || !(value.empty() || isRemark(value)) || !fields->contains(isTag ? "tag" : "oldtagname"))
      return losses_.warn(source_, Msg::ImportBadLine);
    if (!value.empty()) noteRemark();
    if (!isTag) return losses_.warn(source_, Msg::ImportRedirect, (*fields)["oldtagname"], (*fields)["newtagname"]);
    if (isRestricted) losses_.warn(source_, Msg::ImportRestricted, (*fields)["tag"]);
    readTag(verb, *fields);
  }

  void readTag(char verb, IniFields& fields) {
    const std::string name(trimmed(fields["tag"]));
    if (verb == '-')
      std::erase_if(tags_, [&](const ListedTag& tag) { return tag.name == name; });
    else
      tags_.push_back({name, fields["devcomment"], source_});
    for (const auto& [field, text] : fields) {
      if (!contains(std::array{"tag", "devcomment", "ballownonrestrictedchildren"}, field)) unused_.add(source_, field);
    }
  }

  Losses& losses_;
  /// The line that is being read.
  Source source_;
  std::vector<ListedTag> tags_;
  LossList unused_;
  bool isAboutTags_ = false;
  bool hasRemarks_ = false;
};

std::string iniString(std::string_view text) {
  std::string written = "\"";
  for (const char c : text) {
    const std::size_t escape = kEscapedCharacters.find(c);
    written += escape == std::string_view::npos ? std::string{c} : std::string{'\\', kEscapeLetters[escape]};
  }
  return written + '"';
}

}  // namespace

std::vector<ListedTag> readTagList(const SourceText& file, Losses& losses) { return TagListReader(losses).read(file); }

std::string writeTagList(const std::vector<ListedTag>& tags) {
  std::string text = "[/Script/GameplayTags.GameplayTagsSettings]\nImportTagsFromConfig=True\n";
  for (const ListedTag& tag : tags)
    text += "+GameplayTagList=(Tag=" + iniString(tag.name) + ",DevComment=" + iniString(tag.comment) + ")\n";
  return text;
}

}  // namespace gaslab::impl
