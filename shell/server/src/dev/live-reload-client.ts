import type { Boot } from '@parkota/contract/shell';

export interface DevState {
  /** The version of each section that the shell now serves. */
  versions: Record<string, string>;
  buildErrors: string[];
  /** Why each section last failed to render. */
  renderErrors: string[];
}

/** Runs in the browser. It is sent there as its own source, so it can use nothing from outside itself. */
export function liveReloadClient(eventsPath: string, bootId: string): void {
  const boot: Boot = JSON.parse(document.getElementById(bootId)?.textContent ?? '');
  const panel = document.createElement('section');
  panel.role = 'alert';
  panel.style.cssText =
    'position:fixed;inset:0;z-index:99;overflow:auto;padding:clamp(16px,4vw,48px);background:#0e1226f7;color:#fff';
  const heading = panel.appendChild(document.createElement('h2'));
  heading.style.color = 'var(--blush)';
  const text = panel.appendChild(document.createElement('pre'));
  text.style.cssText = 'margin-top:20px;font-size:14px;line-height:1.5;white-space:pre-wrap';

  function show(title: string, errors: string[]): void {
    heading.textContent = title;
    text.textContent = errors.join('\n\n');
    if (errors.length > 0) document.body.append(panel);
    else panel.remove();
  }

  const browserErrors = new Set<string>();
  const showBrowserErrors = (): void => show('The page failed in the browser', [...browserErrors]);
  function noteError(error: unknown): void {
    const stack = (error instanceof Error && error.stack) || '';
    browserErrors.add(stack.startsWith(String(error)) ? stack : `${String(error)}\n${stack}`);
    showBrowserErrors();
  }
  addEventListener('error', ({ error, message }) => noteError(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => noteError(reason));
  const close = panel.appendChild(document.createElement('button'));
  close.textContent = 'Close';
  close.style.cssText =
    'margin-top:20px;padding:10px 20px;border:1px solid;border-radius:8px;background:none;color:inherit';
  close.addEventListener('click', () => {
    browserErrors.clear();
    panel.remove();
  });

  function follow({ versions, buildErrors, renderErrors }: DevState): void {
    const isOld =
      boot.sections.length !== Object.keys(versions).length ||
      boot.sections.some(({ name, version }) => versions[name] !== version);
    // A preview shows another version on purpose.
    if (isOld && !document.getElementById('parkota-preview')) location.reload();
    else if (buildErrors.length > 0) show('The build failed', buildErrors);
    else if (boot.target === 'unavailable') show('The page failed on the server', renderErrors);
    else showBrowserErrors();
  }

  // Only while the tab is in view: a browser allows six connections to a site, however many tabs it has.
  let events: EventSource | undefined;
  function listen(): void {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(eventsPath);
    events.addEventListener('message', ({ data }: MessageEvent<string>) => follow(JSON.parse(data)));
  }
  document.addEventListener('visibilitychange', listen);
  listen();
}
