#include "gaslab/sheet.h"

#include <filesystem>
#include <iostream>

#include "commands.h"
#include "loaded.h"

namespace gaslab::cli {
namespace {

SheetFormat sheetFormatFrom(const std::string& text) {
  const auto found = std::ranges::find(kWordsOfSheetFormat, text);
  if (found == kWordsOfSheetFormat.end()) throw UsageError("--format takes md, html or csv, not '" + text + "'.");
  return static_cast<SheetFormat>(found - kWordsOfSheetFormat.begin());
}

/// The file's name, or the folder's.
std::string titleAt(const std::filesystem::path& path) {
  const std::filesystem::path whole = std::filesystem::absolute(path);
  return (is_directory(whole) ? (whole / "").lexically_normal().parent_path().filename() : whole.stem()).string();
}

}  // namespace

int sheet(const Request& request) {
  const SheetFormat format = sheetFormatFrom(request.format);
  const Loaded loaded(request.path);
  if (!loaded.reportLoad()) return kFailure;
  std::cout << writeSheets(loaded.project(), {format, request.options.level, titleAt(request.path)});
  return kSuccess;
}

}  // namespace gaslab::cli
