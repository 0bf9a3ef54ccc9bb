import { expect, test } from '@jest/globals';
import { newPhone } from '../testing/desk';
import { useSources } from '../testing/sources';
import { useTestApi } from '../testing/test-api';
import { consentingWins } from './advertisers/consenting-wins';

const api = useTestApi();
const { meta, addSource, enquiriesOf, metaCall, newId } = useSources(api);

test.each([
  ['has no optional box', [[]], undefined, true],
  ['has its box ticked', [['1']], 'Ticked', true],
  ['has its box empty', [['']], 'Left empty', false],
  ['has one of two boxes empty', [[true, false]], 'Left empty', false],
  ['was ticked once, and left empty later', [['1'], ['']], 'Left empty', false],
  ['was left empty once, and ticked later', [[''], ['1']], 'Ticked', true],
])('whether Meta may hear of a win, when its form %s', async (_case, fillings, shown, isTold) => {
  await api.db
    .updateTable('advertiserSettings')
    .set({ metaFormsAskSince: new Date(0) })
    .execute();
  const [source, phone] = [await addSource('meta'), newPhone()];
  for (const [turn, ticks] of fillings.entries()) {
    const id = meta.graph.addLead(newId(), phone, 'Asha Meena', {
      created_time: new Date(Date.now() - (9 - turn) * 60_000).toISOString(),
      custom_disclaimer_responses: ticks.map((is_checked, at) => ({
        checkbox_key: `optional_${at}`,
        is_checked,
      })),
    });
    await metaCall(source, [id]).then(api.runJobs);
  }
  const [{ leadId, extra }] = await enquiriesOf(phone);
  const before = (await consentingWins(api.db, 'meta')).length;
  await api.owner.patch(`/api/leads/${leadId}`, { status: 'won' });
  const added = (await consentingWins(api.db, 'meta')).length - before;
  expect([extra['Consent box'], added]).toEqual([shown, Number(isTold)]);
});
