import type { ChatOrigin } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../../shared/api/call';
import { queries } from '../../../../shared/api/queries';

const DEBOUNCE_MS = 200;

/** What the API reads from a message, once the typing pauses. Adding the lead reads it again, so it need not wait. */
export function useChatOrigin(chatCode: string): ChatOrigin | undefined {
  const { data } = useQuery<ChatOrigin, ApiError>(
    {
      queryKey: ['chat-origin', chatCode],
      async queryFn({ signal }) {
        await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MS));
        if (signal.aborted) throw new Error('They have typed on.');
        return call('POST /api/leads/chat-code', { body: { chatCode } });
      },
      enabled: chatCode !== '',
      staleTime: 'static',
    },
    queries,
  );
  return chatCode ? data : undefined;
}
