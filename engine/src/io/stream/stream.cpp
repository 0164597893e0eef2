#include "gaslab/host/stream.h"

#include "host/access.h"
#include "io/save.h"
#include "io/stream/broadcast.h"

namespace gaslab::host {
namespace {

std::vector<SourceFile> filesInEdit(std::string_view message) {
  if (!stream::takeHeading(message, stream::kEditHeading, Msg::StreamNotAnEdit)) refuse(Msg::StreamNotAnEdit);
  const std::optional<stream::Record> record = stream::takeRecord(message);
  if (!record || record->kind != stream::Kind::Project || !message.empty()) refuse(Msg::StreamNotAnEdit);
  return stream::readProject(record->body).files;
}

std::vector<std::string> errorsOf(const Project& project) {
  std::vector<std::string> errors;
  for (const Diagnostic& each : project.diagnostics()) {
    const std::string place = each.place ? each.place->file + ':' + std::to_string(each.place->line) + ": " : "";
    if (each.severity == Severity::Error) errors.push_back(place + each.message.text);
  }
  return errors;
}

/// Fills in `reload`'s losses.
EditReply tryEdit(Session& session, Reload& reload) {
  if (!reload.project.ok()) return {.notes = errorsOf(reload.project)};
  try {
    reload.losses = reloadWorld(session, reload.project);
  } catch (const UsageError& error) {
    // It came from a listener, which heard of a reload that stands.
    if (session.build == impl::HostAccess::buildOf(reload.project)) throw;
    return {.notes = {error.what()}};
  }
  EditReply reply{.taken = true};
  for (const Loss& loss : reload.losses) reply.notes.push_back(loss.message.text);
  return reply;
}

}  // namespace

Stream::Stream(World& world)
    : broadcast_(Broadcast::of(impl::HostAccess::sessionOf(world))), waiting_(broadcast_->open()) {}

std::vector<std::uint8_t> Stream::take() {
  if (!broadcast_) refuse(Msg::HostMovedFrom);
  broadcast_->session->insistOn(Mode::Notifying);
  broadcast_->flush();
  return stream::bytesOf(std::exchange(*waiting_, {}));
}

std::optional<Reload> Stream::receive(std::span<const std::uint8_t> message) {
  if (!broadcast_) refuse(Msg::HostMovedFrom);
  // A listener that hears of the reload may let go of this stream.
  const Stream held = *this;
  Session& session = *held.broadcast_->session;
  session.insistOn(Mode::Idle);
  const std::vector<SourceFile> files = filesInEdit(stream::textOf(message));
  Workspace workspace = impl::HostAccess::workspaceOf(std::make_unique<impl::Compiler>(session.build));
  Reload reload{workspace.load(files), files};
  const EditReply reply = tryEdit(session, reload);
  held.broadcast_->flush();
  appendRecord(*held.waiting_, stream::Kind::Reply, stream::writeReply(reply));
  return reply.taken ? std::optional(std::move(reload)) : std::nullopt;
}

}  // namespace gaslab::host
