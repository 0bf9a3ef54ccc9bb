import { z } from 'zod';
import { isSameSecret } from '../../platform/same-secret';
import { readJson, type Sender } from '../sender';
import type { Field } from '../sent-lead';

const text = z.string().optional().catch(undefined);
const keyed = z.object({ google_key: z.string() });
const sentLead = z.object({
  lead_id: text,
  campaign_id: text,
  gcl_id: text,
  is_test: z.boolean().nullish(),
  user_column_data: z.array(z.object({ column_id: text, column_name: text, string_value: text })).default([]),
});

/** These are read by their ids. Any other is a question, which reads better in its own words. */
const CONTACT_COLUMN = /^(FULL_NAME|FIRST_NAME|LAST_NAME|EMAIL|PHONE_NUMBER|WORK_EMAIL|WORK_PHONE)$/;

/** Google Ads lead forms. It never tries again after a 4xx, so only a wrong key gets one. */
export const google: Sender = {
  isGenuine({ body }, { secret }) {
    try {
      return isSameSecret(keyed.parse(readJson(body)).google_key, secret);
    } catch {
      return body.includes(`"${secret}"`);
    }
  },
  read({ body }) {
    const sent = sentLead.parse(readJson(body));
    if (sent.is_test) return { isTest: true };
    const fields = sent.user_column_data.map(
      ({ column_id: id = '', column_name: words, string_value: value = '' }): Field => [
        words && !CONTACT_COLUMN.test(id) ? words : id.toLowerCase(),
        value,
      ],
    );
    return {
      leads: [
        {
          id: sent.lead_id,
          source: 'google-ads',
          utm: { campaign: sent.campaign_id },
          fields: [...fields, ['gclid', sent.gcl_id ?? '']],
        },
      ],
    };
  },
  thanks: {},
};
