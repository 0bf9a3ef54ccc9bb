import type { SourceKind } from '@parkota/api-contract';
import type { Sender } from '../sender';
import { generic } from './generic';
import { google } from './google';
import { indiamart } from './indiamart';
import { justdial } from './justdial';
import { meta } from './meta';

export const SENDERS: Record<SourceKind, Sender> = { meta, google, indiamart, justdial, generic };
