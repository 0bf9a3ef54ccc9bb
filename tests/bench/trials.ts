// Cached pages while a trial runs, against their usual rate.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pack, unpack, upload } from '../support/releases';
import { ROOT, startSite } from '../support/site';
import { inTurns, spread, times } from './figures';
import { get, runLoad } from './load';

const [ROUNDS, SECONDS] = [7, 2];
const BROWSER = 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36';

const homePage = (cookie?: string) =>
  get('/').replace(/\r\n$/, `User-Agent: ${BROWSER}\r\n${cookie ? `Cookie: ${cookie}\r\n` : ''}\r\n`);

/** One server, whose trial starts and ends in each round, so that all three figures are of the same process. */
export async function benchTrials() {
  const site = await startSite();
  try {
    const files = await unpack(await readFile(join(ROOT, 'mfe-marketing/dist/release.tgz')));
    const archive = await pack(new Map([...files, ['web/staged.txt', 'Another version.']]));
    const trial = async () => (await site.api('/api/site')).trial;

    async function rateOf(requests: string[], sent = 0) {
      const load = { port: Number(site.env.PORT), next: () => requests[sent++ % requests.length] };
      await runLoad({ ...load, seconds: 0.3 });
      return (await runLoad({ ...load, seconds: SECONDS })).perSecond;
    }

    const { usual, ...during } = await inTurns(ROUNDS, {
      async usual() {
        if (await trial()) await site.api('/_parkota/releases/marketing/rollback', {});
        return rateOf([homePage()]);
      },
      async 'Visitors who arrive, and are given a side'() {
        const { share, message } = await upload(site, 'marketing', archive, { share: 50 });
        if (share !== 50) throw new Error(message);
        return rateOf([homePage()]);
      },
      async 'Visitors who have a side'() {
        const { id } = await trial();
        return rateOf(['old', 'new'].map((side) => homePage(`parkota_side=${side}-${id}`)));
      },
    });
    const rows = Object.entries(during).map(([name, rates]) => [
      name,
      { 'A second': spread(rates), 'Times usual': times(rates, usual) },
    ]);
    return {
      'Cached pages in a trial': { 'No trial': { 'A second': spread(usual) }, ...Object.fromEntries(rows) },
    };
  } finally {
    await site.close();
  }
}
