import { readAnyBody, readIndianTime, type Sender } from '../sender';
import { fieldsOf } from '../fields/fields-of';
import type { Field } from '../sent-lead';

const KEPT = ['name', 'mobile', 'phone', 'email', 'category', 'company', 'area', 'city', 'pincode'];

/** Justdial calls by GET, with a form or with JSON. */
export const justdial: Sender = {
  async read(call) {
    const given = new Map(
      fieldsOf(await readAnyBody(call)).map(([key, value]) => [key.toLowerCase(), value]),
    );
    const fields = KEPT.map((key): Field => [key, given.get(key) ?? '']);
    // The national register bars sales calls that nobody asked for. This person has asked, so it is only shown.
    if (given.get('dncmobile') === '1') fields.push(['On the Do Not Disturb register', 'Yes']);
    const sentAt = readIndianTime(`${given.get('date')} ${given.get('time')}`);
    return { leads: [{ id: given.get('leadid'), sentAt, source: 'justdial', fields }] };
  },
  thanks: 'RECEIVED',
};
