const RETRY_MS = 500;

/** @import { TransportEvents } from "./link.js" */

/**
 * A WebSocket to the server. Browsers make each failed one wait longer than the last, so after a loss a plain
 * request does the knocking.
 * @param {TransportEvents} events @param {(loss: CloseEvent) => Promise<boolean>} isBack
 * @returns {{send(text: string): void}}
 */
export function socketTransport(events, isBack = localServerIsBack) {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol === "https:" ? "wss:" : "ws:";
  /** @type {WebSocket} */
  let socket;

  function connect() {
    socket = new WebSocket(address);
    socket.onopen = events.opened;
    socket.onmessage = (event) => events.received(event.data);
    socket.onclose = async (loss) => {
      events.closed();
      do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      while (!(await isBack(loss).catch(() => false)));
      connect();
    };
  }

  connect();
  return { send: (text) => socket.send(text) };
}

async function localServerIsBack() {
  return (await fetch("identity", { cache: "no-store" })).ok;
}
