import { plainLabel } from '../../leads/labels/label-reader';
import { isAboutTheCall } from '../fields/about-the-call';
import { peopleIn } from '../fields/people-in';
import { digestOf, readAnyBody, type Sender } from '../sender';
import type { Field, SentLead } from '../sent-lead';
import type { SourceRow } from '../tables';

const ABOUT_THE_LEAD =
  /^(id|leadid|outsideid|(utm)?(source|campaign)|campaignname|utm(medium|term|content))$/;

/** `utm.medium` is `utm_medium`. */
function keyOf([label, , within = []]: Field): string {
  const around = within.at(-1) ?? '';
  return plainLabel(((/^(?:utm|campaign)$/i.test(around) ? around : '') + label).slice(0, 200));
}

function toLead(sent: Field[], source: SourceRow): SentLead {
  const all = sent.filter(([, value]) => value !== source.secret);
  const given = new Map(all.toReversed().map((field) => [keyOf(field), field[1].trim() || undefined]));
  const fields = all.filter((field) => !ABOUT_THE_LEAD.test(keyOf(field)));
  const leadId = given.get('leadid') ?? given.get('outsideid');
  const id = leadId ?? given.get('id');
  // A plain id may be a form's, which is the same for everyone who fills it in, and each time.
  const telling = fields.filter(
    (field) => !isAboutTheCall(field) && (!leadId || /mail|phone|mobile|tel|contact/i.test(field[0])),
  );
  return {
    id: id && `${source.id}:${digestOf(JSON.stringify(telling.map(([, value]) => value).toSorted()))}:${id}`,
    source: given.get('utmsource') ?? given.get('source') ?? source.name,
    utm: {
      source: given.get('utmsource'),
      medium: given.get('utmmedium'),
      campaign: given.get('utmcampaign') ?? given.get('campaign') ?? given.get('campaignname'),
      term: given.get('utmterm'),
      content: given.get('utmcontent'),
    },
    fields,
  };
}

/** Anything that can post JSON or a form: one lead, or a list of them. */
export const generic: Sender = {
  read: async (call, source) => ({
    leads: peopleIn(await readAnyBody(call)).map((fields) => toLead(fields, source)),
  }),
  thanks: { received: true },
};
