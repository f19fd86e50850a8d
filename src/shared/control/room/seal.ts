import { refuse } from '../../base/core/result';

export const SEALED = refuse(
  'sealed',
  'This game is sealed until it ends. Play from your own station, or unseal it, which every team is told.',
);

export const SEAL_LIMITS =
  "The seal guards against accidents, and not against a host who opens the file or another team's link.";
