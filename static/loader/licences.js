// Shows the licences over the hub. As a page of their own they would be a dead end in an installed
// copy, which has no Back button on an iPhone.

const dialog = () => document.querySelector(".hub dialog");

function write(lang, textContent) {
  Object.assign(dialog().querySelector("pre"), { lang, textContent });
}

async function open(url) {
  write("id", "Memuat…");
  dialog().showModal();
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  write("en", await response.text());
}

document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href="licences.txt"]');
  if (event.target.closest(".hub dialog button")) dialog().close();
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return; // a new tab or window
  event.preventDefault();
  open(link.href).catch(() => write("id", "Lisensi gagal diunduh. Cek internetmu, lalu coba lagi."));
});
addEventListener("papan:screen", () => dialog().close());
