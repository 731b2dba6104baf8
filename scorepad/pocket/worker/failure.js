// Why the app cannot answer on this phone. The build has the words for each cause.

/** @typedef {"full" | "blocked" | "lost" | "download" | "newer" | "browser"} Cause */

export class Failure extends Error {
  /** @param {Cause} cause */
  constructor(cause) {
    super(cause);
    this.cause = cause;
  }

  /**
   * Converts any error into a Failure.
   * @param {unknown} error
   * @param {Cause} otherwise The cause, unless the error names one.
   */
  static from(error, otherwise = "browser") {
    if (error instanceof Failure) return error;
    console.error(error);
    if (String(error).includes("newer Sushi Score")) return new Failure("newer");
    const name = error instanceof DOMException ? error.name : "";
    if (name === "QuotaExceededError") return new Failure("full");
    return new Failure(name === "SecurityError" ? "blocked" : otherwise);
  }
}
