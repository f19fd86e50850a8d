import { lazy } from 'react';
import { NextBattleNotice } from '../campaign/next-battle-notice';
import { ClockBar, ClockDialog } from '../clock/clock';
import type { DialogTool, PanelTool, Tool } from '../common/tool';
import { Desk } from '../desk/desk';
import { WeaponsBar } from '../desk/weapons-bar';
import { DetectionMatrix } from '../detection/matrix';
import { Explain } from '../explain/explain';
import { Backups } from '../games/backups';
import { Amend } from '../history/amend';
import { HistoryPanel } from '../history/history';
import { AutoBar } from '../hosting/auto-bar';
import { EndGame, ObjectiveNotice } from '../overrule/ending';
import { OverruleDialog } from '../overrule/overrule';
import { ExportDialog } from '../overview/export-dialog';
import CopyBackDialog from '../print/copy-back-dialog';
import PaperDialog from '../print/paper-dialog';
import { PrintButton } from '../print/print-button';
import PrinterDialog from '../print/printer-dialog';
import ReadingDialog from '../print/reading-dialog';
import { RangePanel } from '../range/range';
import { StoryNotice } from '../sides/events';
import { Sides } from '../sides/sides';
import { DesignsNotice } from '../stations/designs-notice';
import { MessageDialog } from '../stations/messages-page';
import { ReportDialog } from '../stations/report-dialog';
import { Tutorial } from '../tutorial/tutorial';

// three.js is fetched only when the overview is first shown.
const OverviewPanel = lazy(() => import('../overview/overview'));
const LargeOverview = lazy(async () => ({ default: (await import('../overview/overview')).LargeOverview }));
const Captains = lazy(() => import('../captains/captains'));
const ForumDialog = lazy(() => import('../forum/forum-dialog'));
const HostingDialog = lazy(() => import('../hosting/hosting-dialog'));
const ImportOrders = lazy(() => import('../import/import-orders'));
const NextBattleDialog = lazy(() => import('../campaign/next-battle-dialog'));
const RefitDialog = lazy(() => import('../campaign/refit-dialog'));
const StoryDialog = lazy(() => import('../sides/story-dialog'));
const StationsDialog = lazy(() => import('../stations/stations-dialog'));

/** The tabs beside the spreadsheet. Each has about 430 by 600 px, and is mounted only while it is the open one. */
export const PANELS: readonly PanelTool[] = [
  { id: 'overview', title: 'Overview', words: 'map plot', key: 'Alt+M', flush: true, Component: OverviewPanel },
  {
    id: 'desk',
    title: 'Desk',
    words: 'fire laser shot shoot dismiss detonate torpedo declare declarations',
    key: 'Alt+F',
    Component: Desk,
  },
  { id: 'range', title: 'Range', words: 'distance measure', key: 'Alt+T', Component: RangePanel },
  { id: 'detection', title: 'Detection', key: 'Alt+D', flush: true, Component: DetectionMatrix },
  { id: 'history', title: 'History', key: 'Alt+H', Component: HistoryPanel },
  { id: 'sides', title: 'Sides', words: 'objectives score winning', Component: Sides },
];

/** The Tools menu, which draws a rule between one group and the next. */
export const MENU_GROUPS: readonly (readonly DialogTool[])[] = [
  [
    { id: 'explain', title: 'Explain', key: 'Alt+X', Component: Explain },
    { id: 'import', title: 'Import orders', size: 'large', Component: ImportOrders },
    { id: 'overrule', title: 'Overrule', words: 'fix correct damage change', key: 'Alt+O', Component: OverruleDialog },
    {
      id: 'amend',
      title: 'Amend a past card',
      words: 'fix correct mistake',
      key: 'Alt+Shift+H',
      size: 'large',
      Component: Amend,
    },
    {
      id: 'story',
      title: 'Events and score',
      words: 'trigger reserves award points judge debrief',
      key: 'Alt+Shift+E',
      size: 'large',
      Component: StoryDialog,
    },
    { id: 'message', title: 'Message a team', words: 'chat tell', Component: MessageDialog },
    {
      id: 'report',
      title: 'Enter a contact report',
      words: 'comms ally reported',
      size: 'small',
      Component: ReportDialog,
    },
  ],
  [
    {
      id: 'clock',
      title: 'Clock and projector',
      words: 'timer deadline announce',
      key: 'Alt+K',
      size: 'small',
      Component: ClockDialog,
    },
    { id: 'paper', title: 'Preview and print', key: 'Alt+V', size: 'large', Component: PaperDialog },
    { id: 'copy-back', title: 'Copy back to cards', key: 'Alt+C', size: 'large', Component: CopyBackDialog },
    {
      id: 'reading',
      title: 'Read or copy a sheet',
      words: 'what a team sees',
      key: 'Alt+Shift+O',
      size: 'large',
      Component: ReadingDialog,
    },
    { id: 'printer', title: 'Printer', size: 'small', Component: PrinterDialog },
  ],
  [
    {
      id: 'captains',
      title: 'Captains',
      words: 'computer bot draft',
      key: 'Alt+A',
      size: 'large',
      Component: Captains,
    },
    {
      id: 'forum',
      title: 'Forum',
      words: 'turn files posts thread receipts discord',
      key: 'Alt+U',
      size: 'large',
      Component: ForumDialog,
    },
    { id: 'hosting', title: 'Run with no referee', size: 'large', Component: HostingDialog },
    {
      id: 'replay',
      title: 'Replay and export',
      words: 'excel workbook download save video tacview',
      size: 'small',
      Component: ExportDialog,
    },
    {
      id: 'stations',
      title: 'Stations',
      words: 'phones qr codes slips network wifi',
      key: 'Alt+N',
      size: 'large',
      Component: StationsDialog,
    },
  ],
  [
    { id: 'backups', title: 'Backups', Component: Backups },
    { id: 'end', title: 'End the game', Component: EndGame },
    { id: 'next-battle', title: 'Next battle', words: 'campaign sequel survivors', Component: NextBattleDialog },
    { id: 'refit', title: 'Refit', words: 'campaign repair rearm form', Component: RefitDialog },
  ],
];

/** The menu's dialogs, and one that only the overview opens. */
export const DIALOGS: readonly DialogTool[] = [
  ...MENU_GROUPS.flat(),
  { id: 'large-overview', title: 'Overview', size: 'large', Component: LargeOverview },
];

/** These are always mounted in the top bar, where room is short. */
export const BAR_TOOLS: readonly Tool[] = [
  { title: 'Runs itself', Component: AutoBar },
  { title: 'Timer', Component: ClockBar },
  { title: 'Weapons', Component: WeaponsBar },
  { title: 'Print sheets', Component: PrintButton },
];

/** These are always mounted between the spreadsheet and the notices, where they cover neither. */
export const FOOT_TOOLS: readonly Tool[] = [
  { title: 'Tutorial', Component: Tutorial },
  { title: 'Objectives', Component: ObjectiveNotice },
  { title: 'Events', Component: StoryNotice },
  { title: 'Designs', Component: DesignsNotice },
  { title: 'Next battle', Component: NextBattleNotice },
];
