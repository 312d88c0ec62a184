// What plain pages cannot do: copying, scrolling the log, and the box that sends.
import { setUpComposer } from "./composer.js";

const $ = (selector, root = document) => root.querySelector(selector);

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A server reached by plain HTTP, as most on a cluster are, gets no clipboard API.
  document.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  }, { once: true });
  if (!document.execCommand("copy")) throw new Error("refused");
}

function setUpCopy(button) {
  const label = button.textContent;
  const source = button.dataset.copy ? $(button.dataset.copy) : button.previousElementSibling;
  button.hidden = false;
  button.onclick = async () => {
    const outcome = await copy(source.value ?? source.textContent).then(() => "Copied", () => "Not copied");
    button.textContent = $("#announce").textContent = outcome;
    setTimeout(() => {
      button.textContent = label;
      $("#announce").textContent = "";
    }, 1500);
  };
}

function setUpLog(lines) {
  const centre = (row) => { lines.scrollTop = row.offsetTop - lines.clientHeight * 0.4; };
  const focus = document.getElementById(lines.dataset.focus);
  if (focus) centre(focus);
  for (const link of document.querySelectorAll('a[href^="#L"]')) {
    link.onclick = (event) => {
      event.preventDefault();
      const row = $(link.hash);
      $(".sought", lines)?.classList.remove("sought");
      row.classList.add("sought");
      centre(row);
      lines.focus({ preventScroll: true });
      row.scrollIntoView({ block: "nearest" });
    };
  }
}

document.querySelectorAll(".composer").forEach(setUpComposer);
document.querySelectorAll("[data-copy]").forEach(setUpCopy);
document.querySelectorAll(".lines").forEach(setUpLog);
if (location.hash === "#latest") {
  history.scrollRestoration = "manual";
  $("#latest")?.scrollIntoView();
  $("#latest")?.focus({ preventScroll: true });
}
