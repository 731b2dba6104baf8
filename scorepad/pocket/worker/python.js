// Runs the app in Pyodide. Requests take turns, and one that wrote is answered only once it is saved.
/** @import { Files } from "./files.js" */
import { DatabaseFile, PATH } from "./database.js";
import { Disk, Overtaken } from "./disk.js";

/**
 * @typedef {{loadPyodide: (options: object) => Promise<any>, createModule: unknown}} Runtime
 * @typedef {{phone: any, file: DatabaseFile, cookies: string}} App
 */

// One at a time, so that the worker can serve a page's files in between.
const IMPORTS = [
  ...["werkzeug", "jinja2", "flask", "sqlalchemy", "scoring", "scorepad.store.store"],
  "scorepad.pocket.phone",
];
const WITHOUT_BODY = [204, 304];
const NEXT_FILE = 60; // ms in which a page that is loading asks for more
const LONGEST_PAUSE = 1000;

/** @param {number} [ms] */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Python {
  isStarting = false;
  hasFailed = false;
  /** The language that the switch is set to, if any, as of the last answer. */
  picked = "";
  /** @type {any} */
  #pyodide = null;
  /** @type {App | null} */
  #app = null;
  /** @type {Promise<unknown>} */
  #lastAnswer = Promise.resolve();
  /** @type {Promise<unknown>} */
  #urgent = Promise.resolve();
  #root;
  #files;
  #runtime;
  #disk;

  /**
   * @param {string} root
   * @param {Files} files
   * @param {Runtime} runtime
   */
  constructor(root, files, runtime) {
    this.#root = root;
    this.#files = files;
    this.#runtime = runtime;
    this.#disk = new Disk(root);
  }

  get isUp() {
    return Boolean(this.#pyodide) && !this.isStarting;
  }

  /**
   * Makes Python's start pause for `work`, which it returns. Starting blocks the worker, and a page
   * needs its files to show.
   * @template Result
   * @param {Promise<Result>} work
   */
  giveWayTo(work) {
    if (!this.isStarting) return work;
    const done = Promise.allSettled([this.#urgent, work]).then(() => pause(NEXT_FILE));
    this.#urgent = Promise.race([done, pause(LONGEST_PAUSE)]);
    return work;
  }

  /** Waits until no work that was passed to `giveWayTo` is under way. */
  async #awaitUrgentWork() {
    await pause();
    for (let awaited; awaited !== this.#urgent; await awaited) awaited = this.#urgent;
  }

  /**
   * Resolves to the app's response to a request, after all earlier requests are answered.
   * @param {Request} request
   */
  answer(request) {
    const body = request.arrayBuffer();
    const attempt = async () => this.#answer(request, new Uint8Array(await body));
    const answer = this.#lastAnswer
      .then(attempt)
      .catch((error) => (error instanceof Overtaken ? attempt() : Promise.reject(error)));
    this.#lastAnswer = answer.catch(() => {});
    return answer;
  }

  /**
   * @param {Request} request
   * @param {Uint8Array} body
   */
  async #answer({ method, url, headers }, body) {
    const app = this.#app ?? (await this.#start());
    const writes = app.file.writes;
    try {
      // As a page tells a server its time zone.
      const cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}|${-new Date().getTimezoneOffset()}`;
      // A worker sees a request before the browser has added this.
      const languages = { "accept-language": navigator.languages.join() };
      const sent = JSON.stringify({ ...Object.fromEntries(headers), ...languages, cookie });
      const answer = app.phone.answer(method, url, sent, body);
      const [text, content] = answer.toJs();
      answer.destroy();
      const { cookies, picked, ...head } = JSON.parse(text);
      // With the storage full, games can still be read and exported.
      const mustSave = app.file.writes !== writes || url.endsWith("/healthz");
      await this.#save(app, cookies).catch((error) => mustSave && Promise.reject(error));
      this.picked = picked;
      return new Response(WITHOUT_BODY.includes(head.status) ? null : content, head);
    } catch (error) {
      this.#forget(app);
      throw error;
    }
  }

  /**
   * Stores the database's changed blocks and the cookies, if any have changed.
   * @param {App} app
   * @param {string} cookies
   */
  async #save(app, cookies) {
    if (!app.file.unsaved.size && cookies === app.cookies) return;
    await this.#disk.save(app.file.unsavedBlocks(), app.file.size, cookies);
    app.file.unsaved.clear();
    app.cookies = cookies;
  }

  /**
   * Discards the app after a failure, so that the next request starts from what is stored.
   * @param {App} app
   */
  #forget({ phone }) {
    this.#app = null;
    try {
      phone.close();
      phone.destroy();
    } catch {
      this.#pyodide = null; // Python itself has crashed
    }
  }

  /** Opens the app on the stored database, and first loads Python if that is not running. */
  async #start() {
    this.isStarting = true;
    try {
      const reading = this.#disk.load();
      reading.catch(() => {}); // Python is kept even so, or each retry would start another
      this.#pyodide ??= await this.#load();
      const [pyodide, stored] = [this.#pyodide, await reading];
      const file = new DatabaseFile(pyodide.FS, stored.content);
      const phone = pyodide
        .pyimport("scorepad.pocket.phone")
        .Phone(this.#root, PATH, stored.cookies);
      this.#app = { phone, file, cookies: stored.cookies };
      this.hasFailed = false;
      this.#files.forgetEarlierBuilds().catch(() => {});
      return this.#app;
    } catch (error) {
      this.hasFailed = true;
      throw error;
    } finally {
      this.isStarting = false;
    }
  }

  /** Starts Pyodide, unpacks the app's files into it, and imports the app. */
  async #load() {
    const names = ["python.wasm.bin", "python.zip.bin", "app.bin"];
    const [wasm, library, app] = await Promise.all(names.map((name) => this.#files.ofBuild(name)));
    // Pyodide fetches its two files itself, and a worker's own requests would go to the network.
    self.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : library);
    const pyodide = await new Promise((resolve, reject) => {
      // Where its code cannot be compiled, Pyodide only warns, and would never answer.
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = (source, imports) => {
        WebAssembly.instantiateStreaming = instantiate;
        const instance = instantiate(source, imports);
        instance.catch(reject);
        return instance;
      };
      this.#runtime
        .loadPyodide({
          createPyodideModule: this.#runtime.createModule,
          indexURL: this.#root + this.#files.build.folder,
          lockFileContents: { info: this.#files.build.pyodide, packages: {} },
          env: { PYTHONDONTWRITEBYTECODE: "1" },
        })
        .then(resolve, reject);
    });
    unbundle(pyodide.FS, new Uint8Array(await app.arrayBuffer()));
    pyodide.runPython("import sys; sys.path.append('/app')");
    for (const name of IMPORTS) {
      await this.#awaitUrgentWork();
      pyodide.runPython(`import ${name}`);
    }
    return pyodide;
  }
}

/**
 * Writes the app's files into Pyodide's file system. The bundle starts with a line of JSON that
 * gives each file's path and size, and their contents follow.
 * @param {any} system
 * @param {Uint8Array} bundle
 */
function unbundle(system, bundle) {
  let at = bundle.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    system.mkdirTree(`/app/${path}`.replace(/\/[^/]*$/, ""));
    system.writeFile(`/app/${path}`, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
