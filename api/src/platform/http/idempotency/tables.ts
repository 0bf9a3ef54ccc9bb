export interface IdempotencyTables {
  rememberedWrites: {
    /** A digest of the caller and their key. The key itself is not kept. */
    id: string;
    /** This and `status` are null while the write is under way. */
    fingerprint: string | null;
    status: number | null;
    /** Null when it held a secret, or someone who has since been erased. */
    answer: string | null;
    expiresAt: Date;
  };
}
