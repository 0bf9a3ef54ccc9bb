import { BOOT_ELEMENT_ID, LINKS_ELEMENT_ID, pathOf, type NextPage } from '@parkota/contract/shell';
import { watchVisit } from './count-visits';
import { rememberFirstTouch } from './first-touch';
import { returnAfterLoad } from './place';
import { takeReload, watchForPrunedFiles } from './pruned-files';
import { reportErrors } from './report-errors';
import { SCRIPT_DID_NOT_ARRIVE } from './sections';
import { takeOver } from './take-over';
import { createViews } from './views';

/** Lets the browser answer the visitor. Not a timer, which a tab in the background would hold up. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => Object.assign(port1, { onmessage: resolve }));
}

/** Until this is done, and if it never is, the server's page works by its links and forms alone. */
async function start(page: NextPage): Promise<void> {
  const { target, formResult = null } = page.boot;
  await nextTask();
  const touch = rememberFirstTouch(formResult);
  const countPage = watchVisit(typeof target === 'object' ? pathOf(target) : '', touch, page.boot);
  const views = createViews(page);
  const firstView = { ...(await views.first()), formResult };
  // The answer to a form's post stands at another address than its page, and a reload there would repeat it.
  if (formResult) history.replaceState(null, '', (firstView.path || '/') + location.hash);

  // In this file, but run in a task of its own, so that starting is several short waits and no long one.
  await nextTask();
  const { hydrateRoot } = await import(/* webpackMode: "eager" */ 'react-dom/client');
  takeOver(hydrateRoot, { views, firstView, touch, countPage });
}

// A browser without these is older than any that the scripts are made for, and keeps the plain page.
if ('HTMLDialogElement' in window && 'hasOwn' in Object) {
  const [boot, links] = [BOOT_ELEMENT_ID, LINKS_ELEMENT_ID].map((id) =>
    JSON.parse(document.getElementById(id)?.textContent ?? ''),
  );
  returnAfterLoad();
  watchForPrunedFiles();
  reportErrors(boot.sections);
  start({ boot, links }).catch(async (error: unknown) => {
    // Reloading the answer to a form's post would send the form again.
    if (!boot.formResult && (await takeReload())) location.reload();
    else if (error instanceof Error && error.name === SCRIPT_DID_NOT_ARRIVE) console.error(error);
    else reportError(error);
  });
}
