// A stand-in for a WebSocket, made of plain requests. server/sockets/polling.py says how it works.

/** @typedef {{line: string | null, messages: object[]}} Batch */

export class Polling {
  /** @type {((message: any) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;

  #url;
  #closing = new AbortController();
  /** @type {string | null} Its id, once the server has let the device in. */
  #line = null;
  #sent = 0;
  /** @type {Promise<unknown> | null} The latest request to send, behind which the next one waits. */
  #sending = null;

  /** @param {string} url */
  constructor(url) {
    this.#url = url;
    // The server sees a socket close with its page, but would wait for the next request.
    addEventListener("pagehide", this.#hangUp);
  }

  get isAdmitted() {
    return this.#line !== null;
  }

  /** @param {object} message The first is the hello. */
  send(message) {
    const sending = this.#sending
      ? this.#sending.then(() => this.#post("send", { line: this.#line, number: ++this.#sent, message }))
      : this.#open(message);
    this.#sending = sending;
    sending.catch(() => this.onclose?.());
  }

  close() {
    removeEventListener("pagehide", this.#hangUp);
    this.#closing.abort();
  }

  #hangUp = () => navigator.sendBeacon(`${this.#url}/close`, JSON.stringify({ line: this.#line ?? "" }));

  /** @param {object} hello */
  async #open(hello) {
    const first = await this.#post("open", hello);
    this.#line = first.line;
    this.#receive(first).then(() => this.onclose?.());
  }

  /** @param {Batch | null} batch */
  async #receive(batch) {
    for (let number = 1; batch; number += 1) {
      for (const message of batch.messages) this.onmessage?.(message);
      batch = batch.line ? await this.#post("receive", { line: batch.line, number }).catch(() => null) : null;
    }
  }

  /**
   * @param {string} verb
   * @param {object} body
   * @returns {Promise<Batch>}
   */
  async #post(verb, body) {
    const headers = { "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body), signal: this.#closing.signal };
    const response = await fetch(`${this.#url}/${verb}`, request);
    const answer = await response.json();
    if (response.ok) return answer;
    // Behind a proxy that is set up wrongly. Trying again would only hide the cause.
    if (answer.error.code === "foreign_origin")
      this.onmessage?.({ type: "goodbye", error: answer.error, retry: false });
    throw new Error(answer.error.message);
  }
}
