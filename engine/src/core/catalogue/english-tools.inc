// What only a game's API and the tools say. The page's smaller module has neither, so it leaves this wording out, as
// web/base/text/chinese.ts does the Chinese.
#include "core/catalogue/english_editor.inc"
#include "core/catalogue/english_host.inc"
#include "core/catalogue/english_saves.inc"
#include "core/catalogue/english_sheet.inc"
#include "core/catalogue/english_stream.inc"
#include "core/catalogue/english_unreal.inc"
