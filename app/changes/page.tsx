'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/history/changes-page').then((page) => page.ChangesPage), {
  ssr: false,
});
