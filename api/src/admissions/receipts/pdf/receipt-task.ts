import type { Task } from '../../../platform/off-thread/task';
import type { Receipt } from '../tables';

/** Its libraries are loaded only in its own process. */
export const receiptTask: Task<Receipt & { png: string | null }, Buffer> = {
  name: 'receipt',
  heapMb: 192,
  seconds: 30,
  tooHeavy: 'This receipt could not be drawn in time. Please try again.',
  async run({ png, ...receipt }) {
    const { drawReceipt } = await import('./draw-receipt');
    return drawReceipt(receipt, png ? Buffer.from(png, 'base64') : undefined);
  },
};
