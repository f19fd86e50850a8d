/** The reader of an option that may be given several times. */
export const repeated =
  <T>(read: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [...earlier, read(text)];
