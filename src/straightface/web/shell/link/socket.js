// A WebSocket that carries messages, not text.

export class Socket {
  /** @type {((message: any) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;

  #socket;

  /**
   * @param {string} url
   * @param {() => void} onopen
   */
  constructor(url, onopen) {
    this.#socket = new WebSocket(url.replace(/^http/, "ws"));
    this.#socket.onopen = onopen;
    this.#socket.onmessage = ({ data }) => this.onmessage?.(JSON.parse(data));
    this.#socket.onclose = () => this.onclose?.();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#socket.onopen = null;
    this.#socket.close();
  }
}
