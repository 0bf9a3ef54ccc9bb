/** The one script that a page fetches for itself once it works. */
export const VITALS_SCRIPT = /\/assets\/shell\/vitals\.\w+\.js$/;

/** Answers with a function that reads the code of every script that the page has asked for so far. */
export function watchScripts(page) {
  const addresses = [];
  page.on('request', (request) => request.url().endsWith('.js') && addresses.push(request.url()));
  const read = async (address) => (await fetch(address)).text();
  return async () => (await Promise.all(addresses.map(read))).join();
}
