// Sends a message. It uses XMLHttpRequest, since fetch tells no upload progress.

// Resolves to the address to go to. Rejects with a message for the user, empty after a cancel.
export function upload(address, text, parts, onProgress, signal) {
  const body = new FormData();
  body.append("text", text);
  for (const { path, file } of parts) body.append("files", file, path);
  return new Promise((resolve, reject) => {
    const fail = (message) => reject(new Error(message));
    const request = new XMLHttpRequest();
    request.open("POST", address);
    request.setRequestHeader("Accept", "application/json");
    request.responseType = "json";
    request.upload.onprogress = (event) => onProgress(event.loaded, event.total);
    request.onabort = () => fail("");
    request.onerror = () => fail("The upload failed: the server is out of reach, or a file cannot be read. Nothing here is lost.");
    request.onload = () => {
      const { response, status } = request;
      if (status === 401) fail("You are signed out. Sign in in another tab, then send this again.");
      else if (response?.go) resolve(response.go);
      else fail(response?.error?.message ?? `The server answered ${status}. Try again.`);
    };
    if (signal.aborted) return fail("");
    signal.onabort = () => request.abort();
    request.send(body);
  });
}
