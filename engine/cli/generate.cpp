#include "generate.h"

#include <iostream>

#include "gaslab/constants.h"
#include "gaslab/schema.h"
#include "gaslab/unreal.h"
#include "loaded.h"

namespace gaslab::cli {
namespace {

CodeLanguage codeLanguageFrom(const std::string& text) {
  if (text == "cpp") return CodeLanguage::Cpp;
  if (text == "csharp") return CodeLanguage::CSharp;
  if (text == "typescript") return CodeLanguage::TypeScript;
  throw UsageError("--language takes cpp, csharp or typescript; or unreal-ini, unreal-csv or unreal-json; not '" +
                   text + "'.");
}

std::optional<UnrealFormat> unrealFormatFrom(const std::string& text) {
  if (text == "unreal-ini") return UnrealFormat::Ini;
  if (text == "unreal-csv") return UnrealFormat::Csv;
  if (text == "unreal-json") return UnrealFormat::Json;
  return std::nullopt;
}

int generateForUnreal(const Request& request, UnrealFormat format) {
  const Loaded loaded(request.path);
  if (!loaded.reportLoad()) return kFailure;
  try {
    const Exported exported = exportUnreal(loaded.project(), format, request.table);
    for (const Diagnostic& each : exported.diagnostics)
      loaded.print(std::cerr, each.place, each.severity, each.message.text);
    std::cout << exported.text;
  } catch (const UsageError& error) {
    throw UsageError(std::string("--table: ") + error.what());
  }
  return kSuccess;
}

}  // namespace

int schema(const Request& /*request*/) {
  std::cout << jsonSchema();
  return kSuccess;
}

int generate(const Request& request) {
  const std::optional<UnrealFormat> format = unrealFormatFrom(request.codeLanguage);
  if (!request.table.empty() && format.value_or(UnrealFormat::Ini) == UnrealFormat::Ini)
    throw UsageError("--table goes with --language unreal-csv or unreal-json.");
  if (format) return generateForUnreal(request, *format);
  const CodeLanguage language = codeLanguageFrom(request.codeLanguage);
  const Loaded loaded(request.path);
  if (!loaded.reportLoad()) return kFailure;
  const Constants constants(loaded.project(), language);
  for (const Diagnostic& each : constants.diagnostics())
    loaded.print(std::cerr, each.place, each.severity, each.message.text);
  std::cout << constants.code();
  return constants.diagnostics().empty() ? kSuccess : kFailure;
}

}  // namespace gaslab::cli
