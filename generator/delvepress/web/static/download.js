// Fetches a file before saving it, so that the page can say how that went.
import { pageOf, say } from "./notes.js";

/** @param {HTMLAnchorElement} link */
export async function download(link) {
  say(["Making the file…"], true);
  const response = await fetch(link.href);
  if (!response.ok) {
    say([(await pageOf(response)).querySelector(".fault").textContent], true);
    return;
  }
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  const saver = document.createElement("a");
  saver.download = encoded ? decodeURIComponent(encoded[1]) : header.match(/="?([^"]+)/)[1];
  saver.href = URL.createObjectURL(await response.blob());
  saver.click();
  setTimeout(() => URL.revokeObjectURL(saver.href), 60_000);
  say(
    [`“${saver.download}” is in your downloads. ${link.dataset.download}`],
    !!link.dataset.download,
  );
}
