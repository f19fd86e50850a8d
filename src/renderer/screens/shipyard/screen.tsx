import { designAndLoad, withDesignsAdded } from '../../../shared/authoring/designs/refit';
import { LIMITS } from '../../../shared/base/text/limits';
import { DEFAULT_BUDGET, HOUSE_RULES } from '../../../shared/model/rules/rules';
import type { Design, DesignSet } from '../../../shared/model/vessels/design';
import { useGame } from '../../control/live';
import { Shipyard } from '../../shipyard/shipyard';
import { FigureInput } from '../../ui/figure-input';
import { SelectField } from '../../ui/form-fields';
import { keptStore } from '../../ui/kept-store';
import { toast, Toasts } from '../../ui/toast';
import { DesignFiles, DesignSheetMenu } from '../../workshop/design-files';
import { edit, useEditor } from '../../workshop/draft';
import { Salvage } from '../../workshop/crash-recovery';
import { undoable } from '../../workshop/undo';
import { WorkshopBar } from '../../workshop/workshop-bar';

interface Slipway {
  readonly designs: readonly Design[];
  /** Whose catalogue and budget the designs are priced against. */
  readonly terms: 'house' | 'game' | 'draft';
  /** With the House catalogue. */
  readonly budget: number;
}

const useSlipway = keptStore<Slipway>('contact-red-shipyard', { designs: [], terms: 'game', budget: DEFAULT_BUDGET });

const steps = undoable(
  () => useSlipway.getState().designs,
  (designs) => useSlipway.setState({ designs }),
);

function ToScenario({ design, yard }: { design: Design; yard: DesignSet }) {
  const { draft } = useEditor();
  if (!draft) return null;
  const copy = () => {
    const { designs, names } = withDesignsAdded(draft.designs, designAndLoad(design, yard.designs));
    edit({ ...draft, designs });
    toast(`${names[0]} is among the designs of ${draft.name}.`);
  };
  return <button onClick={copy}>Add to the scenario</button>;
}

function Workshop() {
  const { designs, terms, budget } = useSlipway();
  const game = useGame();
  const { draft } = useEditor();
  const source = { game, draft, house: undefined }[terms];
  const yard: DesignSet = {
    rules: source?.rules ?? HOUSE_RULES,
    budget: source?.budget ?? budget,
    table: source?.table,
    designs,
  };
  return (
    <div className="workshop">
      <WorkshopBar title="Shipyard" steps={steps} />
      <main>
        <div className="workshop-page">
          <div className="row wrap yard-terms">
            <SelectField<Slipway['terms']>
              captioned
              label="Catalogue"
              value={source ? terms : 'house'}
              options={[
                ['house', 'House'],
                ...(game ? [['game', `The open game: ${game.name}`] as const] : []),
                ...(draft ? [['draft', `The scenario being edited: ${draft.name}`] as const] : []),
              ]}
              onChange={(chosen) => useSlipway.setState({ terms: chosen })}
            />
            <FigureInput
              captioned
              label="Points for a ship"
              disabled={source !== undefined}
              bounds={{ min: 1, max: LIMITS.points }}
              value={yard.budget}
              onChange={(points) => useSlipway.setState({ budget: points })}
            />
            <span className="grow" />
            <DesignFiles yard={yard} update={(change) => steps.change(change(useSlipway.getState().designs))} />
          </div>
          <Shipyard
            yard={yard}
            onChange={(changed) => steps.change(changed)}
            actions={(design) => (
              <>
                <ToScenario design={design} yard={yard} />
                <DesignSheetMenu design={design} yard={yard} />
              </>
            )}
          />
        </div>
      </main>
      <Toasts />
    </div>
  );
}

export default function ShipyardScreen() {
  return (
    <Salvage store={useSlipway}>
      <Workshop />
    </Salvage>
  );
}
