// The embind class under src/editor.ts.
#include <emscripten/bind.h>

#include "arguments.h"
#include "gaslab/editor.h"
#include "gaslab/schema.h"
#include "handles.h"
#include "results.h"

namespace gaslab::bindings {
namespace {

Position positionFrom(const val& file, const val& line, const val& column) {
  return {textFrom(file, "file"), indexFrom(line, "line"), indexFrom(column, "column")};
}

Symbol symbolFrom(const val& kind, const val& name, const val& scope) {
  return {choiceFrom<NameKind>(kind, "kind", "a NameKind"), textFrom(name, "name"), indexFrom(scope, "scope")};
}

class EditorHandle {
 public:
  val update(const val& files) {
    return guarded([&] {
      editor_.update(filesFrom(files));
      return true;
    });
  }
  val apply(const val& changes) {
    return guarded([&] {
      editor_.apply(changesFrom(changes));
      return true;
    });
  }
  val project() { return handleOf(editor_.project()); }
  val outline() {
    return guarded([&] { return toJson(editor_.outline()); });
  }
  val symbolAt(const val& file, const val& line, const val& column) {
    return guarded([&] { return toJson(editor_.symbolAt(positionFrom(file, line, column))); });
  }
  val uses(const val& kind, const val& name, const val& scope) {
    return guarded([&] { return toJson(editor_.uses(symbolFrom(kind, name, scope))); });
  }
  val complete(const val& file, const val& line, const val& column) {
    return guarded([&] { return toJson(editor_.complete(positionFrom(file, line, column))); });
  }
  val hover(const val& file, const val& line, const val& column) {
    return guarded([&] { return toJson(editor_.hover(positionFrom(file, line, column))); });
  }
  val rename(const val& kind, const val& name, const val& scope, const val& newName) {
    return guarded(
        [&] { return toJson(editor_.rename(symbolFrom(kind, name, scope), textFrom(newName, "The new name"))); });
  }
  val diagnostics() {
    return guarded([&] { return toJson(editor_.diagnostics()); });
  }
  val fixes() {
    return guarded([&] { return toJson(editor_.fixes()); });
  }
  val tokens(const val& file) {
    return guarded([&] { return toJson(editor_.tokens(textFrom(file, "file"))); });
  }

 private:
  friend Editor& bindings::editorIn(const val& handle);

  Editor editor_;
};

}  // namespace

Editor& editorIn(const val& handle) { return handle.as<EditorHandle*>(emscripten::allow_raw_pointers())->editor_; }

EMSCRIPTEN_BINDINGS(editor) {
  emscripten::function("languageSchema", &languageSchema);
  emscripten::class_<EditorHandle>("EditorHandle")
      .constructor<>()
      .function("update", &EditorHandle::update)
      .function("apply", &EditorHandle::apply)
      .function("project", &EditorHandle::project)
      .function("outline", &EditorHandle::outline)
      .function("symbolAt", &EditorHandle::symbolAt)
      .function("uses", &EditorHandle::uses)
      .function("complete", &EditorHandle::complete)
      .function("hover", &EditorHandle::hover)
      .function("rename", &EditorHandle::rename)
      .function("diagnostics", &EditorHandle::diagnostics)
      .function("fixes", &EditorHandle::fixes)
      .function("tokens", &EditorHandle::tokens);
}

}  // namespace gaslab::bindings
