// Real requests to the app, with cookies of their own.

export class Client {
  #cookies = new Map();
  #url;

  constructor(url) {
    this.#url = url;
  }

  /** Posts the body, or without one gets the path. A failure of the app ends the test. */
  async request(path, body, headers = {}) {
    const Cookie = [...this.#cookies.values()].join("; ");
    const response = await fetch(this.#url + path, {
      method: body ? "POST" : "GET",
      headers: { ...headers, Cookie, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie()) {
      this.#cookies.set(line.split("=")[0], line.split(";")[0]);
    }
    const [{ status }, text] = [response, await response.text()];
    if (status >= 500) throw new Error(`${path} answered ${status}: ${text}`);
    const isJson = text && response.headers.get("Content-Type")?.includes("json");
    return { status, text, tag: response.headers.get("ETag"), answer: isJson && JSON.parse(text) };
  }
}
