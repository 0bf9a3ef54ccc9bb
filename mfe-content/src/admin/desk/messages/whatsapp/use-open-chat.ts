import { useIsConnected } from './use-is-connected';

type Send<Message> = () => Promise<Message>;

/**
 * For a message that the API writes, and may answer with a chat to open. Call the result during the tap, because a browser
 * opens a window only then, and run what it gives.
 */
export function useOpenChat(): <Message extends { whatsappUrl: string | null }>(
  send: Send<Message>,
) => Send<Message> {
  const isConnected = useIsConnected();
  return (send) => {
    // A connected number may need no window.
    const chat = isConnected ? null : window.open();
    if (chat) chat.opener = null;
    return async () => {
      const message = await send().catch((cause: unknown) => {
        chat?.close();
        throw cause;
      });
      if (!message.whatsappUrl) chat?.close();
      else if (chat) chat.location.replace(message.whatsappUrl);
      // If it is too late for that, the caller shows the link.
      else window.open(message.whatsappUrl, '_blank', 'noopener');
      return message;
    };
  };
}
