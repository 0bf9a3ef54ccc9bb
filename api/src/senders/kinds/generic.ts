import { digestOf, readAnyBody, type Sender } from '../sender';
import { fieldsOf, plainLabel, type SentLead } from '../sent-lead';
import type { SourceRow } from '../tables';

const ABOUT_THE_LEAD = /^(id|leadid|outsideid|(utm)?(source|campaign)|utm(medium|term|content))$/;

function toLead(sent: unknown, source: SourceRow): SentLead {
  const all = fieldsOf(sent).filter(([, value]) => value !== source.secret);
  const given = new Map(
    all.toReversed().map(([label, value]) => [plainLabel(label), value.trim() || undefined]),
  );
  const fields = all.filter(([label]) => !ABOUT_THE_LEAD.test(plainLabel(label)));
  const leadId = given.get('leadid') ?? given.get('outsideid');
  const id = leadId ?? given.get('id');
  // A plain id may be a form's, which is the same for everyone who fills it in, and each time.
  const telling = leadId ? fields.filter(([label]) => /mail|phone|mobile|tel|contact/i.test(label)) : fields;
  return {
    id: id && `${source.id}:${digestOf(JSON.stringify(telling.map(([, value]) => value).toSorted()))}:${id}`,
    source: given.get('utmsource') ?? given.get('source') ?? source.name,
    utm: {
      source: given.get('utmsource'),
      medium: given.get('utmmedium'),
      campaign: given.get('utmcampaign') ?? given.get('campaign'),
      term: given.get('utmterm'),
      content: given.get('utmcontent'),
    },
    fields,
  };
}

/** Anything that can post JSON or a form: one lead, or a list of them. */
export const generic: Sender = {
  read: async (call, source) => ({
    leads: [await readAnyBody(call)].flat().map((sent) => toLead(sent, source)),
  }),
  thanks: { received: true },
};
