#include "inputs.h"
#include "results.h"

using namespace gaslab;
using namespace gaslab::c;

gaslab_Status gaslab_loadProject(gaslab_Context* context, const gaslab_SourceFile* files, size_t fileCount,
                                 gaslab_Project* project) {
  return manage(context, [&] {
    gaslab_Project& handle = needed(project, "the project");
    std::vector<SourceFile> sources;
    for (const gaslab_SourceFile& file : arrayFrom(files, fileCount, "the files")) {
      const auto text = arrayFrom(static_cast<const char*>(file.bytes), file.size, "a file's bytes");
      sources.push_back({std::string(textFrom(file.name, "a file's name")), {text.begin(), text.end()}});
    }
    if (!context->workspace) context->workspace = workspaceWith(context->extensions);
    const Project loaded = context->workspace->load(sources);
    handle = context->projects.add(context->newSerial(), {loaded, std::move(sources)});
  });
}

gaslab_Status gaslab_destroyProject(gaslab_Context* context, gaslab_Project project) {
  return manage(context, [&] { context->projects.remove(project); });
}

gaslab_Status gaslab_projectOk(gaslab_Context* context, gaslab_Project project, bool* result) {
  return manage(context, [&] { needed(result, "the result") = context->projects[project].project.ok(); });
}

gaslab_Status gaslab_projectDiagnostics(gaslab_Context* context, gaslab_Project project, gaslab_Diagnostic* buffer,
                                        size_t capacity, size_t* count) {
  const Buffer out(buffer, capacity, count);
  return manage(context, [&] { out.fill(*context, context->projects[project].project.diagnostics()); });
}

gaslab_Status gaslab_projectFiles(gaslab_Context* context, gaslab_Project project, gaslab_SourceFile* buffer,
                                  size_t capacity, size_t* count) {
  const Buffer out(buffer, capacity, count);
  return manage(context, [&] { out.fill(*context, context->projects[project].files); });
}
