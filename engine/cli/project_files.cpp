#include "project_files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>

#include "gaslab/table.h"

namespace gaslab::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannotRead(const fs::path& path, const std::string& reason) {
  throw UsageError("Cannot read " + path.generic_string() + ": " + reason + '.');
}

bool isSourceName(const fs::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  return extension == ".yaml" || extension == ".yml" || extension == ".lua";
}

/// Links to folders are not followed, as they may form a loop.
void listSources(const fs::path& folder, const std::string& within, std::vector<std::string>& names) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with('.') || name == "node_modules") continue;
    if (fs::is_directory(fs::symlink_status(entry.path())))
      listSources(entry.path(), within + name + '/', names);
    else if ((isSourceName(name) || isTableFile(name)) && !fs::is_other(entry.path()) &&
             !fs::is_directory(entry.path()))
      names.push_back(within + name);
  }
}

/// Any other table stays empty. It still draws its warning, and nothing in it can break a load or reach a link.
void readNamedTables(ProjectFiles& project, const std::vector<std::string>& named) {
  for (SourceFile& file : project.files) {
    if (std::ranges::count(named, file.name) > 0) file.text = readText(project.prefix + file.name, kMaxTableBytes);
  }
}

bool isInFolder(const fs::path& path) {
  return path.is_relative() && std::ranges::none_of(path, [](const fs::path& part) { return part == ".."; });
}

/// If one is missing, the others of the folder come too, for the engine to suggest the nearest.
void addTablesBeside(ProjectFiles& project) {
  const std::vector<std::string> named = namedTables(project.files);
  std::set<std::string> names;
  std::error_code unlisted;
  for (const std::string& name : named) {
    if (isInFolder(name) && fs::is_regular_file(project.prefix + name, unlisted)) names.insert(name);
  }
  const bool isOneMissing = names.size() < named.size();
  for (const auto& entry :
       isOneMissing ? fs::directory_iterator(project.prefix + '.', unlisted) : fs::directory_iterator()) {
    const std::string name = entry.path().filename().string();
    if (isTableFile(name) && entry.is_regular_file(unlisted)) names.insert(name);
  }
  for (const std::string& name : names) project.files.push_back({name, ""});
  readNamedTables(project, named);
}

ProjectFiles readFolder(const std::string& path) {
  std::vector<std::string> names;
  listSources(path, "", names);
  if (std::ranges::all_of(names, isTableFile)) throw UsageError("There is no .yaml or .yml file in " + path + '.');
  std::ranges::sort(names);

  ProjectFiles project{.prefix = (fs::path(path) / "").generic_string()};
  if (project.prefix == "./") project.prefix.clear();
  std::size_t total = 0;
  for (std::string& name : names) {
    if (total > Workspace::kMaxProjectBytes) break;
    std::string text = isTableFile(name) ? "" : readText(project.prefix + name, Workspace::kMaxProjectBytes - total);
    total += text.size();
    project.files.push_back({std::move(name), std::move(text)});
  }
  const auto isTable = [](const SourceFile& file) { return isTableFile(file.name); };
  if (total <= Workspace::kMaxProjectBytes && std::ranges::any_of(project.files, isTable))
    readNamedTables(project, namedTables(project.files));
  return project;
}

}  // namespace

std::string readText(const std::string& path, std::size_t budget) {
  std::ifstream stream(path, std::ios::binary);
  if (!stream) cannotRead(path, std::strerror(errno));
  std::string text;
  std::array<char, 1 << 14> chunk{};
  while (stream && text.size() <= budget) {
    stream.read(chunk.data(), chunk.size());
    text.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (stream.bad()) cannotRead(path, std::strerror(errno));
  return text;
}

ProjectFiles readProject(const std::string& path) {
  try {
    if (fs::is_directory(path)) return readFolder(path);
  } catch (const fs::filesystem_error& error) {
    cannotRead(error.path1(), error.code().message());
  }
  if (path.starts_with("https://") || path.starts_with("http://"))
    throw UsageError("That is a link. Open it in a browser, download the project as a zip, and unpack that.");
  if (path.ends_with(".zip")) throw UsageError(path + " is a zip. Unpack it, and give the folder.");
  const std::string name = fs::path(path).filename().string();
  if (isTableFile(name))
    throw UsageError(path + " is a table. Give the folder, or the YAML file whose Tables name it.");
  ProjectFiles project{path.substr(0, path.size() - name.size()),
                       {{name, readText(path, Workspace::kMaxProjectBytes)}}};
  if (project.files[0].text.size() <= Workspace::kMaxProjectBytes) addTablesBeside(project);
  return project;
}

}  // namespace gaslab::cli
