// Dropped and chosen files, as picks. A pick is one entry in the list under the box:
// { name, parts: [{ path, file }], leftOut: [path] }, for a file or a whole folder.
export const MEGABYTE = 1 << 20;
const MOST_PARTS = 4095; // in one request, beside the text

export function size(bytes) {
  return bytes < MEGABYTE ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / MEGABYTE).toFixed(1)} MB`;
}

export const bytesOf = (parts) => parts.reduce((sum, part) => sum + part.file.size, 0);

// What is left out is sent empty, so that the answer names it too.
export function partsOf(picks) {
  const parts = picks.flatMap((pick) => pick.parts);
  const room = parts.length ? Math.max(0, MOST_PARTS - parts.length) : 0;
  const names = picks.flatMap((pick) => pick.leftOut).slice(0, room);
  return [...parts, ...names.map((path) => ({ path, file: new Blob() }))];
}

export const filePick = (file) => ({ name: file.name, parts: [{ path: file.name, file }], leftOut: [] });

export function chosenFolder(files, neverText) {
  const pick = { name: `${files[0].webkitRelativePath.split("/")[0]}/`, parts: [], leftOut: [] };
  for (const file of files) {
    if (neverText.test(file.name)) pick.leftOut.push(file.webkitRelativePath);
    else pick.parts.push({ path: file.webkitRelativePath, file });
  }
  return pick;
}

// The items are gone once the drop's handler returns, so all are taken before the first wait.
export function dropped(transfer, neverText) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  return Promise.all(items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? droppedFolder(entry, neverText) : filePick(item.getAsFile());
  }));
}

async function droppedFolder(folder, neverText) {
  const pick = { name: `${folder.name}/`, parts: [], leftOut: [] };
  for await (const entry of filesIn(folder)) {
    const path = entry.fullPath.slice(1);
    if (neverText.test(entry.name)) pick.leftOut.push(path);
    else pick.parts.push({ path, file: await new Promise((done, fail) => entry.file(done, fail)) });
  }
  return pick;
}

async function* filesIn(folder) {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) return;
    for (const entry of batch) {
      if (entry.isDirectory) yield* filesIn(entry);
      else yield entry;
    }
  }
}
