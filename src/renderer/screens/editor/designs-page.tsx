import { placementsOf, withDesigns } from '../../../shared/authoring/scenarios/scenario-edits';
import type { Design } from '../../../shared/model/vessels/design';
import { listed } from '../../../shared/base/text/words';
import { DesignFiles, DesignSheetMenu } from '../../workshop/design-files';
import { Shipyard } from '../../shipyard/shipyard';
import { edit, useDesk, type PageProps } from '../../workshop/draft';

function update(change: (designs: readonly Design[]) => readonly Design[]): void {
  const { draft } = useDesk.getState();
  if (draft) edit(withDesigns(draft, change(draft.designs)));
}

export function DesignsPage({ draft }: PageProps) {
  function keptBecause({ name }: Design): string | undefined {
    const built = placementsOf(draft).filter(({ design }) => design === name);
    return built.length > 0 ? `It is the design of ${listed(built.map((vessel) => vessel.name))}.` : undefined;
  }
  return (
    <div className="workshop-page">
      <div className="row wrap yard-terms">
        <p className="grow muted">
          Teams can design their own ships in the workbook. Import them, then give each vessel its design on the map.
        </p>
        <DesignFiles yard={draft} update={update} />
      </div>
      <Shipyard
        yard={draft}
        onChange={(designs, renamed) => edit(withDesigns(draft, designs, renamed))}
        keptBecause={keptBecause}
        actions={(design) => <DesignSheetMenu design={design} yard={draft} />}
      />
    </div>
  );
}
