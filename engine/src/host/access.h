#pragma once

#include "gaslab/editor.h"
#include "gaslab/host/world.h"
#include "language/compiler.h"

namespace gaslab::impl {

/// What the host layer needs of the private parts of Project, Workspace, Editor and World.
struct HostAccess {
  static const std::shared_ptr<const Build>& buildOf(const Project& project) { return project.build_; }

  static std::shared_ptr<host::Session> sessionOf(const host::Queries& world) { return world.session(); }
  static Workspace workspaceOf(std::unique_ptr<Compiler> compiler) {
    Workspace workspace;
    workspace.compiler_ = std::move(compiler);
    return workspace;
  }

  static Editor editorOf(const Registry& registry, std::shared_ptr<const void> owner) {
    return {registry, std::move(owner)};
  }
};

}  // namespace gaslab::impl
