import catalog from "../catalog.js";

const RETRY_MS = 500;

/**
 * A WebSocket to the local server.
 * @type {import("./link.js").Transport}
 */
export function socketTransport(events) {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  /** @type {WebSocket} */
  let socket;

  function connect() {
    socket = new WebSocket(address);
    socket.onopen = events.opened;
    socket.onmessage = (event) => events.received(event.data);
    socket.onclose = () => {
      events.closed();
      setTimeout(connectWhenBack, RETRY_MS);
    };
  }

  // Browsers make each failed WebSocket wait longer than the last, so a plain request does the knocking.
  function connectWhenBack() {
    fetch(catalog.host === "club" ? "api/me" : "identity", { cache: "no-store" }).then(
      (response) => (response.ok ? connect() : setTimeout(connectWhenBack, RETRY_MS)),
      () => setTimeout(connectWhenBack, RETRY_MS),
    );
  }

  connect();
  return { send: (text) => socket.send(text) };
}
