// The choice of language, which is this browser's alone. The server takes it from the address, and keeps it in a cookie.

// It then leaves the address, where it would outrank any later choice.
const address = new URL(location.href);
if (address.searchParams.has("language")) {
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
}

const choice = document.getElementById("language");
if (choice instanceof HTMLSelectElement) {
  choice.value = document.cookie.match(/(?:^|; )pig_language=([\w-]+)/)?.[1] ?? "";
  choice.addEventListener("change", () => {
    const chosen = new URL(location.href);
    chosen.searchParams.set("language", choice.value);
    location.replace(chosen);
  });
}
