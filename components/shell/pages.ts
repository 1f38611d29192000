import { GitCompareArrows, History, House, Layers, Settings2, ShieldCheck, Table2 } from 'lucide-react';

/** A project's pages, in the order of their tabs. */
export const PROJECT_PAGES = [
  { key: 'layers', icon: Layers },
  { key: 'inventory', icon: Table2 },
  { key: 'audit', icon: ShieldCheck },
  { key: 'changes', icon: History },
  { key: 'diff', icon: GitCompareArrows },
  { key: 'settings', icon: Settings2 },
] as const;

/** The pages that cover every project. */
export const GLOBAL_PAGES = [
  { key: 'home', path: '/', icon: House },
  { key: 'inventory', path: '/inventory', icon: Table2 },
  { key: 'audit', path: '/audit', icon: ShieldCheck },
  { key: 'changes', path: '/changes', icon: History },
  { key: 'settings', path: '/settings', icon: Settings2 },
] as const;

/** The views that the palette offers beside their pages. */
export const NAMED_VIEWS = [
  { page: 'layers', label: 'layers.views.text', path: '/layers', query: { view: 'text' } },
  { page: 'layers', label: 'layers.views.cost', path: '/layers', query: { view: 'cost' } },
  { page: 'inventory', label: 'links.title', path: '/inventory', query: { view: 'links' } },
  { page: 'inventory', label: 'tidyView.name', path: '/inventory', query: { view: 'tidy' } },
  { page: 'audit', label: 'nav.review', path: '/review', query: {} },
  { page: 'audit', label: 'nav.ask', path: '/ask', query: {} },
  { page: 'changes', label: 'timeline.tabs.deleted', path: '/changes', query: { tab: 'deleted' } },
  { page: 'changes', label: 'timeline.tabs.snapshots', path: '/changes', query: { tab: 'snapshots' } },
  { page: 'changes', label: 'timeline.tabs.conversations', path: '/evidence', query: {} },
  { page: 'settings', label: 'connect.title', path: '/settings', query: { section: 'connection' } },
  { page: 'settings', label: 'nav.auditConfig', path: '/settings', query: { section: 'audit' } },
] as const;

/** Views that have an address of their own, and the page that each belongs to. */
const PAGE_OF_VIEW: Record<string, string> = {
  '/': 'home',
  '/review': 'audit',
  '/ask': 'audit',
  '/evidence': 'changes',
};

/** The key of the page that an address shows. */
export const pageAt = (pathname: string): string => PAGE_OF_VIEW[pathname] ?? pathname.slice(1);
