/** Something the operator must mend. The message is one plain sentence that says what, and how. */
export class StartError extends Error {}
