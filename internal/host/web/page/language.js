// The choice of language, which is this browser's alone. The server reads it from a cookie.

const cookie = "pig_language";
const aYear = 365 * 24 * 60 * 60;

const choice = document.getElementById("language");
if (choice instanceof HTMLSelectElement) {
  choice.value = document.cookie.match(new RegExp(`(?:^|; )${cookie}=([\\w-]+)`))?.[1] ?? "";
  choice.addEventListener("change", () => {
    document.cookie = `${cookie}=${choice.value}; path=/; max-age=${choice.value ? aYear : 0}; samesite=lax`;
    location.reload();
  });
}
