// npm runs this after installing in a checkout, before packing, and when installing from a git URL.
import { setUp } from './set-up.js';

setUp();
