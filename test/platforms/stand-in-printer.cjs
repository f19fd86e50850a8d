// Loaded before the command. It takes the place of `lp` and of SumatraPDF, and keeps the job that either is given.
const childProcess = require('node:child_process');
const { copyFileSync, createWriteStream, writeFileSync } = require('node:fs');

childProcess.execFile = (program, args, ...rest) => {
  const answer = () => rest.at(-1)(null, '', '');
  if (program === 'lp') return { stdin: createWriteStream('made/printed.pdf').on('close', answer) };
  if (/SumatraPDF/.test(program)) {
    copyFileSync(args.at(-1), 'made/printed.pdf');
    writeFileSync('sumatra.json', JSON.stringify(args.slice(0, -1)));
  }
  process.nextTick(answer);
  return {};
};
