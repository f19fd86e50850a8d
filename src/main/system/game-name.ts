const ENDING = /\.crgame$/i;

export const namesGame = (path: string): boolean => ENDING.test(path);

export const withoutEnding = (path: string): string => path.replace(ENDING, '');
