// Sheets for people to read: one layout, in the markup of Markdown or of HTML.
#include "core/message.h"
#include "core/text.h"
#include "gaslab/text.h"
#include "lab/sheet/document.h"

namespace gaslab::impl::sheet {

namespace {

constexpr std::string_view kStyle =
    ":root{--ink:#1b1f29;--muted:#586074;--line:#dcdfe6;--paper:#fff;--c:#8a93a6;background:#f4f3f0}"
    "@media screen and (prefers-color-scheme:dark){:root{--ink:#e4e7ee;--muted:#9aa2b4;--line:#2e3443;--paper:#191d27;"
    "background:#0f1219}}"
    "body{max-width:62rem;margin:0 auto;padding:2.5rem 1rem;color:var(--ink);font:15px/1.5 system-ui,sans-serif;"
    "overflow-wrap:anywhere}"
    "h1,h2{margin:0;font:600 2.4rem/1.2 Georgia,serif}h2{font-size:1.7rem}h3{display:inline;font-size:1.1rem}"
    "p{margin:.4rem 0;max-width:46rem}"
    "section{display:flex;flex-wrap:wrap;gap:.8rem;margin:2.2rem 0}"
    "article{flex:1 1 24rem;min-width:0;padding:.9rem 1.1rem;border:1px solid var(--line);border-left:4px solid "
    "var(--c);"
    "border-radius:8px;background:var(--paper);break-inside:avoid}"
    ".wide{flex-basis:100%}"
    "h3+small{float:right;margin-top:.2rem}"
    "small,th,dt,footer{color:var(--muted);font-size:.82rem;font-weight:400}"
    "dl{display:flex;flex-wrap:wrap;gap:.3rem 1.6rem;margin:.6rem 0}dd{margin:0}dd,b{font-weight:600}"
    "figure{margin:.6rem 0 0;overflow-x:auto}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "td,th{padding:.2rem 0 .2rem .7rem;text-align:right;white-space:nowrap}tr+tr{border-top:1px solid var(--line)}"
    "th:first-child{padding-left:0;text-align:left;white-space:normal;overflow-wrap:normal}"
    "@media print{:root{background:none;font-size:12px}body{padding:0;font-size:1rem}section+section{break-before:page}"
    "article{flex-basis:20rem}td{font-size:.9rem}}";

/// What stands before and after each part of a page.
struct Markup {
  using Around = std::array<std::string_view, 2>;

  std::string (*escaped)(std::string_view line);
  Around title, sheetTitle, cardTitle, sort, paragraph, value, note, facts, factLabel, factValue, table, row,
      columnHead, rowHead, cell, section, footer;
};

std::string escapedInHtml(std::string_view line) {
  std::string text;
  for (const char c : line)
    text += containsText("&<>\"'", {&c, 1}) ? "&#" + std::to_string(int{c}) + ';' : std::string(1, c);
  return text;
}

bool isAlphanumeric(char c) { return isDigit(c) || isCapital(c) || isSmallLetter(c); }

/// An underscore inside a word means nothing. A bare address would become a link.
std::string escapedInMarkdown(std::string_view line) {
  std::string text;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view rest = line.substr(i);
    const bool isInWord = i > 0 && rest.size() > 1 && isAlphanumeric(line[i - 1]) && isAlphanumeric(rest[1]);
    const bool isAddress =
        rest.starts_with("://") || (rest[0] == '.' && i >= 3 && lowerCase(line.substr(i - 3, 3)) == "www");
    if (containsText("\\`*[]<>|&~#$@", rest.substr(0, 1)) || (rest[0] == '_' && !isInWord) || isAddress) text += '\\';
    text += rest[0];
  }
  return text;
}

// clang-format off
constexpr Markup kHtml{escapedInHtml,
    {"<h1>", "</h1>\n"}, {"<h2>", "</h2>\n"}, {"<h3>", "</h3>"}, {" <small>", "</small>\n"}, {"<p>", "</p>\n"},
    {"<b>", "</b>"}, {"<p><small>", "</small></p>\n"}, {"<dl>", "</dl>\n"}, {"<div><dt>", "</dt>"}, {"<dd>", "</dd></div>"},
    {"<figure tabindex=\"0\"><table>\n", "</table></figure>\n"}, {"<tr>", "</tr>\n"}, {"<th scope=\"col\">", "</th>"},
    {"<th scope=\"row\">", "</th>"}, {"<td>", "</td>"}, {"<section>\n", "</section>\n"}, {"<footer>", "</footer>\n"}};
constexpr Markup kMarkdown{escapedInMarkdown,
    {"# ", "\n"}, {"\n## ", "\n"}, {"\n### ", "\n"}, {"\n*", "*\n"}, {"\n", "\n"},
    {}, {"\n> ", "\n"}, {"\n", ""}, {"- ", ": "}, {"", "\n"},
    {"\n", ""}, {"|", "\n"}, {" ", " |"},
    {" ", " |"}, {" ", " |"}, {}, {"\n---\n\n", "\n"}};
// clang-format on

/// A name or `#rrggbb`, and so nothing that could leave its place in a style.
bool isPlainColor(std::string_view color) {
  return !color.empty() && std::ranges::all_of(color.substr(color.starts_with('#') ? 1 : 0), isAlphanumeric);
}

bool varies(const CardRow& row) {
  return std::ranges::any_of(row.byLevel, [&](const CardFigure& each) { return each.text != row.byLevel[0].text; });
}

class PageWriter {
 public:
  explicit PageWriter(const Markup& markup) : markup_(markup), isHtml_(&markup == &kHtml) {}

  std::string write(const Document& document) {
    put(markup_.title, document.title);
    for (const std::string& each : document.preface) putParagraph({{each}});
    for (const Sheet& sheet : document.sheets) {
      out_ += markup_.section[0];
      if (!sheet.head.name.empty()) putCard(sheet.head, markup_.sheetTitle);
      for (const Card& card : sheet.cards)
        putCard(card, sheet.head.name.empty() ? markup_.sheetTitle : markup_.cardTitle);
      out_ += markup_.section[1];
    }
    if (!document.method.empty()) put(markup_.footer, document.method);
    return std::move(out_);
  }

 private:
  void put(const Markup::Around& around, std::string_view text) {
    out_ += around[0];
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
      out_ += markup_.escaped(printable(text.substr(0, end))) + "<br>";
    out_.append(markup_.escaped(printable(text))).append(around[1]);
  }

  void putParagraph(const std::vector<CardPhrase>& phrases) {
    if (isHtml_) {
      out_ += markup_.paragraph[0];
      for (const CardPhrase& each : phrases) put(each.byLevel.empty() ? Markup::Around{} : markup_.value, each.text);
      out_ += markup_.paragraph[1];
      return;
    }
    std::string text;
    for (const CardPhrase& each : phrases) text += each.text;
    const std::size_t start = out_.size() + 1;
    put(markup_.paragraph, trimmed(text));
    // It must not start a list.
    const std::size_t mark = out_.find_first_not_of("0123456789", start);
    if (containsText(mark == start ? "-+=" : ".)", {&out_[mark], 1})) out_.insert(mark, "\\");
  }

  void putCard(const Card& card, const Markup::Around& heading) {
    constexpr std::size_t kMostLevelsInHalf = 6;
    const bool isWide = card.sort.empty() || card.levels.size() > kMostLevelsInHalf;
    if (isHtml_) {
      out_ += isWide ? "<article class=\"wide\"" : "<article";
      out_ += isPlainColor(card.look.color) ? " style=\"--c:" + card.look.color + "\">\n" : ">\n";
    }
    put(heading, card.name);
    if (!card.sort.empty()) put(markup_.sort, card.sort);
    if (!card.description.empty()) putParagraph(card.description);
    if (!std::ranges::all_of(card.rows, varies)) putFacts(card);
    if (std::ranges::any_of(card.rows, varies)) putTables(card);
    for (const Message& note : card.notes) put(markup_.note, note.text);
    if (isHtml_) out_ += "</article>\n";
  }

  /// What is the same at every level.
  void putFacts(const Card& card) {
    out_ += markup_.facts[0];
    for (const CardRow& row : card.rows) {
      if (varies(row)) continue;
      put(markup_.factLabel, row.label.text);
      put(markup_.factValue, row.byLevel[0].text);
    }
    out_ += markup_.facts[1];
  }

  /// Many levels would not fit across a sheet of paper.
  void putTables(const Card& card) {
    constexpr std::size_t kMostAcross = 10;
    for (std::size_t first = 0; first < card.levels.size(); first += kMostAcross)
      putTable(card, first, std::min(kMostAcross, card.levels.size() - first));
  }

  void putTable(const Card& card, std::size_t first, std::size_t count) {
    out_.append(markup_.table[0]).append(markup_.row[0]);
    put(markup_.columnHead, say(Msg::SheetLevel).text);
    for (const Number level : std::span(card.levels).subspan(first, count)) put(markup_.columnHead, level.toString());
    out_ += markup_.row[1];
    for (std::size_t i = 0; !isHtml_ && i <= count; ++i) out_ += i == 0 ? "|---|" : "--:|";
    if (!isHtml_) out_ += '\n';
    for (const CardRow& row : card.rows) {
      if (!varies(row)) continue;
      out_ += markup_.row[0];
      put(markup_.rowHead, row.label.text);
      for (const CardFigure& figure : std::span(row.byLevel).subspan(first, count)) put(markup_.cell, figure.text);
      out_ += markup_.row[1];
    }
    out_ += markup_.table[1];
  }

  const Markup& markup_;
  bool isHtml_;
  std::string out_;
};

}  // namespace

std::string inMarkdown(const Document& document) { return PageWriter(kMarkdown).write(document); }

std::string inHtml(const Document& document) {
  std::string page = "<!doctype html>\n<html lang=\"" + escapedInHtml(say(Msg::SheetLanguage).text);
  page +=
      "\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
      "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';style-src 'unsafe-inline'\">\n<title>";
  page.append(escapedInHtml(printable(document.title))).append("</title>\n<style>").append(kStyle);
  return page + "</style>\n<main>\n" + PageWriter(kHtml).write(document) + "</main>\n</html>\n";
}

}  // namespace gaslab::impl::sheet
