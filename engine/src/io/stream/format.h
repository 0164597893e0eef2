// A stream's records, which docs/formats.md describes. Each is a line with its kind and its size, then so many bytes
// and a line break.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gaslab/host/extensions.h"
#include "gaslab/mirror.h"
#include "host/session.h"

namespace gaslab::host::stream {

inline constexpr std::string_view kStreamHeading = "gaslab-stream ";
inline constexpr std::string_view kEditHeading = "gaslab-edit ";
inline constexpr int kFormat = 1;
/// The verb of a line that is a tick, and no command.
inline constexpr std::string_view kStep = "step";

enum class Kind : std::uint8_t { Project, Name, Text, Declared, World, Deeds, Undo, Reply };
GASLAB_WORDS(Kind, "project", "name", "text", "declared", "world", "deeds", "undo", "reply")

struct Record {
  Kind kind = Kind::Project;
  std::string_view body;
};

[[noreturn]] void refuseDamaged();

std::string headingOf(std::string_view heading);
/// False if it has not all come yet. Throws `ifOther` if it is another, and refuses a newer format.
bool takeHeading(std::string_view& bytes, std::string_view heading, Msg ifOther);

void appendRecord(std::string& bytes, Kind kind, std::string_view body);
/// Nothing, and takes nothing, if it has not all come yet.
std::optional<Record> takeRecord(std::string_view& bytes);

/// A project's files, and what its game has told the engine of its own functions.
struct ProjectText {
  std::vector<SourceFile> files;
  /// As JSON. Empty if the game has none.
  std::string declared;
};

std::string writeProject(const ProjectText& project);
ProjectText readProject(std::string_view body);

std::string writeDeclared(const Extensions& extensions);
/// Without their functions.
Extensions readDeclared(std::string_view declared);

/// The world as it stood at one moment.
struct Keyframe {
  PartStart start = PartStart::Attached;
  Tick tick = 0;
  int tickRate = 0;
  std::string save;
};

std::string writeKeyframe(const Keyframe& keyframe);
Keyframe readKeyframe(std::string_view body);

std::string writeReply(const EditReply& reply);
EditReply readReply(std::string_view body);

inline std::string_view textOf(std::span<const std::uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline std::vector<std::uint8_t> bytesOf(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace gaslab::host::stream
