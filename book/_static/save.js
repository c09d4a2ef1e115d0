// Saves a file of the site. In a page opened from a folder, the file comes from the script that saving.py wrote.
"use strict";

async function loadFile(url) {
  if (!url.startsWith("file:")) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response.arrayBuffer();
  }
  const script = make("script", { src: `${url}.js` });
  await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  const gzipped = await fetch(`data:application/gzip;base64,${script.dataset.gzipped}`);
  return new Response(gzipped.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
}

// The theme would open the notebook in a tab, as raw JSON.
for (const link of document.querySelectorAll(".btn-download-notebook-button")) {
  link.download = "";
  link.removeAttribute("target");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (link?.protocol !== "file:" || /\.(pdf|zip|whl)$/.test(link.pathname)) return;
  event.preventDefault();
  const name = decodeURIComponent(link.pathname.split("/").pop());
  loadFile(link.href).then((bytes) => saveFile(name, bytes), () => location.assign(link.href));
});
