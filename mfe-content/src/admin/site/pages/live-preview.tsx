import type { FrameMessage, FramePlace } from '@parkota/api-contract/rules/draft-frame';
import { Actions, Button, Icon, useSite } from '@parkota/kit';
import { Monitor, Search, Smartphone } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { SearchResult, type Listing } from '../../shared/editor/search-result';
import { Hint } from '../../shared/form/notes';
import { asText } from '../../shared/form/schema';

const WIDTHS = [
  { label: 'Phone', icon: Smartphone, width: 360 },
  { label: 'Desktop', icon: Monitor, width: 1280 },
];

const Choices = styled(Actions)`
  gap: 4px;
  button {
    min-height: 44px;
    padding-inline: 12px;
  }
  [aria-pressed='true'] {
    background: var(--dune);
  }
  p {
    margin-left: auto;
  }
`;

const Stage = styled.div`
  position: relative;
  flex: 1;
  overflow: hidden;
  border-radius: var(--radius-card);
  background: var(--ink);
  box-shadow: 0 0 0 1px var(--line);
  iframe {
    position: absolute;
    top: 0;
    left: 50%;
    border: 0;
    background: var(--sand);
    transform-origin: top;
  }
  figure {
    position: absolute;
    inset: 0;
  }
  iframe[aria-hidden] {
    visibility: hidden;
  }
`;

interface LivePreviewProps {
  address: string;
  /** Its public address, if search engines can list it. */
  listedAt?: string | null;
  /** The page is loaded again when this changes. */
  version: number;
  /** Called with the words that were tapped on the page. */
  onPoint: (words: string) => void;
}

/** The real page. Each new version loads unseen, and takes the last one's place and scroll, so nothing flickers. */
export function LivePreview({ address, listedAt, version, onPoint }: LivePreviewProps): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const place = useRef<FramePlace>(undefined);
  const { url, adminUrl } = useSite();
  const [width, setWidth] = useState(360);
  const [listing, setListing] = useState<Listing>();
  const [showsListing, setShowsListing] = useState(false);
  const [room, setRoom] = useState(0);
  const [shown, setShown] = useState<number>();
  const [loading, setLoading] = useState(version);
  // One at a time, or steady typing on a slow line would never let one finish.
  if (shown === loading && version !== loading) setLoading(version);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width ?? 0));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    function hear({ source, data }: MessageEvent<FrameMessage | null>): void {
      // A section's code runs in the frame, so what it says is only ever a place or plain words.
      const frames = [...(stage.current?.querySelectorAll('iframe') ?? [])];
      const from = frames.findIndex(({ contentWindow }) => contentWindow === source);
      if (from < 0 || typeof data !== 'object' || !data) return;
      // A new version gives its title while it is still loading unseen, as the second frame.
      if ('title' in data) setListing({ title: asText(data.title), description: asText(data.description) });
      else if (from > 0) return;
      else if ('place' in data) place.current = data.place;
      else if (typeof data.tapped === 'string') onPoint(data.tapped);
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, [onPoint]);

  function takeOver(frame: HTMLIFrameElement): void {
    if (place.current) frame.contentWindow?.postMessage({ place: place.current }, '*');
    setShown(loading);
  }

  // The frame's script shows the part that the frame is named after.
  const [path, fragment] = address.split('#');
  const scale = Math.min(1, (room || width) / width);
  const style = { width, height: `${100 / scale}%`, transform: `translateX(-50%) scale(${scale})` };
  return (
    <>
      <Choices>
        {WIDTHS.map((choice) => (
          <Button
            key={choice.label}
            $look="quiet"
            aria-pressed={!showsListing && choice.width === width}
            onClick={() => {
              setWidth(choice.width);
              setShowsListing(false);
            }}
          >
            <Icon icon={choice.icon} /> {choice.label}
          </Button>
        ))}
        {listedAt && (
          <Button $look="quiet" aria-pressed={showsListing} onClick={() => setShowsListing(true)}>
            <Icon icon={Search} /> Google
          </Button>
        )}
        <Hint>Tap words to edit them</Hint>
      </Choices>
      <Stage ref={stage}>
        {[...new Set([shown ?? loading, loading])].map((each) => (
          <iframe
            key={each}
            src={adminUrl ? url + path : path}
            name={fragment}
            title="The page as it will look"
            style={style}
            // oxlint-disable-next-line react/iframe-missing-sandbox -- it is our own page, and only its forms are stopped
            sandbox="allow-scripts allow-same-origin"
            aria-hidden={shown !== undefined && each !== shown ? true : undefined}
            onLoad={({ currentTarget }) => each !== shown && takeOver(currentTarget)}
          />
        ))}
        {showsListing && listing && listedAt && <SearchResult {...listing} path={listedAt} />}
      </Stage>
    </>
  );
}
