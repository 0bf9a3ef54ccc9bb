import type { PostInput } from '@parkota/api-contract';

/** Newest first. */
export const SAMPLE_POSTS: Pick<PostInput, 'title' | 'format' | 'content'>[] = [
  {
    title: 'How to tell who really sent an email',
    format: 'markdown',
    content: `The name and address at the top of an email are whatever the sender typed. The evidence is in the headers, and reading them takes about two minutes.

## Open the headers

In Gmail on a computer, open the message, then the three dots, then **Show original**. Look for the topmost \`Authentication-Results\` line. Your own provider wrote that one, so the sender could not forge it.

\`\`\`
From: Accounts <billing@example.com>
Reply-To: billing@example.net
Authentication-Results: mx.example.org;
  spf=pass smtp.mailfrom=example.net;
  dkim=none;
  dmarc=fail header.from=example.com
\`\`\`

## Three checks, three questions

| Check | What it asks |
|---|---|
| SPF | May this server send for the domain that bounces go to? |
| DKIM | Did a domain sign the message, and is it unchanged since? |
| DMARC | Did either pass for the domain that you see in From? |

In the example SPF passes, which sounds reassuring. But it passes for \`example.net\`, a domain that the reader never sees. DMARC compares that with the visible \`example.com\`, and fails. Replies would go to the other domain too.

## What a pass does not prove

A criminal can register a lookalike domain and pass all three checks. So can one who has broken into your supplier's real mailbox.

> If an email asks you to pay into a new account, ring the sender on a number that you had before it arrived.

To see how well you spot the rest, [take the ten-question quiz](/cybersecurity-quiz).`,
  },
  {
    title: 'Six hours: what CERT-In expects after an incident',
    format: 'markdown',
    content: `An organisation in India that notices a serious cyber incident has six hours to report it to CERT-In. That is too short a time in which to find out who should do it.

The rule comes from the directions of 28 April 2022, issued under section 70B of the Information Technology Act, 2000. They apply to companies, service providers, intermediaries, data centres and government bodies.

## What the directions ask

- **Report within six hours** of noticing a listed incident, or of being told of one. The list includes ransomware, data breaches, defaced websites and unauthorised access.
- **Keep logs for 180 days**, on a rolling basis, and produce them when asked.
- **Keep clocks right**, by the time servers of NIC or NPL, or a source that agrees with them.
- **Name a point of contact** for CERT-In.

## Prepare on a quiet day

1. Decide who reports, and who does so when that person is on a flight.
2. Keep the reporting form and the contact list somewhere that ransomware cannot reach. Paper will do.
3. Ask for a firewall log from five months ago. If no one can produce it, you have found the first gap.
4. Rehearse once, with a clock on the table.

You need not know everything by the sixth hour. Report what you have, and add to it as you learn more.

This is a summary and not legal advice; your sector's regulator may ask for more. The directions themselves are on [CERT-In's site](https://www.cert-in.org.in/).`,
  },
  {
    title: 'Your first security lab fits on one laptop',
    format: 'markdown',
    content: `You do not need a rack of servers to begin. You need something that you are allowed to break, and the habit of writing down what happened.

## One target, kept to yourself

OWASP Juice Shop is an online shop that is full of flaws on purpose. With Docker installed, one command starts it:

\`\`\`
docker run --rm -p 127.0.0.1:3000:3000 bkimminich/juice-shop
\`\`\`

The \`127.0.0.1\` matters. Without it, everyone on your Wi-Fi can reach a shop that was built to be broken into.

## Four evenings

1. **Watch.** Buy something with the browser's Network panel open. Explain every request to yourself.
2. **Change one thing.** Send a request again with another basket number. Whose basket comes back?
3. **Find the cause.** The source code is public. Look for the check that is missing.
4. **Write it up.** One page: what you did, what happened, why it matters and how to mend it.

The fourth evening is the one that people skip, and the one closest to the job. A client never sees you work. They see the report.

## Where the line is

Test only what you own, or what you have written permission to test. Under section 43 of the Information Technology Act, access without permission makes you liable for the damage, however curious you were. Done dishonestly or fraudulently, it is also a crime under section 66, with up to three years in prison, a fine of up to five lakh rupees, or both.

When you want a longer path, [the courses](/courses) go on from here.`,
  },
  {
    title: 'Stop making people change their passwords',
    format: 'text',
    content: `Tell people to change a password every ninety days, and Jaipur@2024 becomes Jaipur@2025. The rule is obeyed, and an attacker who knew the first can guess the second.

NIST's guideline on authentication, SP 800-63B, no longer allows scheduled changes, nor rules that demand a capital, a digit and a symbol. Its fourth revision asks for other things.

Length: at least fifteen characters where the password is the only factor.
A blocklist: refuse passwords that are common or known to have leaked.
A change when there is a reason: evidence that the password was stolen.
Room for password managers: let them fill the form.

For your own accounts it comes to three steps. Let a password manager make a different password for each site. Protect the manager with five or six words chosen at random. Then turn on a second factor, or a passkey, beginning with your email, since every other account is reset through it.

If a contract or a regulator still requires you to rotate passwords, comply, and bring the guideline to the next review.`,
  },
];
