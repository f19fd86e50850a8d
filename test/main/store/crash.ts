// The long crash test: `npm run crash [-- KILLS [SEED]]`.
import { setup } from '../../support/scratch';
import { killRepeatedly } from './kill';

const [kills = '1000', seed = `${Date.now()}`] = process.argv.slice(2);

// After a failure the games stay, to be looked at.
const tidy = setup();
console.log(`Killing the server ${kills} times, with seed ${seed}.`);
const { acknowledged, midWrite, during } = await killRepeatedly(Number(kills), seed);
console.log(`Nothing was lost of ${acknowledged} acknowledged commands. ${midWrite} kills fell inside a write.`);
console.log(`In flight: ${[...during].map(([kind, count]) => `${kind} ${count}`).join(', ')}.`);
tidy();
