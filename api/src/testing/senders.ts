// Stand-ins for Google's and Meta's calls and for Meta's Graph API, built from their documentation.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { conversionsStandIn } from './conversions';
import { whatsappStandIn } from './whatsapp';

export const APP_SECRET = 'app-secret-for-tests';

const PERMISSIONS =
  'leads_retrieval pages_manage_metadata pages_show_list pages_read_engagement pages_manage_ads ads_management'.split(
    ' ',
  );

/** Two items to a page, as a list of Meta's is cut whatever `limit` asks for. */
function pageOf(ids: string[], query: URLSearchParams) {
  const from = Number(query.get('after'));
  const next = from + 2 < ids.length ? 'https://graph.example/next' : undefined;
  return {
    data: ids.slice(from, from + 2).map((id) => ({ id })),
    paging: { cursors: { after: String(from + 2) }, next },
  };
}

export const googleLead = (id, phone, key, more = {}) => ({
  lead_id: id,
  campaign_id: 803,
  gcl_id: 'Cj0demo',
  google_key: key,
  user_column_data: [
    { column_id: 'FIRST_NAME', string_value: 'Asha' },
    { column_id: 'LAST_NAME', string_value: 'Meena' },
    { column_id: 'PHONE_NUMBER', column_name: 'User Phone', string_value: phone },
    { column_id: 'QUESTION_1', column_name: 'Which batch suits you?', string_value: 'Weekend' },
  ],
  ...more,
});

/** Meta's signed word that these leads can be fetched. It may write ids as numbers, longer than JavaScript's. */
export function metaNotice(ids, secret = APP_SECRET) {
  const changes = ids.map((id) => `{"field": "leadgen", "value": {"leadgen_id": ${id}, "page_id": 501}}`);
  const body = `{"object": "page", "entry": [{"id": "501", "changes": [${changes}]}]}`;
  const signature = createHmac('sha256', secret).update(body).digest('hex');
  return {
    body,
    headers: { 'content-type': 'application/json', 'x-hub-signature-256': `sha256=${signature}` },
  };
}

export async function startGraph() {
  const graph = {
    leads: new Map(),
    token: 'EAA-first-token',
    isDown: false,
    /** While it hangs, it counts the calls and answers none. */
    hangs: false,
    asked: 0,
    isSubscribed: false,
    /** What `debug_token` says of the token. */
    tokenFacts: { type: 'PAGE', expires_at: 0, scopes: PERMISSIONS },
    /** Each form's id, with the ids of its leads. One that is `shut` cannot be read. */
    forms: new Map<string, string[] | 'shut'>(),
    origin: '',
    whatsapp: whatsappStandIn(APP_SECRET),
    conversions: conversionsStandIn(() => graph.whatsapp.source.accessToken),
    addLead,
    stop,
  };

  function addLead(id, phone, name = 'Asha Meena', more = {}) {
    const answers = { FULL_NAME: name, phone_number: phone, 'which_batch_suits_you?': 'Weekend' };
    const field_data = Object.entries(answers).map(([label, value]) => ({ name: label, values: [value] }));
    graph.leads.set(id, {
      created_time: '2025-12-23T04:26:40+0000',
      platform: 'ig',
      campaign_name: 'New Year',
      field_data,
      ...more,
    });
    return id;
  }

  function answer(method, { pathname, searchParams }: URL): [status: number, body: object] {
    const token = searchParams.get('access_token');
    const refusal = (code, message) => ({ error: { message, type: 'OAuthException', code } });
    if (pathname.endsWith('/debug_token') && searchParams.get('input_token') === graph.token) {
      return token === `401|${APP_SECRET}`
        ? [200, { data: { app_id: '401', is_valid: true, ...graph.tokenFacts } }]
        : [400, refusal(100, 'You must provide an app access token')];
    }
    if (token !== graph.token) return [400, refusal(190, `Malformed access token ${token}`)];
    if (
      searchParams.get('appsecret_proof') !== createHmac('sha256', APP_SECRET).update(token).digest('hex')
    ) {
      return [400, refusal(100, 'Invalid appsecret_proof provided in the API argument')];
    }
    const [, path] = /^\/v\d+\.0\/(.*)/.exec(pathname) ?? [];
    if (method === 'POST' && path === 'me/subscribed_apps') {
      graph.isSubscribed = searchParams.get('subscribed_fields') === 'leadgen';
      return [200, { success: true }];
    }
    if (path === 'app') return [200, { id: '401' }];
    if (path === 'me/subscribed_apps')
      return [200, { data: graph.isSubscribed ? [{ id: '401', subscribed_fields: ['leadgen'] }] : [] }];
    if (path === 'me/leadgen_forms') return [200, pageOf([...graph.forms.keys()], searchParams)];
    const form = path.endsWith('/leads') && graph.forms.get(path.split('/')[0]);
    if (form === 'shut') return [403, refusal(200, 'CRM access has been revoked from Lead Access Manager')];
    if (form) {
      const [{ value: since = 0 } = {}] = JSON.parse(searchParams.get('filtering') ?? '[]');
      const newer = form.filter((id) => Date.parse(graph.leads.get(id).created_time) / 1000 > since);
      return [200, pageOf(newer, searchParams)];
    }
    const lead = graph.leads.get(path);
    if (!lead) return [400, refusal(100, `Unsupported get request. Object with ID '${path}' does not exist`)];
    const asked = (searchParams.get('fields') ?? '').split(',');
    return [200, { id: path, ...Object.fromEntries(asked.map((field) => [field, lead[field]])) }];
  }

  const server = createServer((request, response) => {
    graph.asked++;
    if (graph.hangs) return;
    if (graph.isDown) return void request.destroy();
    if (graph.conversions.handles(request)) return void graph.conversions.serve(request, response);
    if (graph.whatsapp.handles(request)) return void graph.whatsapp.serve(request, response);
    const [status, body] = answer(request.method, new URL(request.url ?? '', graph.origin));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  function stop() {
    server.closeAllConnections();
    return once(server.close(), 'close');
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  graph.origin = `http://127.0.0.1:${Object(server.address()).port}`;
  return graph;
}
