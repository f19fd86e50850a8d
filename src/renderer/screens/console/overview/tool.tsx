import { lazy } from 'react';
import type { ConsoleTool } from '../common/tool';
import { ExportDialog } from './export-dialog';

// three.js is fetched only when the overview is first shown.
const OverviewPanel = lazy(async () => ({ default: (await import('./overview')).OverviewPanel }));
const LargeOverview = lazy(async () => ({ default: (await import('./overview')).LargeOverview }));

const tools: ConsoleTool[] = [
  {
    id: 'overview',
    title: 'Overview',
    place: 'panel',
    words: 'map plot',
    key: 'Alt+M',
    order: 10,
    flush: true,
    Component: OverviewPanel,
  },
  { id: 'large-overview', title: 'Overview', place: 'dialog', size: 'large', unlisted: true, Component: LargeOverview },
  {
    id: 'replay',
    title: 'Replay and export',
    words: 'excel workbook download save video tacview',
    place: 'dialog',
    size: 'small',
    Component: ExportDialog,
  },
];

export default tools;
