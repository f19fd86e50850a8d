import { lazy } from 'react';
import type { ConsoleTool } from '../common/tool';

const Component = lazy(async () => ({ default: (await import('./import-orders')).ImportOrders }));

const tool: ConsoleTool = {
  id: 'import',
  title: 'Import orders',
  place: 'dialog',
  size: 'large',
  order: 10,
  Component,
};

export default tool;
