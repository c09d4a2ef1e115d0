// A tap on a figure enlarges it, and offers it as a file for a slide of one's own, by way of save.js.
{
  const PNG_WIDTH = 2400; // of the longer side, in pixels
  const viewer = make("dialog", { className: "figure-viewer", ariaLabel: "Enlarged figure" });
  viewer.innerHTML = `
    <div class="figure-actions">
      <span role="status"></span>
      <button type="button" value="svg">Save SVG</button>
      <button type="button" value="png">Save PNG</button>
      <button type="button" autofocus>Close</button>
    </div>
    <div class="figure-stage" tabindex="0"></div>`;
  const [saveSvg, savePng, close] = viewer.querySelectorAll("button");
  const status = viewer.querySelector("[role=status]");
  const stage = viewer.querySelector(".figure-stage");
  let figure; // the picture on the page that is being shown

  const isSvg = (image) => /^data:image\/svg|\.svg$/.test(image.src);

  const asPng = async (svg) => {
    const drawing = make("img", { src: `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(svg))}` });
    await drawing.decode();
    const scale = PNG_WIDTH / Math.max(drawing.width, drawing.height);
    const canvas = make("canvas", { width: drawing.width * scale, height: drawing.height * scale });
    canvas.getContext("2d").drawImage(drawing, 0, 0, canvas.width, canvas.height);
    return new Promise((resolve) => canvas.toBlob(resolve));
  };

  const save = async (format) => {
    const image = figure;
    const name = image.closest("figure[id^='fig-']")?.id ?? image.closest("section[id]")?.id ?? "figure";
    try {
      const bytes = await loadFile(image.src);
      saveFile(`${name}.${format}`, format === "png" && isSvg(image) ? await asPng(bytes) : bytes);
    } catch {
      status.textContent = "The file could not be loaded. Check your connection.";
    }
  };

  const enlarge = (image) => {
    figure = image;
    const large = make("img", { src: image.src, alt: image.alt });
    stage.replaceChildren(large);
    status.textContent = image.closest("figure")?.querySelector(".caption-number")?.textContent ?? "";
    saveSvg.hidden = !isSvg(image);
    document.body.append(viewer);
    viewer.showModal();
    // It fills the window. Where that would gain little, as on a phone, it is larger still, and scrolls.
    const filling = Math.min(stage.clientWidth, (stage.clientHeight * image.width) / image.height) - 32;
    large.style.width = `${Math.max(filling, 1.3 * image.width, Math.min(image.naturalWidth, 720))}px`;
  };

  for (const button of [saveSvg, savePng]) button.onclick = () => save(button.value);
  close.onclick = stage.onclick = () => viewer.close();
  viewer.onkeydown = (event) => event.stopPropagation(); // Sphinx would take Escape and the arrows for itself

  for (const image of document.querySelectorAll("article img:is([src*='_images/'], table *):not(a *)")) {
    image.classList.add("enlarges");
    image.addEventListener("click", () => enlarge(image));
    if (image.closest("table")) continue;
    const title = "Enlarge or save this figure";
    const icon = make("i", { className: "fa-solid fa-expand", ariaHidden: "true" });
    const button = make("button", { className: "figure-button", title, ariaLabel: title }, icon);
    button.onclick = () => enlarge(image);
    const caption = image.closest("figure")?.querySelector("figcaption p");
    if (caption) caption.append(button);
    else image.after(button);
  }
}
