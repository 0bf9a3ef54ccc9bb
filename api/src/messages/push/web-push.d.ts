// The package has no types of its own. This is as much of it as is used.
declare module 'web-push' {
  export function generateVAPIDKeys(): { publicKey: string; privateKey: string };
  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: {
      TTL: number;
      urgency: 'high';
      vapidDetails: { subject: string; publicKey: string; privateKey: string };
    },
  ): { headers: Record<string, string>; body: Uint8Array<ArrayBuffer> };
}
