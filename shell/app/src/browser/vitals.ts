// A script of its own, which is fetched once the page works. The browser has kept what happened before it came.
import { BOOT_ELEMENT_ID, pathOf, type Boot } from '@parkota/contract/shell';
import { onCLS, onINP, onLCP } from 'web-vitals';

const { target, sections }: Boot = JSON.parse(document.getElementById(BOOT_ELEMENT_ID)?.textContent ?? '');

// A document has one set of vitals, so they count for the release of its first page.
if (typeof target === 'object') {
  const { section } = target;
  const version = sections.find(({ name }) => name === section)?.version;
  let vitals: Record<string, number> = {};
  for (const watch of [onLCP, onINP, onCLS]) {
    watch(({ name, value }) => void (vitals[name.toLowerCase()] = value), { reportAllChanges: true });
  }

  const send = (): void => {
    if (Object.keys(vitals).length === 0) return;
    navigator.sendBeacon('/api/visits', JSON.stringify({ page: pathOf(target), section, version, vitals }));
    vitals = {};
  };
  // The library listens in the capturing phase, so by now it has given its last values.
  addEventListener('visibilitychange', () => document.visibilityState === 'hidden' && send());
}
