import type { Direction, Fix } from '../../base/space/direction';

/** What a team can be told (rules, section 7). Foreign vessels go by the team's names for them. */
export type NewsItem =
  | {
      readonly type: 'shot';
      readonly vessel: string;
      readonly target: string;
      readonly energy: number;
      readonly hits: number;
    }
  | { readonly type: 'damage'; readonly vessel: string; readonly from?: Direction; readonly destroyed: boolean }
  /** `vessel` is the team's own vessel from which the fix is given. */
  | { readonly type: 'detonation'; readonly vessel: string; readonly fix: Fix }
  | { readonly type: 'contact-destroyed'; readonly contact: string }
  /** About one of its own vessels: a release, a void declaration, a loss of power, an arrival. */
  | { readonly type: 'notice'; readonly vessel: string }
  | { readonly type: 'message'; readonly from: string };

export type News = NewsItem & { readonly turn: number; readonly text: string };
