// Says at once if this browser is too old. It is no module, so that such a browser runs it.

if (!window.HTMLDialogElement || !window.WebSocket || !window.CSS || !CSS.supports("width", "1cqw")) {
  document.body.className = "too-old";
  document.body.textContent =
    "This table needs a browser of 2023 or later, such as Chrome 111, Firefox 115 or Safari 16.4.";
  document.documentElement.dataset.tooOld = "yes";
}
