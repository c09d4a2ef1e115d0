// On the page run.html?notebook=NAME: opens that notebook in JupyterLite, or says why it can't and what to do.
"use strict";

const PATIENCE_MS = 15000;
const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const publishedSite = document.currentScript.dataset.site;

// Shows one of the messages that run.md holds.
function say(name) {
  for (const message of document.querySelectorAll(".launch")) {
    const chosen = message.classList.contains(`launch-${name}`);
    message.classList.toggle("launch-shown", chosen);
    if (chosen) message.setAttribute("role", "alert");
  }
}

function addLink(address, words, attributes = {}) {
  document.querySelector(".launch-shown").append(make("p", {}, make("a", { href: address, ...attributes }, words)));
}

// Python itself is not part of the site. Without it, JupyterLite would open and never run a cell.
async function canFetchPython(lite) {
  try {
    const settings = (await (await fetch(new URL("jupyter-lite.json", lite))).json())["jupyter-config-data"];
    const python = new URL(settings.litePluginSettings[KERNEL].pyodideUrl, lite);
    return (await fetch(python, { signal: AbortSignal.timeout(PATIENCE_MS) })).ok;
  } catch {
    return false;
  }
}

async function launch(notebook) {
  const lite = new URL("../lite/", location.href);
  const inLite = new URL(`lab/index.html?path=${encodeURIComponent(notebook)}`, lite);
  if (location.protocol === "file:") {
    say("folder");
    if (publishedSite) addLink(`${publishedSite}book/run.html${location.search}`, "Run it on the published site");
  } else if (!globalThis.WebAssembly) {
    say("browser");
  } else {
    say("starting");
    if (await canFetchPython(lite)) return location.replace(inLite);
    say("offline");
    addLink(location.href, "Try again");
  }
  addLink(`../_sources/book/${notebook}`, `Save ${notebook}`, { download: "" });
}

const notebook = new URLSearchParams(location.search).get("notebook");
if (/^([\w-]+\/)*[\w-]+\.ipynb$/.test(notebook)) launch(notebook);
