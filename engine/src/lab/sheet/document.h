// Sheets, and the formats that they are written in.
#pragma once

#include "gaslab/sheet.h"

namespace gaslab::impl::sheet {

struct Sheet {
  /// The preset's own card, with its stats; or only a heading.
  Card head;
  std::vector<Card> cards;
};

struct Document {
  std::string title;
  /// The paragraphs before the sheets.
  std::vector<std::string> preface;
  std::vector<Sheet> sheets;
  /// How damage was measured, if any was.
  std::string method;
};

std::string inMarkdown(const Document& document);
std::string inHtml(const Document& document);
std::string inCsv(const Document& document);

}  // namespace gaslab::impl::sheet
