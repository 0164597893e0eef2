#pragma once

#include <gaslab/host.h>
#include <libwebsockets.h>

#include <map>
#include <memory>

/// Carries a world's stream to the sandbox, and its edits back, over a WebSocket on 127.0.0.1. It has no thread.
class SandboxServer {
 public:
  /// Only pages of these origins are let in. Throws if it cannot listen.
  SandboxServer(gaslab::host::World& world, int port, std::vector<std::string> origins);
  SandboxServer(const SandboxServer&) = delete;
  SandboxServer& operator=(const SandboxServer&) = delete;

  /// Call it once a frame, between steps. It never waits.
  void serve();

 private:
  struct Connection {
    gaslab::host::Stream stream;
    /// As much of a message as has come.
    std::vector<std::uint8_t> incoming;
  };

  static int onEvent(lws* socket, lws_callback_reasons reason, void* /*user*/, void* data, std::size_t size);
  /// These say whether to keep the connection.
  bool handle(lws* socket, lws_callback_reasons reason, std::span<const std::uint8_t> data);
  bool isFromSandbox(lws* socket) const;
  bool send(lws* socket);
  bool receive(lws* socket, std::span<const std::uint8_t> part);

  gaslab::host::World& world_;
  std::vector<std::string> origins_;
  std::map<lws*, Connection> connections_;
  /// Last, as it closes the connections when it goes.
  std::unique_ptr<lws_context, void (*)(lws_context*)> context_{nullptr, lws_context_destroy};
};
