// It is compiled by itself, so that the page's smaller module can link a shorter copy in its place.
#include "core/catalogue/english.h"

namespace gaslab::impl {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): its size comes from the catalogue.
constexpr BuiltInWording kEnglish[] = {
#define GASLAB_MESSAGE(code, wording) {#code, wording},
#include "core/catalogue/english.inc"
#ifdef GASLAB_WITHOUT_TOOLS
#undef GASLAB_MESSAGE
#define GASLAB_MESSAGE(code, wording) {#code, nullptr},
#endif
#include "core/catalogue/english-tools.inc"
#undef GASLAB_MESSAGE
};

}  // namespace

std::span<const BuiltInWording> englishWording() { return kEnglish; }

}  // namespace gaslab::impl
