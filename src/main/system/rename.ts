import fs from 'stubborn-fs';

// On Windows a virus scanner or an indexer may hold a new file for a moment, and a rename then fails.
const PATIENCE = { timeout: 2000 };

export const renameNow = (from: string, to: string): void => fs.retry.renameSync(PATIENCE)(from, to);

export const renameSoon = (from: string, to: string): Promise<void> => fs.retry.rename(PATIENCE)(from, to);
