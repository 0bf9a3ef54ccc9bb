import type { SourceKind } from '@parkota/api-contract';
import type { ChatSender, Sender } from '../sender';
import { generic } from './generic';
import { google } from './google';
import { indiamart } from './indiamart';
import { justdial } from './justdial';
import { meta } from './meta';
import { whatsapp } from './whatsapp';

export const SENDERS: Record<SourceKind, Sender | ChatSender> = {
  meta,
  google,
  indiamart,
  justdial,
  generic,
  whatsapp,
};
