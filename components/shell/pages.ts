import {
  GitCompareArrows,
  History as HistoryIcon,
  House,
  Layers,
  ListChecks,
  MessagesSquare,
  ScrollText,
  Settings2,
  ShieldCheck,
  SlidersHorizontal,
  Sparkles,
  Table2,
  Waypoints,
} from 'lucide-react';
/** A project's pages, in the order of their tabs. */
export const PROJECT_PAGES = [
  { key: 'layers', icon: Layers },
  { key: 'context', icon: ScrollText },
  { key: 'inventory', icon: Table2 },
  { key: 'audit', icon: ShieldCheck },
  { key: 'review', icon: ListChecks },
  { key: 'history', icon: HistoryIcon },
  { key: 'diff', icon: GitCompareArrows },
  { key: 'map', icon: Waypoints },
  { key: 'evidence', icon: MessagesSquare },
  { key: 'ask', icon: Sparkles },
  { key: 'settings', icon: Settings2 },
] as const;

/** The pages that cover every project. */
export const GLOBAL_PAGES = [
  { key: 'home', path: '/', icon: House },
  { key: 'inventory', path: '/inventory', icon: Table2 },
  { key: 'audit', path: '/audit', icon: ShieldCheck },
  { key: 'review', path: '/review', icon: ListChecks },
  { key: 'history', path: '/history', icon: HistoryIcon },
  { key: 'auditConfig', path: '/settings/audit', icon: SlidersHorizontal },
] as const;
