// Lets <a data-lens="swap=1"> drive the nearest figure, and passes a presenter's keys to the slides.
{
  /** @type {[Window | null, string][]} */ const sent = [];
  /** @param {ParentNode | null} node @returns {HTMLIFrameElement[]} */
  const frames = (node) => !node ? [] : node.querySelector("iframe") ? [...node.querySelectorAll("iframe")] : frames(node.parentNode);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("[data-lens]");
    if (!link) return;
    event.preventDefault();
    const { y } = link.getBoundingClientRect(), lens = String(link.getAttribute("data-lens"));
    /** @param {Element} frame */
    const gap = (frame) => Math.max(frame.getBoundingClientRect().top - y, y - frame.getBoundingClientRect().bottom);
    const named = frames(document).find(({ id }) => link.getAttribute("href") === `#${id}` && id);
    const { contentWindow } = named ?? frames(link).sort((a, b) => gap(a) - gap(b))[0];
    sent.push([contentWindow, lens]);
    contentWindow?.postMessage({ lens }, "*");
  });
  addEventListener("message", ({ source, data }) => {
    if (!frames(document).some((frame) => frame.contentWindow === source)) return;
    if (data?.lensReady) sent.forEach(([to, lens]) => to === source && to?.postMessage({ lens }, "*"));
    const keyCode = ["PageUp", "PageDown"].indexOf(data?.lensKey) + 33;
    if (keyCode > 32) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: data.lensKey, keyCode, bubbles: true }));
  });
}
