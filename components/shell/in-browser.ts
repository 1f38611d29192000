'use client';

import dynamic from 'next/dynamic';

/**
 * Pages are drawn in the browser only: their data needs the token, which the browser's storage holds. So this and
 * each page in `app` are imported in a way that spares the server their code.
 */
export const InBrowser = dynamic(() => import('./providers').then((shell) => shell.Providers), { ssr: false });
