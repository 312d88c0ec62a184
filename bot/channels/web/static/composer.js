// The box that sends text and files: drops, long pastes, progress and refusals.
import { keepDraft, retireDraft } from "./draft.js";
import { MEGABYTE, bytesOf, chosenFolder, dropped, filePick, partsOf, size } from "./files.js";
import { upload } from "./upload.js";

const LONGEST_IN_THE_BOX = 200_000; // characters; laying out more freezes the page for seconds
const NAMED = 3; // of the files that are left out

function label({ name, parts }) {
  const count = name.endsWith("/") ? `${parts.length.toLocaleString("en")} file${parts.length === 1 ? "" : "s"} · ` : "";
  return `${name} · ${count}${size(bytesOf(parts))}`;
}

function leftOutNotice(paths) {
  if (!paths.length) return "";
  const more = paths.length > NAMED ? ` and ${(paths.length - NAMED).toLocaleString("en")} more` : "";
  return `Left out, since such files are never logs: ${paths.slice(0, NAMED).join(", ")}${more}.`;
}

export function setUpComposer(form) {
  const $ = (selector, root = form) => root.querySelector(selector);
  const box = $("textarea");
  const sending = $(".sending");
  const submit = $("button.primary");
  const neverText = new RegExp(form.dataset.neverText, "i");
  const complain = (message) => { $("[role=alert]").textContent = message; };
  let picks = [];
  let underWay = [];
  let listing = Promise.resolve(); // of folders that were dropped
  let cancel = null;

  function list() {
    $(".left-out").textContent = leftOutNotice(picks.flatMap((pick) => pick.leftOut));
    $(".chosen").replaceChildren(...picks.map((pick) => {
      const item = $("template").content.cloneNode(true);
      $("span", item).textContent = label(pick);
      Object.assign($("button", item), {
        ariaLabel: `Remove ${pick.name}`,
        disabled: underWay.includes(pick),
        onclick() {
          choose(picks.filter((other) => other !== pick));
          box.focus();
        },
      });
      return item;
    }));
  }

  function choose(chosen) {
    picks = chosen;
    complain("");
    list();
  }

  function busy(on) {
    sending.hidden = !on;
    submit.disabled = box.readOnly = on;
    underWay = [];
    list();
  }

  function report(sent, total) {
    if (sent < total) $("progress").value = sent / total;
    else $("progress").removeAttribute("value");
    $("[role=status]", sending).textContent =
      sent < total ? `Uploading ${size(sent)} of ${size(total)}` : "Reading the log…";
  }

  async function sendOnce() {
    underWay = picks;
    list();
    const parts = partsOf(picks);
    const total = bytesOf(parts) + new Blob([box.value]).size;
    const limit = Number(form.dataset.maxMb);
    if (!parts.length && !box.value.trim()) {
      throw new Error(picks.length ? "That folder holds no log." : "Paste a log, choose a file or ask a question.");
    }
    if (total > limit * MEGABYTE) {
      throw new Error(`That is ${size(total)}, and this server takes ${limit} MB at once. ` +
        "Compress it with gzip, or use the command firstfault diagnose, which reads any size.");
    }
    report(0, total);
    const target = new URL(await upload(form.action, box.value, parts, report, cancel.signal), location);
    if (box.value) retireDraft(box);
    box.value = "";
    picks = picks.filter((pick) => !underWay.includes(pick));
    return target;
  }

  // What is dropped meanwhile follows, into the same conversation.
  async function send() {
    let target = null;
    cancel = new AbortController();
    complain("");
    busy(true);
    try {
      await listing;
      do {
        target = await sendOnce();
        form.action = target.pathname;
        await listing;
      } while (picks.some((pick) => pick.parts.length));
      go(target);
    } catch (error) {
      busy(false);
      complain(error.message);
      if (target) $("[role=alert]").append(" What you sent before it was read: ", linkTo(target));
    }
  }

  keepDraft(box);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!submit.disabled) send();
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const chatting = form.closest(".dock") && !event.shiftKey;
    if (event.ctrlKey || event.metaKey || chatting) form.onsubmit(event);
  };
  box.onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain");
    const pasted = text.length > LONGEST_IN_THE_BOX ? [new File([text], "pasted.log")] : [];
    if (!text) pasted.push(...event.clipboardData.files);
    if (!pasted.length) return;
    event.preventDefault();
    choose([...picks, ...pasted.map(filePick)]);
  };
  $("input[type=file]").onchange = ({ target: picker }) => {
    choose([...picks, ...[...picker.files].map(filePick)]);
    picker.value = "";
  };
  if ($(".folder")) setUpFolderButton($(".folder"), (files) => choose([...picks, chosenFolder(files, neverText)]));
  $("button", sending).onclick = () => cancel.abort();
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  onDrop((transfer) => {
    const found = dropped(transfer, neverText).then(
      (more) => choose([...picks, ...more]),
      () => complain("That folder cannot be read. Drop the files in it, or an archive of it."),
    );
    listing = Promise.all([listing, found]);
    submit.focus();
  });
}

function go(target) {
  if (target.pathname !== location.pathname) return location.assign(target);
  history.replaceState(null, "", target);
  location.reload();
}

function linkTo(target) {
  const link = Object.assign(document.createElement("a"), { href: target, textContent: "see the answer" });
  link.onclick = (event) => {
    event.preventDefault();
    go(target);
  };
  return link;
}

function setUpFolderButton(button, take) {
  const picker = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  picker.onchange = () => {
    if (picker.files.length) take([...picker.files]);
    picker.value = "";
  };
  button.onclick = () => picker.click();
  button.hidden = false;
}

function onDrop(take) {
  const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    take(event.dataTransfer);
  });
}
