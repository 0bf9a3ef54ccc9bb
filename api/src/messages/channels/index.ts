import type { ChannelName } from '@parkota/api-contract';
import type { Channel, WayToLeads } from '../channel';
import { mail, mailToLeads } from './mail';
import { push } from './push';
import { webhook } from './webhook';
import { whatsapp, whatsappToLeads } from './whatsapp';

/** In the order in which the API and the admin list them. */
export const CHANNELS: Record<ChannelName, Channel> = { mail, webhook, push, whatsapp };

export const WAYS_TO_LEADS: Record<WayToLeads['name'], WayToLeads> = {
  email: mailToLeads,
  whatsapp: whatsappToLeads,
};
