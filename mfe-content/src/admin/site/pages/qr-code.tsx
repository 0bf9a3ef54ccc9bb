import { Button, Icon } from '@parkota/kit';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { renderSVG } from 'uqr';
import { saveFile } from '../../shared/api/download';

/** Sharp at 17 cm across, at 300 dots to the inch. */
const PIXELS = 2000;

const Row = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 160px) auto;
  justify-content: start;
  align-items: center;
  gap: 8px;
  img {
    width: 100%;
    aspect-ratio: 1;
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
  }
  div {
    display: grid;
    justify-items: start;
  }
`;

async function savePng(src: string, name: string): Promise<void> {
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  canvas.getContext('2d')?.drawImage(picture, 0, 0, PIXELS, PIXELS);
  canvas.toBlob((png) => png && saveFile(png, `${name}.png`));
}

export function QrCode({ link, name }: { link: string; name: string }): ReactNode {
  // A reader needs a margin of four squares. Firefox draws an SVG on a canvas only if it states its size.
  const svg = renderSVG(link, { ecc: 'M', border: 4 }).replace(
    '<svg',
    `<svg width="${PIXELS}" height="${PIXELS}" shape-rendering="crispEdges"`,
  );
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return (
    <Row>
      <img src={src} alt="QR code of the link" />
      <div>
        <Button $look="quiet" onClick={() => void savePng(src, name)}>
          <Icon icon={Download} /> Save as PNG
        </Button>
        <Button
          $look="quiet"
          onClick={() => saveFile(new Blob([svg], { type: 'image/svg+xml' }), `${name}.svg`)}
        >
          <Icon icon={Download} /> Save as SVG
        </Button>
      </div>
    </Row>
  );
}
