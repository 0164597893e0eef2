#include "replace_file.h"

#include <filesystem>
#include <fstream>

#include "gaslab/diagnostic.h"

namespace gaslab::cli {

namespace fs = std::filesystem;

void replaceFile(const std::string& path, const std::string& bytes) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  const fs::path draft = real.parent_path() / ('.' + real.filename().string() + ".fixed");
  const fs::perms permissions = fs::status(real, error).permissions();
  if ((permissions & fs::perms::owner_write) == fs::perms::none)
    error = std::make_error_code(std::errc::permission_denied);
  if (!error && !(std::ofstream(draft, std::ios::binary) << bytes << std::flush))
    error = std::make_error_code(std::errc::io_error);
  if (!error) fs::permissions(draft, permissions, error);
  if (!error) fs::rename(draft, real, error);
  if (!error) return;
  const std::string reason = error.message();
  fs::remove(draft, error);
  throw UsageError("Cannot write " + path + ": " + reason + '.');
}

}  // namespace gaslab::cli
