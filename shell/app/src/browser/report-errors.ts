import { BROWSER_ERRORS_PATH, type BootSection } from '@parkota/contract/shell';

/** Tells our own server of a tab's first few errors. It finds whose they are, and takes out the address's query. */
export function reportErrors(sections: BootSection[]): void {
  let left = 5;
  function send(error: unknown): void {
    if (!(error instanceof Error) || left-- <= 0) return;
    let { message } = error;
    const stack = (error.stack ?? '').replace(message, '').slice(0, 4000);
    for (const { value } of document.querySelectorAll<HTMLInputElement>('input,textarea')) {
      if (value.length > 2) message = message.replaceAll(value.trim(), '…');
    }
    const report = { url: location.href, message: message.slice(0, 1000), stack, sections };
    navigator.sendBeacon(BROWSER_ERRORS_PATH, JSON.stringify(report));
  }
  addEventListener('error', ({ error }) => send(error));
  addEventListener('unhandledrejection', ({ reason }) => send(reason));
}
