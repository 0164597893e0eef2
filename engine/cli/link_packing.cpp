#include "link_packing.h"

#include <zlib.h>
#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include "link_dictionary.h"

namespace gaslab::cli {
namespace {

/// Up to this length a link fits in a chat message without the dictionary, and any zlib can read it.
constexpr std::size_t kLongestPlain = 1500;
/// Browsers open no longer address than this.
constexpr std::size_t kLongestPacked = std::size_t{1} << 20;
/// The page's limits.
constexpr std::size_t kMostLinkedBytes = std::size_t{32} << 20;
constexpr std::size_t kMostLinkedFiles = 10000;

using Bytes = std::vector<unsigned char>;

bool isControlByte(unsigned char each) { return each < ' ' || each == 0x7f; }

void checkLinkedName(const std::string& name) {
  const bool hasDrive = name.size() > 1 && name[1] == ':';
  const bool hasBackslash = name.find('\\') != std::string::npos;
  if (hasDrive || hasBackslash || name.starts_with('<') || std::ranges::any_of(name, isControlByte))
    throw std::runtime_error("A link cannot hold a file called '" + name + "'. Rename it.");
}

Bytes bundled(std::string title, const std::vector<SourceFile>& files) {
  std::ranges::replace_if(title, isControlByte, ' ');
  std::string text = title + '\n';
  for (const SourceFile& file : files) {
    checkLinkedName(file.name);
    text.append(std::to_string(file.text.size())).append(" ").append(file.name).append("\n").append(file.text);
  }
  return {text.begin(), text.end()};
}

Bytes deflated(Bytes bytes, const Bytes& dictionary) {
  z_stream stream{};
  if (deflateInit(&stream, Z_BEST_COMPRESSION) != Z_OK) throw std::bad_alloc();
  if (!dictionary.empty()) deflateSetDictionary(&stream, dictionary.data(), static_cast<uInt>(dictionary.size()));
  Bytes packed(deflateBound(&stream, bytes.size()));
  stream.next_in = bytes.data();
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = packed.data();
  stream.avail_out = static_cast<uInt>(packed.size());
  const int status = deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  if (status != Z_STREAM_END) throw std::runtime_error("The project could not be compressed.");
  return packed;
}

std::string base64Url(const Bytes& bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  std::string text;
  std::uint32_t bits = 0;
  int count = 0;
  for (const unsigned char byte : bytes) {
    bits = bits << 8 | byte;
    for (count += 8; count >= 6; count -= 6) text += kDigits[bits >> (count - 6) & 0x3f];
  }
  if (count > 0) text += kDigits[bits << (6 - count) & 0x3f];
  return text;
}

[[noreturn]] void refuseForSize() { throw std::runtime_error("The project is too large for a link. Send its files."); }

}  // namespace

std::string packProject(std::string title, const std::vector<SourceFile>& files) {
  const Bytes bundle = bundled(std::move(title), files);
  if (bundle.size() > kMostLinkedBytes || files.size() > kMostLinkedFiles) refuseForSize();
  std::string packed = base64Url(deflated(bundle, {}));
  if (packed.size() > kLongestPlain)
    packed = base64Url(deflated(bundle, {kLinkDictionary.begin(), kLinkDictionary.end()}));
  if (packed.size() > kLongestPacked) refuseForSize();
  return "2." + packed;
}

}  // namespace gaslab::cli
