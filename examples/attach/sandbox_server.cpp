#include "sandbox_server.h"

#include <iostream>
#include <utility>

SandboxServer::SandboxServer(gaslab::host::World& world, int port, std::vector<std::string> origins)
    : world_(world), origins_(std::move(origins)) {
  static const std::array<lws_protocols, 2> kProtocols{
      {{.name = "gaslab", .callback = onEvent, .rx_buffer_size = 1 << 18}, {}}};
  lws_context_creation_info info{};
  info.iface = "127.0.0.1";
  info.port = port;
  info.options = LWS_SERVER_OPTION_DISABLE_IPV6 | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
  info.protocols = kProtocols.data();
  info.pt_serv_buf_size = kProtocols[0].rx_buffer_size;  // As much is read in a frame; by default, only 4 KB.
  info.user = this;
  lws_set_log_level(LLL_ERR, nullptr);
  context_.reset(lws_create_context(&info));
  if (!context_) throw std::runtime_error("Cannot listen on port " + std::to_string(port) + '.');
}

void SandboxServer::serve() {
  for (const auto& [socket, connection] : connections_) lws_callback_on_writable(socket);
  lws_service(context_.get(), -1);
}

int SandboxServer::onEvent(lws* socket, lws_callback_reasons reason, void* /*user*/, void* data, std::size_t size) {
  auto& server = *static_cast<SandboxServer*>(lws_context_user(lws_get_context(socket)));
  try {
    return server.handle(socket, reason, {static_cast<const std::uint8_t*>(data), data ? size : 0}) ? 0 : -1;
  } catch (const std::exception& error) {
    std::cerr << "Dropping the sandbox: " << error.what() << '\n';
    return -1;
  }
}

bool SandboxServer::handle(lws* socket, lws_callback_reasons reason, std::span<const std::uint8_t> data) {
  switch (reason) {
    case LWS_CALLBACK_HTTP: return false;
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION: return isFromSandbox(socket);
    case LWS_CALLBACK_ESTABLISHED:
      connections_.emplace(socket, Connection{gaslab::host::Stream(world_), {}});
      return true;
    case LWS_CALLBACK_SERVER_WRITEABLE: return send(socket);
    case LWS_CALLBACK_RECEIVE: return receive(socket, data);
    case LWS_CALLBACK_CLOSED: connections_.erase(socket); return true;
    default: return true;
  }
}

/// Any page in the browser can reach loopback, and could then rewrite the game's rules.
bool SandboxServer::isFromSandbox(lws* socket) const {
  std::array<char, 256> origin{};
  return lws_hdr_copy(socket, origin.data(), origin.size(), WSI_TOKEN_ORIGIN) > 0 &&
         std::ranges::find(origins_, origin.data()) != origins_.end();
}

bool SandboxServer::send(lws* socket) {
  std::vector<std::uint8_t> bytes = connections_.at(socket).stream.take();
  const std::size_t size = bytes.size();
  if (size == 0) return true;
  // The library writes the frame's header in front, and keeps whatever the socket cannot take yet.
  bytes.insert(bytes.begin(), LWS_PRE, 0);
  return lws_write(socket, &bytes[LWS_PRE], size, LWS_WRITE_BINARY) >= 0;
}

bool SandboxServer::receive(lws* socket, std::span<const std::uint8_t> part) {
  auto& [stream, incoming] = connections_.at(socket);
  incoming.insert(incoming.end(), part.begin(), part.end());
  if (!lws_is_final_fragment(socket)) return incoming.size() <= gaslab::Workspace::kMaxProjectBytes;
  if (stream.receive(std::exchange(incoming, {}))) std::cout << "Reloaded on tick " << world_.tick() << ".\n";
  return true;
}
