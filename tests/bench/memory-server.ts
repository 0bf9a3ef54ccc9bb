// Bare node:http, answering from memory in the best brotli what it has once fetched from ORIGIN.
// With SCRIPTS=off it is the limit that no site can beat. In front of Next it is a CDN at no distance.
import { createServer } from 'node:http';
import { brotliCompressSync } from 'node:zlib';
import { withoutScripts } from './markup';

const { ORIGIN, PORT, SCRIPTS } = process.env;
const known = new Map();

/** Next's router and its server speak through these. An address tells their requests apart, as a CDN needs. */
const isOfRouter = ([name]: string[]) => /^(rsc|next-|x-nextjs-)/.test(name);

async function learn({ url: path, headers: asked }) {
  const response = await fetch(ORIGIN + path, { headers: Object.entries<string>(asked).filter(isOfRouter) });
  const type = response.headers.get('content-type') ?? '';
  let body = Buffer.from(await response.arrayBuffer());
  if (SCRIPTS === 'off' && type.startsWith('text/html')) body = Buffer.from(withoutScripts(body.toString()));
  const isText = /^text\/|javascript|svg/.test(type);
  if (isText) body = brotliCompressSync(body);
  const headers = {
    ...Object.fromEntries([...response.headers].filter(isOfRouter)),
    'content-type': type,
    'content-length': body.length,
  };
  known.set(path, {
    status: response.status,
    headers: isText ? { ...headers, 'content-encoding': 'br' } : headers,
    body,
  });
}

function answer(request, response) {
  const file = known.get(request.url);
  if (file) response.writeHead(file.status, file.headers).end(file.body);
  else void learn(request).then(() => answer(request, response));
}

createServer(answer).listen(Number(PORT), '127.0.0.1', () => console.log('Listening'));
