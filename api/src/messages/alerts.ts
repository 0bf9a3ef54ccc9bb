// Who on the staff is told of what happens to a lead.
import { readDeskSettings } from '../leads/desk-settings';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Reaction } from '../platform/outbox/events';
import type { Channel, Site } from './channel';
import { CHANNELS } from './channels';
import { queueDeliveries } from './queue';
import {
  hasTeamInbox,
  listStaff,
  ownWays,
  teamWay,
  waysToOwners,
  waysToReach,
  type StaffMember,
  type Way,
} from './staff';
import { queueAlerts, type Alert } from './summaries';
import type { AlertKind } from './tables';

interface Subject {
  enquiryId: string;
  leadId: number;
  assigneeId: number | null;
}

interface Audience {
  staff: StaffMember[];
  /** Those that are set up. */
  channels: Channel[];
}

type Routing = (audience: Audience, assignee: StaffMember | undefined, subject: Subject) => Way[];

async function audienceOf(transaction: Db, { config }: Context): Promise<Audience> {
  const channels: Channel[] = [];
  for (const channel of Object.values(CHANNELS))
    if (await channel.isSetUp({ config, db: transaction })) channels.push(channel);
  return { staff: await listStaff(transaction), channels };
}

const toOwners = ({ staff, channels }: Audience): Way[] => waysToOwners(staff, channels);

/** The owner is told in place of a counsellor who is away or cannot be reached. */
function toAssigneeOrOwners(audience: Audience, assignee: StaffMember | undefined): Way[] {
  const ways = assignee && !assignee.isAway ? waysToReach(assignee, audience.channels) : [];
  return ways.length > 0 ? ways : toOwners(audience);
}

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

function alertsOf(audience: Audience, kind: AlertKind, about: Subject[], waysFor: Routing): Alert[] {
  return about.flatMap((subject) => {
    const assignee = audience.staff.find(({ id }) => id === subject.assigneeId);
    return waysFor(audience, assignee, subject).map((way) => ({
      ...way,
      kind,
      enquiryId: subject.enquiryId,
    }));
  });
}

async function alert(
  transaction: Db,
  context: Context,
  kind: AlertKind,
  about: Subject[],
  waysFor: Routing,
): Promise<void> {
  if (about.length === 0) return;
  const audience = await audienceOf(transaction, context);
  await queueAlerts(transaction, context.jobs, alertsOf(audience, kind, about, waysFor));
}

/** Every enquiry goes to the team's inboxes. Nobody is sent a copy of their own of what they will read there. */
async function routingOfEnquiries(site: Site, { staff, channels }: Audience): Promise<Routing> {
  const { counsellorsSeeAll } = await readDeskSettings(site.db);
  const onDuty = staff.filter(({ role, isAway }) => !isAway && (role === 'owner' || counsellorsSeeAll));
  const atTheDesk = onDuty.length > 0 ? onDuty : staff.filter(({ role }) => role === 'owner');
  const team = channels.filter(hasTeamInbox).map(teamWay);
  const personal = channels.filter((channel) => !hasTeamInbox(channel));
  const readers = new Map<Channel, number[] | undefined>();
  for (const channel of channels) readers.set(channel, await channel.teamInboxReaders?.(site));

  return (_, assignee) => {
    if (!assignee || assignee.isAway) return [...team, ...atTheDesk.flatMap((one) => ownWays(one, personal))];
    const unread = channels.filter((channel) => !readers.get(channel)?.includes(assignee.id));
    return [...team, ...ownWays(assignee, unread)];
  };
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
    const audience = await audienceOf(transaction, context);
    for (const { name } of audience.channels.filter(({ getsEveryEnquiry }) => getsEveryEnquiry)) {
      await queueDeliveries(
        transaction,
        context.jobs,
        about.map(({ enquiryId }) => ({ channel: name, kind: 'enquiry', enquiryId })),
      );
    }
    const routing = await routingOfEnquiries({ config: context.config, db: transaction }, audience);
    await queueAlerts(transaction, context.jobs, alertsOf(audience, 'enquiry', about, routing));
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
      ({ channels }, assignee, { leadId }) =>
        assignee && assignee.id !== givers.get(leadId) ? ownWays(assignee, channels) : [],
    );
  },
};

const ofLateLeads: Reaction<'lead-late'> = {
  name: 'alert-of-late-leads',
  title: 'Telling you of a late lead',
  to: 'lead-late',
  run: async (transaction, context, events) =>
    alert(transaction, context, 'late', await leadsOf(transaction, events), toOwners),
};

const ofFollowUps: Reaction<'follow-up-due'> = {
  name: 'alert-of-follow-ups',
  title: 'Reminding staff of a follow-up',
  to: 'follow-up-due',
  run: async (transaction, context, events) =>
    alert(transaction, context, 'reminder', await leadsOf(transaction, events), toAssigneeOrOwners),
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
    await alert(transaction, context, 'enquiry', about, toAssigneeOrOwners);
  },
};

const ofPaymentClaims: Reaction<'payment-claimed'> = {
  name: 'alert-of-payment-claims',
  title: 'Telling staff that a student says they have paid',
  to: 'payment-claimed',
  run: async (transaction, context, events) =>
    alert(transaction, context, 'payment-claim', await leadsOf(transaction, events), toAssigneeOrOwners),
};

export const ALERTS: Reaction[] = [
  ofEnquiries,
  ofHandovers,
  ofLateLeads,
  ofFollowUps,
  ofPassedWalkIns,
  ofPaymentClaims,
];
