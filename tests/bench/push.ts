// From a sender's call until the push service has the counsellor's push.
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../support/postgres';
import { startPushService } from '../../api/src/testing/push-service';
import { startGraph } from '../../api/src/testing/senders';
import { addSenders } from '../support/senders';
import { PASSWORD, startSite } from '../support/site';
import { inTurns, mapValues, spread } from './figures';

const ROUNDS = 9;
/** Past 30 in ten minutes a person's pushes become summaries, so there are two to share them. */
const COUNSELLORS = ['first', 'second'];

async function measure(settings: Record<string, string>) {
  const [service, graph] = [await startPushService(), await startGraph()];
  const site = await startSite({ ...settings, PUSH_ORIGIN: service.origin, META_GRAPH_ORIGIN: graph.origin });
  try {
    const { publicKey } = await site.api('/api/devices');
    const people = [];
    for (const username of COUNSELLORS) {
      people.push((await site.api('/api/people', { username, password: PASSWORD, role: 'counsellor' })).id);
      const { token } = await site.api('/api/login', { username, password: PASSWORD });
      await fetch(`${site.url}/api/devices`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ name: 'A phone', ...service.subscribe(publicKey).subscription }),
      });
    }
    await site.api('/api/assignment', { rules: [{ people }] }, 'PUT');

    let phone = 9_000_000_000;
    const rounds = await inTurns(
      ROUNDS,
      mapValues(await addSenders(site, graph), (send) => async () => {
        // So that calls fall anywhere between the site's polls, and none rides on the one before.
        await sleep(100 + ((++phone * 137) % 400));
        const began = performance.now();
        await Promise.all([service.nextPush(), send(String(phone))]);
        return performance.now() - began;
      }),
    );
    return mapValues(rounds, spread);
  } finally {
    await Promise.all([site.close(), service.close(), graph.stop()]);
  }
}

export async function benchPush() {
  const postgres = await startPostgres();
  try {
    return {
      "From a sender's call to the push, ms": {
        Embedded: await measure({}),
        Postgres: await measure({ DATABASE_URL: await postgres.newDatabase() }),
      },
    };
  } finally {
    await postgres.close();
  }
}
