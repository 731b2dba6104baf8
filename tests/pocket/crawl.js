// Follows the links of every page, and then sends every form as it stands. Addresses that differ
// only in their numbers count as one. Gives [method, address, status] for each.
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
async function crawl(root, paths) {
  const kindOf = (url) => url.replace(/\?.*/, "?").replace(/\/\d+\b/g, "/N");
  const links = new Map(paths.map((path) => [kindOf(root + path), root + path]));
  const forms = new Map();
  const answers = [];
  for (const url of links.values()) {
    const response = url.startsWith(root) ? await fetch(url) : null;
    answers.push(["GET", url, response?.status ?? "outside the site"]);
    if (!response?.headers.get("Content-Type").startsWith("text/html")) continue;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // A game's other screens lie in templates.
    for (const screen of page.querySelectorAll("template[id$=-template]")) {
      screen.replaceWith(screen.content);
    }
    const target = (tag, name) => new URL(tag.getAttribute(name) ?? "", response.url).href;
    for (const tag of page.querySelectorAll("[href], [src]")) {
      const link = target(tag, tag.hasAttribute("src") ? "src" : "href").split("#")[0];
      const isOurs = new URL(link).origin === location.origin;
      if (isOurs && !links.has(kindOf(link))) links.set(kindOf(link), link);
    }
    for (const form of page.querySelectorAll("form[method=post]")) {
      forms.set(kindOf(target(form, "action")), [target(form, "action"), form]);
    }
  }
  const lateness = ([url]) => ["delete", "erase"].indexOf(url.split("/").pop());
  for (const [url, form] of [...forms.values()].sort((a, b) => lateness(a) - lateness(b))) {
    const body = new FormData(form, [...form.querySelectorAll("button:not([type=button])")].pop());
    const response = url.startsWith(root) ? await fetch(url, { method: "POST", body }) : null;
    answers.push(["POST", url, response?.status ?? "outside the site"]);
  }
  return answers;
}
