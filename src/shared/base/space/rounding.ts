/** Rounds off floating-point error, so that 50.5k is 50.5k in every direction (rules, section 1). */
export const settle = (value: number): number => (Math.abs(value) < 1e6 ? Math.round(value * 1e9) / 1e9 : value) + 0;

/** Rounds halves away from zero, and never gives -0. */
export const whole = (value: number): number => Math.sign(value) * Math.round(Math.abs(settle(value))) + 0;

export const tenths = (value: number): number => whole(settle(value) * 10) / 10;

export const wholeDown = (value: number): number => Math.floor(settle(value));

export const tenthsDown = (value: number): number => wholeDown(settle(value) * 10) / 10;

export const wholeUp = (value: number): number => Math.ceil(settle(value)) + 0;

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
