// Who on the staff is told of what happens to a lead.
import { readDeskSettings } from '../leads/desk-settings';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Reaction } from '../platform/outbox/events';
import { readMail } from './mail/settings';
import { queueDeliveries } from './queue';
import { listStaff, mailTo, pushTo, TEAM_MAIL, waysToReach, type StaffMember, type Way } from './staff';
import { queueAlerts } from './summaries';
import type { AlertKind } from './tables';

interface Subject {
  enquiryId: string;
  leadId: number;
  assigneeId: number | null;
}

interface Audience {
  staff: StaffMember[];
  /** In lower case. */
  teamAddresses: string[];
}

const ofOwner = ({ staff }: Audience): Way[] =>
  staff.filter(({ role }) => role === 'owner').flatMap(waysToReach);

function subjects(
  transaction: Db,
  by: 'enquiries.id' | 'leads.id',
  ids: (string | number)[],
): Promise<Subject[]> {
  return transaction
    .selectFrom('enquiries')
    .innerJoin('leads', 'leads.id', 'enquiries.leadId')
    .select(['enquiries.id as enquiryId', 'leads.id as leadId', 'assigneeId'])
    .where(by, 'in', ids)
    .where('spamReason', 'is', null)
    .orderBy('serial')
    .execute();
}

/** Each lead with its latest enquiry. */
async function leadsOf(transaction: Db, events: { leadId: number }[]): Promise<Subject[]> {
  if (events.length === 0) return [];
  const ids = events.map(({ leadId }) => leadId);
  return [
    ...new Map((await subjects(transaction, 'leads.id', ids)).map((one) => [one.leadId, one])).values(),
  ];
}

async function alert(
  transaction: Db,
  { config, jobs }: Context,
  kind: AlertKind,
  about: Subject[],
  waysFor: (audience: Audience, assignee: StaffMember | undefined, subject: Subject) => Way[],
): Promise<void> {
  if (about.length === 0) return;
  const mail = await readMail({ config, db: transaction });
  const staff = await listStaff(transaction);
  const audience = { staff, teamAddresses: mail?.to.map(({ address }) => address.toLowerCase()) ?? [] };
  const alerts = about.flatMap((subject) =>
    waysFor(
      audience,
      staff.find(({ id }) => id === subject.assigneeId),
      subject,
    )
      .filter(({ channel }) => mail ?? channel !== 'mail')
      .map((way) => ({ ...way, kind, enquiryId: subject.enquiryId })),
  );
  await queueAlerts(transaction, jobs, alerts);
}

/** Whoever adds a walk-in has spoken to them, so nobody is told of one. */
const ofEnquiries: Reaction<'enquiry-received'> = {
  name: 'alert-of-enquiries',
  title: 'Telling staff of a new enquiry',
  to: 'enquiry-received',
  async run(transaction, context, events) {
    const ids = events.filter(({ channel }) => channel !== 'walk-in').map(({ enquiryId }) => enquiryId);
    if (ids.length === 0) return;
    const about = await subjects(transaction, 'enquiries.id', ids);
    if (context.config.webhook) {
      await queueDeliveries(
        transaction,
        context.jobs,
        about.map(({ enquiryId }) => ({ channel: 'webhook', kind: 'enquiry', enquiryId })),
      );
    }
    const { counsellorsSeeAll } = await readDeskSettings(transaction);
    await alert(transaction, context, 'enquiry', about, ({ staff, teamAddresses }, assignee) => {
      if (!assignee || assignee.isAway) {
        const onDuty = staff.filter(({ role, isAway }) => !isAway && (role === 'owner' || counsellorsSeeAll));
        const owners = staff.filter(({ role }) => role === 'owner');
        return [TEAM_MAIL, ...(onDuty.length > 0 ? onDuty : owners).flatMap(pushTo)];
      }
      const readsTeamMail = teamAddresses.includes(assignee.email?.toLowerCase() ?? '');
      return [TEAM_MAIL, ...pushTo(assignee), ...(readsTeamMail ? [] : mailTo(assignee))];
    });
  },
};

/** When a colleague hands a lead over. One that a rule gives is told of as an enquiry, and an import tells nobody. */
const ofHandovers: Reaction<'lead-changed'> = {
  name: 'alert-of-handovers',
  title: 'Telling a counsellor of a lead that was handed over',
  to: 'lead-changed',
  async run(transaction, context, events) {
    const handed = events.filter(({ kind, value, detail }) => kind === 'assignee' && value && !detail);
    const givers = new Map(handed.map(({ leadId, authorId }) => [leadId, authorId]));
    await alert(
      transaction,
      context,
      'assigned',
      await leadsOf(transaction, handed),
      (_, assignee, { leadId }) =>
        assignee && assignee.id !== givers.get(leadId) ? [...pushTo(assignee), ...mailTo(assignee)] : [],
    );
  },
};

const ofLateLeads: Reaction<'lead-late'> = {
  name: 'alert-of-late-leads',
  title: 'Telling you of a late lead',
  to: 'lead-late',
  run: async (transaction, context, events) =>
    alert(transaction, context, 'late', await leadsOf(transaction, events), ofOwner),
};

/** The owner is reminded in place of a counsellor who is away or cannot be reached. */
const ofFollowUps: Reaction<'follow-up-due'> = {
  name: 'alert-of-follow-ups',
  title: 'Reminding staff of a follow-up',
  to: 'follow-up-due',
  run: async (transaction, context, events) =>
    alert(transaction, context, 'reminder', await leadsOf(transaction, events), (audience, assignee) => {
      const ways = assignee && !assignee.isAway ? waysToReach(assignee) : [];
      const canBeReached = ways.some(
        ({ channel }) => channel === 'push' || audience.teamAddresses.length > 0,
      );
      return canBeReached ? ways : ofOwner(audience);
    }),
};

const ofPassedWalkIns: Reaction<'walk-in-passed-on'> = {
  name: 'alert-of-walk-ins',
  title: 'Telling a counsellor of a walk-in whom a colleague added',
  to: 'walk-in-passed-on',
  async run(transaction, context, events) {
    const about = await subjects(
      transaction,
      'enquiries.id',
      events.map(({ enquiryId }) => enquiryId),
    );
    await alert(transaction, context, 'enquiry', about, (audience, assignee) => {
      const ways = assignee && !assignee.isAway ? waysToReach(assignee) : [];
      return ways.length > 0 ? ways : ofOwner(audience);
    });
  },
};

export const ALERTS: Reaction[] = [ofEnquiries, ofHandovers, ofLateLeads, ofFollowUps, ofPassedWalkIns];
