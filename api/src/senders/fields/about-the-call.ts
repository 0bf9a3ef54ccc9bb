import { wordsOfLabel } from '../../leads/labels/label-reader';
import type { Field } from '../sent-lead';

const CALL_LABEL =
  /(?:^| )(?:(?:sent|created|updated|modified|submitted|received|delivered)(?: ?(?:at|on|time|date))?|timestamp|ts|attempts?(?: no| number| count)?|retry(?: count)?|retries|tries|signature|nonce|(?:delivery|request|event|webhook|message) ?id)$|^(?:time|date ?time)$/;
const MOMENT_OR_UUID = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** It says when or how often the call was sent, so it differs between two sendings of one lead. */
export const isAboutTheCall = ([label, value]: Field): boolean =>
  MOMENT_OR_UUID.test(value) || CALL_LABEL.test(wordsOfLabel(label.slice(0, 200)).join(' '));
