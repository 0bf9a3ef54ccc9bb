// Random sequences of the desk's operations, through the API. MODEL_RUNS and MODEL_SEED ask for more, or for others.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { useWhatsapp } from '../testing/chats';
import { useTestApi } from '../testing/test-api';
import { BY_NAME } from '../testing/desk-model/command';
import { COMMANDS } from '../testing/desk-model/commands';
import { DEAL_COMMANDS } from '../testing/desk-model/deal-commands';
import { DEMO_COMMANDS } from '../testing/desk-model/demo-commands';
import { openDesk } from '../testing/desk-model/desk';
import { FEE_COMMANDS } from '../testing/desk-model/fee-commands';
import { PLAN_COMMANDS } from '../testing/desk-model/plan-commands';
import { THREAD_COMMANDS } from '../testing/desk-model/thread-commands';
import { whatsappCommands } from '../testing/desk-model/whatsapp-commands';

const api = useTestApi({ rateLimits: false });
const WHATSAPP_COMMANDS = whatsappCommands(useWhatsapp(api));
const { MODEL_RUNS = '12', MODEL_SEED = '20270101' } = process.env;
const MOST_EXTRA_RUNS = 40;
/** How many times as likely a missed command is in an extra run. */
const FAVOUR = 10;

test(
  'no sequence of work at the desk loses an enquiry or a message, forgets a lead, changes a bystander, or miscounts a seat or a rupee',
  async () => {
    const desk = await openDesk(api);
    const propertyWith = (favoured) =>
      fc.asyncProperty(
        fc.commands(
          [
            ...favoured,
            ...COMMANDS,
            ...DEAL_COMMANDS,
            ...DEMO_COMMANDS,
            ...FEE_COMMANDS,
            ...FEE_COMMANDS,
            ...WHATSAPP_COMMANDS,
            ...THREAD_COMMANDS,
            ...PLAN_COMMANDS,
          ],
          {
            maxCommands: 50,
            size: 'max',
          },
        ),
        (commands) => fc.asyncModelRun(async () => ({ model: await desk.reset(), real: desk }), commands),
      );
    const run = (numRuns, seed, favoured = []) =>
      fc.assert(propertyWith(favoured), { numRuns, seed, includeErrorInReport: true });
    await run(Number(MODEL_RUNS), Number(MODEL_SEED));
    // A command that is never carried out checks nothing, and some have few occasions.
    const missed = () => [...BY_NAME.keys()].filter((name) => !desk.carriedOut.has(name));
    for (let extra = 1; extra <= MOST_EXTRA_RUNS && missed().length > 0; extra++) {
      const favoured = missed().flatMap((name) => Array(FAVOUR).fill(BY_NAME.get(name)));
      await run(1, Number(MODEL_SEED) + extra, [...favoured, ...COMMANDS]);
    }
    expect(missed()).toEqual([]);
  },
  (Number(MODEL_RUNS) + MOST_EXTRA_RUNS) * 20_000,
);
