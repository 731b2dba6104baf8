// Why the app cannot answer on this phone, in words for the player.
const MESSAGES = {
  full: "This phone's storage is full, so that was not saved. Free some space, and try again.",
  blocked: "This browser does not let Sushi Score store anything, so nothing can be saved.",
  download: "Some of Sushi Score is missing from this phone. Open it once with a connection.",
  newer: "The games on this phone were saved by a newer Sushi Score, which this one cannot read.",
  browser: "Sushi Score could not start in this browser. Games that were saved here are untouched.",
};

export class Failure extends Error {
  /** @param {keyof typeof MESSAGES} cause */
  constructor(cause) {
    super(MESSAGES[cause], { cause });
  }

  /**
   * @param {unknown} error
   * @param {keyof typeof MESSAGES} otherwise The cause, unless the error names one.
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
