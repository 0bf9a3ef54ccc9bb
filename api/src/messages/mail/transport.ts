import { isThisMachine } from '@parkota/api-contract/rules/mail-providers';
import { createTransport, type SMTPSentMessageInfo, type Transporter } from 'nodemailer';

type Transport = Transporter<SMTPSentMessageInfo>;

/** nodemailer would wait for minutes. */
const TIMEOUTS_MS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 30_000,
};
const ONE_CONNECTION = { pool: true, maxConnections: 1, maxRequeues: 0 };
/** A connection that idles for longer would meet `socketTimeout`. */
const LONGEST_GAP_SECONDS = 15;

/** A password never crosses a network in the clear. The address may still set its own options. */
function open(smtpUrl: string, options: object): Transport {
  const url = new URL(smtpUrl);
  const requireTLS = Boolean(url.username) && !isThisMachine(url.hostname);
  for (const [name, value] of Object.entries({ ...options, requireTLS })) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return createTransport(url.href);
}

let idle: { smtpUrl: string; transport: Transport; timer: NodeJS.Timeout } | undefined;

function closeIdle(): void {
  clearTimeout(idle?.timer);
  idle?.transport.close();
  idle = undefined;
}

/** Mails that follow one another share a connection: Gmail bars an account that logs in for each of hundreds. */
export async function withTransport<Result>(
  smtpUrl: string,
  secondsToNext: number | false,
  send: (transport: Transport) => Promise<Result>,
): Promise<Result> {
  if (!secondsToNext) return send(open(smtpUrl, TIMEOUTS_MS));
  const idleMs = secondsToNext > LONGEST_GAP_SECONDS ? 1000 : Math.max(1000, secondsToNext * 1500);
  if (idle?.smtpUrl !== smtpUrl) closeIdle();
  const transport = idle?.transport ?? open(smtpUrl, { ...TIMEOUTS_MS, ...ONE_CONNECTION });
  clearTimeout(idle?.timer);
  idle = undefined;
  return send(transport).finally(() => {
    closeIdle();
    idle = { smtpUrl, transport, timer: setTimeout(closeIdle, idleMs) };
  });
}
