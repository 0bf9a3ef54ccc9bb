import { recolour } from '@parkota/api-contract/rules/colours';
import type { LoaderArgs, Resource } from '@parkota/contract';
import { awareness } from './awareness';
import { certificates } from './certificates';
import { dusk } from './dusk';
import { flag } from './flag';
import { forensics } from './forensics';
import { lab } from './lab';
import type { SceneName } from './names';
import { operations } from './operations';
import { racks } from './racks';
import { tableTop } from './table-top';

const DRAWINGS: Record<SceneName, string> = {
  dusk,
  lab,
  flag,
  operations,
  forensics,
  'table-top': tableTop,
  racks,
  awareness,
  certificates,
};

/** The scenes are drawn on the server, so that a visitor downloads pictures and not the code behind them. */
export async function resource({ params, site }: LoaderArgs): Promise<Resource> {
  const [, drawing] = Object.entries(DRAWINGS).find(([name]) => `${name}.svg` === params.file) ?? [];
  return drawing
    ? { type: 'image/svg+xml', body: recolour(drawing, site.palette) }
    : { type: 'text/plain', body: 'There is no such scene.', status: 404 };
}
