/** Who is asking. Read afresh from the database for each request. */
export type Actor = {
  id: string;
  sessionId: string;
  name: string;
  isTeacher: boolean;
  /** An operator counts as one only on a device where the authenticator's code was typed lately. */
  isOperator: boolean;
  isGuest: boolean;
};

/** Where a request comes from, whether or not anyone is signed in. */
export type Visitor = {
  actor: Actor | null;
  networkAddress: string;
  userAgent: string;
};
