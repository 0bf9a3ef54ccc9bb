/** A deploy cannot go on. The message is for the team that asked for it. */
export class Refusal extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly fields?: Record<string, string>,
  ) {
    super(message);
  }
}
