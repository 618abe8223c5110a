// The choice of language, which is this browser's alone. The server reads it from a cookie.

const cookie = "pig_language";
const aYear = 365 * 24 * 60 * 60;

/** @param {string} tag empty for the browser's own */
function remember(tag) {
  document.cookie = `${cookie}=${tag}; path=/; max-age=${tag ? aYear : 0}; samesite=lax`;
}

// A language in the address counts as a choice from the list. It then leaves the address, where it would outrank any later one.
const address = new URL(location.href);
if (address.searchParams.has("language")) {
  remember(document.documentElement.lang);
  address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
}

const choice = document.getElementById("language");
if (choice instanceof HTMLSelectElement) {
  choice.value = document.cookie.match(new RegExp(`(?:^|; )${cookie}=([\\w-]+)`))?.[1] ?? "";
  choice.addEventListener("change", () => {
    remember(choice.value);
    location.reload();
  });
}
