#include <algorithm>
#include <filesystem>
#include <iostream>

#include "commands.h"
#include "gaslab/play.h"
#include "gaslab/table.h"
#include "link_packing.h"
#include "loaded.h"

namespace gaslab::cli {
namespace {

constexpr std::size_t kLongestInChat = 2000;

std::string percentEncoded(std::string_view text) {
  constexpr std::string_view kPlain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~";
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  for (const char each : text) {
    const auto byte = static_cast<unsigned char>(each);
    if (kPlain.find(each) == std::string_view::npos)
      encoded += {'%', kDigits[byte >> 4], kDigits[byte & 0xf]};
    else
      encoded += each;
  }
  return encoded;
}

std::string siteFrom(const std::string& base) {
  const std::string site = base.substr(0, base.find('#'));
  const std::size_t scheme = site.find("://");
  const bool isWeb = (site.starts_with("http://") || site.starts_with("https://")) && site.size() > scheme + 3;
  const bool hasGap = std::ranges::any_of(site, [](unsigned char each) { return each <= ' '; });
  if (isWeb && !hasGap) return site;
  throw UsageError("--base takes the sandbox's address, such as https://example.org/gaslab/, not '" + base + "'.");
}

/// The name of the folder, or of the file without its extension.
std::string titleFrom(const std::string& path) {
  const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
  if (!std::filesystem::is_directory(whole)) return whole.stem().string();
  return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

std::string overridesField(const std::vector<Override>& overrides) {
  std::string text;
  for (const Override& each : overrides) text += (text.empty() ? "" : ";") + each.name + '=' + each.text();
  return text.empty() ? "" : "&set=" + percentEncoded(text);
}

std::string viewFields(const RunOptions& options, const std::string& player) {
  constexpr std::uint64_t kHighestSeed = (std::uint64_t{1} << 53) - 1;
  constexpr std::int64_t kHighestLevel = 999;
  std::string fields;
  if (!options.scenario.empty()) fields += "&scenario=" + percentEncoded(options.scenario);
  if (options.seed) {
    if (*options.seed > kHighestSeed)
      throw UsageError("A link's seed is at most " + std::to_string(kHighestSeed) + '.');
    fields += "&seed=" + std::to_string(*options.seed);
  }
  if (options.level) {
    const std::int64_t level = options.level->millionths / Number::kScale;
    if (level < 1 || level > kHighestLevel || options.level->millionths % Number::kScale != 0)
      throw UsageError("A link's level is a whole number from 1 to " + std::to_string(kHighestLevel) + '.');
    fields += "&level=" + std::to_string(level);
  }
  fields += overridesField(options.overrides);
  if (!player.empty()) fields += "&play=" + percentEncoded(player);
  // The page takes punctuation at the very end for that of the sentence around the link.
  const bool mayEndInPunctuation = fields.ends_with('.') || (fields.size() > 3 && fields[fields.size() - 3] == '%');
  return mayEndInPunctuation ? fields + '&' : fields;
}

}  // namespace

int link(const Request& request) {
  const std::string site = siteFrom(request.base);
  const std::string view = viewFields(request.options, request.player);
  ProjectFiles source = readProject(request.path);
  const Loaded loaded(request.path, source);
  if (!loaded.reportLoad()) return kFailure;
  // This refuses a misspelt scenario, number or unit now, rather than leaving it to whoever opens the link.
  const Run trial(loaded.project(), request.options);
  if (!request.player.empty()) Play(loaded.project(), {request.options, request.player}).view();

  // Another tool's file may be large, or hold secrets.
  const std::vector<std::string> tables = namedTables(source.files);
  std::erase_if(source.files, [&](const SourceFile& file) {
    return isTableFile(file.name) ? std::ranges::count(tables, file.name) == 0 : isForeign(file);
  });
  // The page opens on the first file.
  std::ranges::stable_partition(source.files, [](const SourceFile& file) { return file.name == "main.yaml"; });
  const std::string address = site + "#p=" + packProject(titleFrom(request.path), source.files) + view;
  std::cout << address << '\n';
  if (address.size() > kLongestInChat) {
    std::cerr << "gaslab: warning: The link has " << address.size() << " characters. Chat apps may cut one of over "
              << kLongestInChat << ": send the files there.\n";
  }
  return kSuccess;
}

}  // namespace gaslab::cli
