// A stand-in for Meta's Conversions API, built from its documentation. It refuses what Meta says that it refuses.
import { json } from 'node:stream/consumers';

function faultOf(
  { event_name, event_time, action_source, event_source_url, messaging_channel, user_data, custom_data },
  isChatDataset,
) {
  const age = Date.now() / 1000 - event_time;
  if (!(age >= 0 && age <= 7 * 86_400)) return 'The event is too old, or in the future';
  if (action_source === 'website' && !(event_source_url && user_data.client_user_agent))
    return 'A website event lacks a parameter';
  if (custom_data?.event_source === 'crm' && !user_data.lead_id) return 'A CRM event has no lead';
  if (isChatDataset !== (action_source === 'business_messaging'))
    return 'The dataset is not linked to this account';
  const isWholeChat =
    messaging_channel === 'whatsapp' && user_data.ctwa_clid && user_data.whatsapp_business_account_id;
  return isChatDataset && !(isWholeChat && event_name === 'Purchase')
    ? 'A messaging event is invalid'
    : undefined;
}

export function conversionsStandIn(whatsappToken: () => string) {
  const conversions = {
    setUp: { metaDatasetId: '4711', metaToken: 'token-of-the-dataset' },
    heard: [],
    mayManageEvents: true,
    /** What becomes of the next event. */
    next: undefined as 'refuse' | 'lose-answer' | undefined,
    handles: ({ url }) => /\/(events|dataset)$/.test(url),
    async serve(request, response) {
      const { data, access_token: token } = Object(await json(request));
      const answer = (status, body) => void response.writeHead(status).end(JSON.stringify(body));
      const refuse = (code, message) => answer(400, { error: { code, message } });
      const isOwn = request.url.endsWith('/4711/events');
      if (token !== (isOwn ? conversions.setUp.metaToken : whatsappToken()))
        return refuse(190, 'Invalid token');
      if (request.url.endsWith('/dataset'))
        return conversions.mayManageEvents ? answer(200, { id: '4712' }) : refuse(200, 'Permissions error');
      const { next } = conversions;
      conversions.next = undefined;
      const fault =
        next === 'refuse' ? 'Try again later' : data.map((event) => faultOf(event, !isOwn)).find(Boolean);
      if (fault) return refuse(100, fault);
      conversions.heard.push(...data);
      return next === 'lose-answer' ? void response.destroy() : answer(200, { events_received: data.length });
    },
  };
  return conversions;
}
