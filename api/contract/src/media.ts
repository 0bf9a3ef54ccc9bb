import { z } from 'zod';
import { picture } from './common';

/** A picture that was uploaded on its own, and the name that its file had. */
export const uploadedPicture = z.object({ name: z.string(), picture });
export type UploadedPicture = z.infer<typeof uploadedPicture>;

export const uploadedFile = z.object({ src: z.string(), name: z.string() });
