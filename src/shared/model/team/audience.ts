export const CONTROL = Symbol('Control');

/** Who something is for: a team, by its name, or Control, who gets the truth. It is never an optional argument. */
export type Audience = string | typeof CONTROL;
