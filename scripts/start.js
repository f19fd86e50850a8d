// `npm start [-- GAME]`
import { launch } from './launch.js';
import { setUp } from './set-up.js';

setUp();
await launch(process.argv.slice(2));
