import { done, refuse, type Result } from '../../../shared/base/core/result';
import { buildKey, type Design } from '../../../shared/model/vessels/design';
import { checkProposal, namedFor } from '../../../shared/team/station/proposals';
import type { GameFile } from '../../store/game-file';
import { orRefuse } from '../../system/refusal-error';
import { asStep } from '../notes/follow-history';
import { changeWorkspace, workspaceOf } from '../notes/notes';
import { viewOf } from './state';

export interface DesignRuling {
  readonly team: string;
  readonly vessel: string;
  /** The ruling names the designs that Control saw, since the team may hand in others at any moment. */
  readonly designs: readonly Design[];
  readonly approved: boolean;
  readonly remark?: string;
}

const build = (designs: readonly Design[]): string =>
  JSON.stringify(designs.map((design) => [design.name, buildKey(design)]));

/** An approved design rebuilds the ship as an overrule, so it is in the history and can be undone. */
export function ruleOnProposal(
  file: GameFile,
  { team, vessel, designs, approved, remark }: DesignRuling,
): Result<void> {
  const work = () => {
    const proposal = workspaceOf(file, team).proposals.find((each) => each.vessel === vessel);
    if (!proposal || build(proposal.designs) !== build(designs)) {
      return refuse('stale', `That is not the design that ${team} now has in for ${vessel}. Look at it again.`);
    }
    if (approved) {
      if (file.game().turn > 1) return refuse('yard-closed', 'The game has begun, so no design can be approved.');
      orRefuse(checkProposal(viewOf(file.game(), team), vessel, designs));
      const change = { type: 'refit', vessel, designs: namedFor(vessel, designs) } as const;
      orRefuse(file.run([{ type: 'overrule', change, reason: `${team}'s design for ${vessel} is approved` }]));
    }
    const ruled = { vessel, designs, state: approved ? 'approved' : 'returned', remark } as const;
    changeWorkspace(file, team, ({ proposals }) => ({
      proposals: proposals.map((each) => (each.vessel === vessel ? ruled : each)),
    }));
    return done;
  };
  const text = `Control has undone its approval of your design for ${vessel}, which is waiting again.`;
  return asStep(file, work, { team, text });
}
