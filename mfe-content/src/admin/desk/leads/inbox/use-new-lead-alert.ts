import { pageTitle } from '@parkota/api-contract/rules/page-title';
import { useSite } from '@parkota/kit';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { call } from '../../../shared/api/call';
import { POLL_MS } from '../parts';
import { useInboxAddress } from '../url-state';

let audio: AudioContext | undefined;

/** Two rising notes. A browser stays silent until the page has been touched once. */
export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [place, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + place * 0.18;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

const withoutCount = (title: string): string => title.replace(/^\(\d+\) /, '');

/**
 * Puts the screen's name and the number of new leads in the tab's title, and chimes at each arrival and when one more lead waits for an
 * answer. Unlike the list, it looks while hidden.
 */
export function useNewLeadAlert(chimes: boolean): void {
  const [waiting, setWaiting] = useState(0);
  const { key } = useLocation();
  const title = pageTitle(useInboxAddress().isToday ? 'Today' : 'Leads', useSite().name);
  const announce = useEffectEvent(() => chimes && chime());

  useEffect(() => {
    let latest: string | undefined;
    let unanswered = Infinity;
    async function look(): Promise<void> {
      const { items, counts } = await call('GET /api/leads', { query: { view: 'new', limit: 1 } });
      const newest = items[0]?.lastEnquiryAt ?? '';
      const hasWritten = (counts.waiting ?? 0) > unanswered;
      unanswered = counts.waiting ?? 0;
      if (hasWritten || (latest !== undefined && newest > latest)) announce();
      if (latest === undefined || newest > latest) latest = newest;
      setWaiting(counts.new ?? 0);
    }
    // The list says so when the API cannot be reached.
    const lookQuietly = (): void => void look().catch(() => {});
    const timer = setInterval(lookQuietly, POLL_MS);
    lookQuietly();
    return () => clearInterval(timer);
  }, []);

  // The shell writes the title again at each change of address.
  useEffect(() => {
    document.title = (waiting > 0 ? `(${waiting}) ` : '') + title;
    return () => void (document.title = withoutCount(document.title));
  }, [waiting, title, key]);
}
