// Keeps what is typed in a box while the tab is open, since the server's pages are never cached.
const key = `draft ${location.pathname}`;

// A browser may refuse storage, or have none left. The box works without it.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export function keepDraft(box) {
  box.value ||= attempt(() => sessionStorage.getItem(key)) ?? history.state?.sent ?? "";
  box.addEventListener("input", () => {
    if (history.state) history.replaceState(null, "");
    attempt(() => (box.value ? sessionStorage.setItem(key, box.value) : sessionStorage.removeItem(key)));
  });
}

// Text that was sent comes back with Back, but not on a new visit.
export function retireDraft(box) {
  attempt(() => sessionStorage.removeItem(key));
  attempt(() => history.replaceState({ sent: box.value }, ""));
}
